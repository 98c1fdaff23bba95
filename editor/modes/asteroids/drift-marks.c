#include "modes/asteroids/drift-marks.h"

#include "games/asteroids/collide.h"
#include "modes/asteroids/waves.h"
#include "ui/object-marks.h"

#include <glib/gi18n-lib.h>

static const uint32_t ARROW = 0xffffc93c;
static const uint32_t TRAIL = 0xb3ffc93c;
static const uint32_t DANGER = 0xfff0566a;
static const double TRAIL_STEP = 0.25; /* seconds from dot to dot */

enum {
  MOST_TRAILS = 200, /* more would hide the wave */
};

EdFocus
ed_drift_focus (const EdDesk *desk)
{
  const EdWaves *waves = desk->hand.kit.mode_memory;

  return (EdFocus){ waves->wave, waves->seconds > 0 };
}

double
ed_drift_strength (EdFocus focus, const PfLevel *level, const PfObject *object)
{
  const EdDrifter drifter = ed_drifter_of (level, object);

  if (drifter.kind == NULL)
    return 1;
  if (!ed_drifter_is_in (&drifter, focus.group))
    return 0.2;
  return focus.faded ? 0.45 : 1;
}

/* The part of the surface that shows the field, so that what crosses an edge is cut off there. */
static PfCanvas
field_canvas (PfPainter *painter, const EdSurface *surface, PfBox field, PfImage *part)
{
  PfCanvas canvas = { painter, surface->target, surface->view };
  const PfRect seen =
      pf_rect_intersect (pf_canvas_place (&canvas, field), pf_image_bounds (surface->target));

  *part = pf_image_view (surface->target, seen);
  canvas.target = part;
  canvas.view.origin.x += seen.x / canvas.view.scale;
  canvas.view.origin.y += seen.y / canvas.view.scale;
  return canvas;
}

static void
draw_flier (const PfCanvas *canvas, const PfSpaceStage *stage, const PfFlier *flier)
{
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++) {
      PfBox box = pf_flier_box (stage, flier);

      box.x += x * stage->field.x;
      box.y += y * stage->field.y;
      if (pf_box_overlaps (box, stage->base.bounds))
        pf_canvas_draw_art (canvas, &pf_hull_art[flier->hull],
                            (PfPose){ box, flier->shape, false, 1 });
    }
}

static void
draw_trails (const EdSurface *surface, const PfSpaceStage *stage, const EdWaves *waves)
{
  int trails = 0;
  PfFlier flier;

  for (int i = 0; i < stage->entry_count && trails < MOST_TRAILS; i++) {
    const PfSpaceEntry *entry = &stage->entries[i];

    if (entry->wave != waves->wave || entry->is_copy)
      continue;
    trails++;
    for (int dot = 1; dot * TRAIL_STEP < waves->seconds; dot++)
      if (ed_waves_foresee (stage, entry, dot * TRAIL_STEP, &flier))
        ed_trace_circle (surface, flier.centre, 1.2 * surface->view.density);
    ed_set_colour (surface->cr, TRAIL);
    cairo_fill (surface->cr);
  }
}

/* At the start the level shows what was placed, and only the copies are missing. */
static void
draw_forecast (EdDesk *desk, const EdSurface *surface, const PfSpaceStage *stage)
{
  const EdWaves *waves = desk->hand.kit.mode_memory;
  PfImage part;
  const PfCanvas canvas = field_canvas (desk->painter, surface, stage->base.bounds, &part);
  bool struck = false;
  PfFlier ship;
  PfFlier foe;

  draw_trails (surface, stage, waves);
  ed_waves_foresee (stage, &stage->ship, waves->seconds, &ship);
  for (int i = 0; i < stage->entry_count; i++) {
    const PfSpaceEntry *entry = &stage->entries[i];

    if (entry->wave != waves->wave || !ed_waves_foresee (stage, entry, waves->seconds, &foe))
      continue;
    if (entry->is_copy || waves->seconds > 0)
      draw_flier (&canvas, stage, &foe);
    struck |= pf_fliers_contact (stage, &ship, &foe) < PF_NO_CONTACT;
  }
  if (waves->seconds > 0)
    draw_flier (&canvas, stage, &ship);
  if (struck) {
    ed_trace_circle (surface, ship.centre,
                     1.5 * stage->hulls[PF_HULL_SHIP].radius * surface->view.scale);
    ed_stroke_rimmed (surface, DANGER);
  }
}

static void
draw_arrow (const EdSurface *surface, const EdDrifter *drifter, uint32_t colour)
{
  cairo_t *cr = surface->cr;
  const PfPoint from = ed_surface_point (surface, pf_box_centre (drifter->box));
  const PfPoint to = ed_surface_point (surface, drifter->tip);
  const double angle = atan2 (to.y - from.y, to.x - from.x);
  const double head = 10 * surface->view.density;

  if (drifter->velocity.x == 0 && drifter->velocity.y == 0)
    return;
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  ed_stroke_rimmed (surface, colour);
  cairo_move_to (cr, to.x, to.y);
  cairo_line_to (cr, to.x - head * cos (angle - 0.42), to.y - head * sin (angle - 0.42));
  cairo_line_to (cr, to.x - head * cos (angle + 0.42), to.y - head * sin (angle + 0.42));
  cairo_close_path (cr);
  ed_set_colour (cr, colour);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

static void
draw_speed (const EdSurface *surface, const EdDrifter *drifter)
{
  const PfPoint tip = ed_surface_point (surface, drifter->tip);
  const double speed = hypot (drifter->velocity.x, drifter->velocity.y);
  g_autofree char *text = g_strdup_printf (_ ("%.2f px a tick"), speed);

  if (speed > 0)
    ed_draw_tag (surface, (PfPoint){ tip.x, tip.y + 14 * surface->view.density }, text);
}

void
ed_drift_draw (EdDesk *desk, const EdSurface *surface, const EdState *state)
{
  /* So many arrows would hide the field, and hold the window up. */
  if (ed_level_is_crowded (state->level))
    return;

  EdWaves *waves = desk->hand.kit.mode_memory;
  const PfSpaceStage *stage = ed_waves_stage (waves, state->level);
  const int held = desk->hand.gesture != NULL ? desk->hand.gesture->marked_object : 0;

  if (stage != NULL)
    draw_forecast (desk, surface, stage);
  for (EdObjectWalk at = ed_object_walk (state->level); ed_object_walk_next (&at);) {
    const EdDrifter drifter = ed_drifter_of (state->level, at.object);
    const EdSurface on_layer = ed_surface_for_layer (surface, &at.layers);

    if (!ed_drifter_is_in (&drifter, waves->wave) || !at.layers.visible || !at.object->visible)
      continue;
    draw_arrow (&on_layer, &drifter, at.object->id == held ? 0xffffffff : ARROW);
    if (at.object->id == held)
      draw_speed (&on_layer, &drifter);
  }
}
