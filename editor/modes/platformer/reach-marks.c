#include "modes/platformer/reach-marks.h"

#include "games/platformer/reach.h"

enum {
  MOST_FLAGS = 500, /* in view at once */
};

typedef struct {
  uint32_t fill, line, flag;
} Inks;

static const Inks CURRENT = { 0x40a347ff, 0xffd9b3ff, 0xffe01b24 };
static const Inks OUTDATED = { 0x20a347ff, 0xffc0bfbc, 0xff77767b };

/* A ring round the object, with a stroke through it. */
static void
trace_flag (cairo_t *cr, PfPoint centre, double radius)
{
  const double slant = radius * G_SQRT2 / 2;

  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_move_to (cr, centre.x - slant, centre.y - slant);
  cairo_line_to (cr, centre.x + slant, centre.y + slant);
}

static void
draw_flags (const EdSurface *surface, const GPtrArray *findings, uint32_t ink)
{
  const double density = surface->view.density;
  const PfBox view = { 0, 0, surface->target->width, surface->target->height };
  int count = 0;

  for (guint i = 0; i < findings->len && count < MOST_FLAGS; i++) {
    const PfBox place = ((const PfFinding *)g_ptr_array_index (findings, i))->place;
    const PfBox box = pf_box_between (
        ed_surface_point (surface, (PfPoint){ place.x, place.y }),
        ed_surface_point (surface, (PfPoint){ place.x + place.width, place.y + place.height }));
    const double radius = CLAMP (0.55 * MAX (box.width, box.height), 4 * density, 60 * density);

    if (pf_box_overlaps (pf_box_grow (box, radius), view)) {
      trace_flag (surface->cr, pf_box_centre (box), radius);
      count++;
    }
  }
  cairo_set_line_width (surface->cr, 3.5 * density);
  ed_set_colour (surface->cr, 0xccffffff);
  cairo_stroke_preserve (surface->cr);
  cairo_set_line_width (surface->cr, 2 * density);
  ed_set_colour (surface->cr, ink);
  cairo_stroke (surface->cr);
}

void
ed_reach_marks_draw (const EdDesk *desk, const EdSurface *surface)
{
  const EdProof *proof = desk->proof;
  const PfSolution *solution = proof->solution;
  const Inks *inks = ed_proof_current (proof) != NULL ? &CURRENT : &OUTDATED;

  if (solution == NULL || solution->detail == NULL)
    return;
  if (desk->show[ED_SHOW_REACH])
    ed_draw_mask (surface, &((const PfReach *)solution->detail)->cells, inks->fill, inks->line);
  draw_flags (surface, solution->findings, inks->flag);
}
