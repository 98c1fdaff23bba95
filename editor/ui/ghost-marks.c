#include "ui/ghost-marks.h"

#include "games/games.h"
#include "ui/object-marks.h"

#include <glib/gi18n-lib.h>

enum {
  RERUN_TIME = 35000,  /* microseconds for each picture */
  MOST_TICKS = 18000,  /* of a trail that are drawn, counting back from its end */
  STROKE_POINTS = 128, /* cairo slows down on a long path that crosses itself */
};

static const uint32_t TRAIL = 0xffffd23f;
static const uint32_t FORMER_TRAIL = 0xb0ffffff;
static const uint32_t ARC = 0xffff7ad9;
static const uint32_t RIM = 0x90101018;

typedef struct {
  uint32_t colour;
  double width; /* in the window's units */
  bool dashed;
} Pen;

/* Unlike ed_surface_point(), this does not round, so a curve stays smooth. */
static PfPoint
locate (const EdSurface *surface, double x, double y)
{
  const PfView *view = &surface->view;

  return (PfPoint){ (x - view->origin.x) * view->scale, (y - view->origin.y) * view->scale };
}

static bool
is_in_view (const EdSurface *surface, PfBox pixels)
{
  return pf_box_overlaps (pf_box_grow (pixels, 16 * surface->view.density),
                          (PfBox){ 0, 0, surface->target->width, surface->target->height });
}

static void
stroke (const EdSurface *surface, Pen pen)
{
  const double unit = surface->view.density;
  cairo_t *cr = surface->cr;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, (double[]){ 5 * unit, 4 * unit }, pen.dashed ? 2 : 0, 0);
  cairo_set_line_width (cr, (pen.width + 2) * unit);
  ed_set_colour (cr, RIM);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, pen.width * unit);
  ed_set_colour (cr, pen.colour);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Leaves out what is out of view, and steps that are too short to see. */
static void
draw_line (const EdSurface *surface, const PfTrail *trail, int first, Pen pen)
{
  const int last = pf_trail_ticks (trail);
  const int from = MAX (first, last - MOST_TICKS);
  PfPoint nib = { 0 };
  int count = 0;

  for (int tick = from; tick <= last; tick++) {
    const PfTrailPoint point = pf_trail_point (trail, tick);
    const PfPoint at = locate (surface, point.x, point.y);
    const PfBox step = pf_box_between (nib, at);
    const bool joined = tick > from && point.link == PF_TRAIL_GOES_ON && is_in_view (surface, step);

    if (joined && MAX (step.width, step.height) < 3 * surface->view.density && tick < last)
      continue;
    if (count > 0 && (!joined || count == STROKE_POINTS)) {
      stroke (surface, pen);
      count = 0;
    }
    if (joined && count++ == 0)
      cairo_move_to (surface->cr, nib.x, nib.y);
    if (joined)
      cairo_line_to (surface->cr, at.x, at.y);
    nib = at;
  }
  stroke (surface, pen);
}

void
ed_draw_mark (cairo_t *cr, PfMarkKind kind, PfPoint middle, double radius, bool faint)
{
  /* Each is a polygon with a corner at every one of these radii. */
  static const struct {
    uint32_t colour;
    int corners;
    double radii[3];
    int period;
  } SIGNS[] = {
    [PF_MARK_PICKUP] = { 0xff62d0ff, 4, { 0.85, 0.65 }, 2 },
    [PF_MARK_DEATH] = { 0xfff03c46, 12, { 0.42, 1.05, 1.05 }, 3 },
    [PF_MARK_WIN] = { 0xff4cdb7d, 10, { 1.2, 0.52 }, 2 },
  };

  for (int i = 0; i < SIGNS[kind].corners; i++) {
    const double angle = 2 * G_PI * i / SIGNS[kind].corners;
    const double reach = radius * SIGNS[kind].radii[i % SIGNS[kind].period];

    cairo_line_to (cr, middle.x + reach * sin (angle), middle.y - reach * cos (angle));
  }
  cairo_close_path (cr);
  cairo_set_line_width (cr, radius / 3);
  ed_set_colour (cr, RIM);
  cairo_stroke_preserve (cr);
  ed_set_colour (cr, faint ? FORMER_TRAIL : SIGNS[kind].colour);
  cairo_fill (cr);
}

static void
draw_mark (const EdSurface *surface, const PfMark *mark, bool faint)
{
  const double unit = surface->view.density;
  const PfPoint at = locate (surface, mark->place.x, mark->place.y);

  if (is_in_view (surface, (PfBox){ at.x, at.y, 0, 0 }))
    ed_draw_mark (surface->cr, mark->kind, at,
                  CLAMP (surface->level->tile_width * surface->view.scale / 4, 4 * unit, 9 * unit),
                  faint);
}

/* A tag for what is out of view stays at the edge that is nearest to it. `row` keeps two apart. */
static void
draw_news (const EdSurface *surface, const PfMark *mark, const char *text, int row)
{
  const double unit = surface->view.density;
  const PfPoint at = locate (surface, mark->place.x, mark->place.y);

  ed_draw_tag (
      surface,
      (PfPoint){ MAX (MIN (at.x, surface->target->width - 80 * unit), 80 * unit),
                 MAX (MIN (at.y, surface->target->height - 56 * unit), 0) + (4 + 20 * row) * unit },
      text);
}

static void
draw_change (const EdSurface *surface, PfTrailChange change)
{
  static const struct {
    const char *lost, *gained;
  } NEWS[] = {
    [PF_MARK_PICKUP] = { N_ ("No longer scores here"), N_ ("Now scores here") },
    [PF_MARK_DEATH] = { N_ ("No longer fails here"), N_ ("Now fails here") },
    [PF_MARK_WIN] = { N_ ("No longer wins here"), N_ ("Now wins here") },
  };

  if (change.lost != NULL) {
    draw_mark (surface, change.lost, true);
    draw_news (surface, change.lost, _ (NEWS[change.lost->kind].lost), change.gained != NULL);
  }
  if (change.gained != NULL)
    draw_news (surface, change.gained, _ (NEWS[change.gained->kind].gained), 0);
}

static void
draw_ring (const EdSurface *surface, PfTrailPoint point, double radius, Pen pen)
{
  const PfPoint at = locate (surface, point.x, point.y);

  if (!is_in_view (surface, (PfBox){ at.x, at.y, 0, 0 }))
    return;
  cairo_arc (surface->cr, at.x, at.y, radius * surface->view.density, 0, 2 * G_PI);
  stroke (surface, pen);
}

static void
draw_trail (const EdSurface *surface, const PfTrail *played, const EdRerun *rerun)
{
  const PfTrail *trail = rerun->trail;
  const int parting = rerun->finished ? rerun->change.parting : -1;

  if (parting >= 0)
    draw_line (surface, played, MAX (parting - 1, 0), (Pen){ FORMER_TRAIL, 1.5, true });
  draw_line (surface, trail, 0, (Pen){ TRAIL, 2.5, false });
  if (parting >= 0)
    draw_ring (surface, pf_trail_point (trail, parting), 6, (Pen){ 0xffffffff, 2, false });
  for (guint i = 0; i < trail->marks->len; i++)
    draw_mark (surface, pf_trail_mark (trail, i), false);
  draw_change (surface, rerun->change);
}

static void
draw_box (const EdSurface *surface, PfBox box, Pen pen)
{
  ed_trace_box (surface, box);
  stroke (surface, pen);
}

static void
draw_body (const EdSurface *surface, PfBox box, uint32_t colour)
{
  ed_trace_box (surface, box);
  ed_set_colour (surface->cr, colour & 0x60ffffff);
  cairo_fill (surface->cr);
  draw_box (surface, box, (Pen){ colour, 1, false });
}

/* They are drawn for the feet, which are what has to reach a ledge. */
static void
draw_arcs (const EdSurface *surface, const PfArcs *arcs)
{
  EdSurface at_feet = *surface;

  at_feet.view.origin.y -= arcs->body.height / 2;
  draw_body (surface, arcs->body, ARC);
  for (const PfArc *arc = arcs->arcs; arc < arcs->arcs + arcs->count; arc++) {
    const PfTrail *trail = arc->trail;

    draw_line (&at_feet, trail, 0, (Pen){ ARC, arc->held ? 2 : 1.5, !arc->held });
    draw_ring (&at_feet, pf_trail_point (trail, pf_trail_ticks (trail)), 3, (Pen){ ARC, 2, false });
    for (guint i = 0; i < trail->marks->len; i++)
      draw_mark (surface, pf_trail_mark (trail, i), false);
  }
}

static void
draw_hovering (EdDesk *desk, const EdSurface *surface, const PfLevel *level)
{
  const EdRerun *rerun =
      ed_ghost_arcs (&desk->ghost, level, desk->pointing ? &desk->pointer.point : NULL);

  if (desk->show[ED_SHOW_ARCS] && rerun->arcs != NULL && rerun->arcs->count > 0)
    draw_arcs (surface, rerun->arcs);
  if (!desk->show[ED_SHOW_FRAME] || rerun->stage == NULL)
    return;

  const PfRun *run = desk->ghost.halted ? desk->ghost.timeline->run : NULL;
  const PfBox frame = run != NULL           ? pf_state_frame (run->stage, run->state)
                      : rerun->arcs != NULL ? rerun->arcs->frame
                                            : pf_state_frame (rerun->stage, rerun->start);
  draw_box (surface, frame, (Pen){ 0xffffffff, 3, false });
  ed_draw_tag (surface, ed_surface_point (surface, (PfPoint){ pf_box_centre (frame).x, frame.y }),
               _ ("Game view"));
}

static void
draw_halt (const EdSurface *surface, const PfRun *run)
{
  const PfBox box = pf_state_sight (run->stage, run->state).box;

  draw_body (surface, box, TRAIL);
  if (run->state->status == PF_PLAYING)
    ed_draw_tag (surface,
                 ed_surface_point (surface, (PfPoint){ pf_box_centre (box).x, box.y + box.height }),
                 _ ("F9 resumes here"));
}

/* A drag counts, but not what a tool shows as it hovers. */
static const PfLevel *
level_to_play (const EdDesk *desk)
{
  return (ed_hand_is_pressed (&desk->hand) ? ed_hand_state (&desk->hand) : ed_desk_state (desk))
      ->level;
}

static bool
shows_trail (const EdDesk *desk)
{
  return desk->show[ED_SHOW_TRAIL] && ed_ghost_fits (&desk->ghost, level_to_play (desk));
}

static bool
shows_hovering (const EdDesk *desk)
{
  return (desk->show[ED_SHOW_ARCS] || desk->show[ED_SHOW_FRAME])
         && pf_game_of (level_to_play (desk)) != NULL;
}

bool
ed_ghost_marks_are_current (EdDesk *desk)
{
  return shows_trail (desk) && !shows_hovering (desk) && !desk->playing
         && ed_ghost_trail_holds (&desk->ghost, level_to_play (desk),
                                  g_get_monotonic_time () + RERUN_TIME);
}

bool
ed_draw_ghost (EdDesk *desk, const EdSurface *surface)
{
  EdGhost *ghost = &desk->ghost;
  const PfLevel *level = level_to_play (desk);
  const bool trails = shows_trail (desk);
  const bool hovers = shows_hovering (desk);
  bool finished = true;

  if (trails) {
    const EdRerun *rerun = ed_ghost_rerun (ghost, level, g_get_monotonic_time () + RERUN_TIME);

    if (rerun->trail != NULL) {
      draw_trail (surface, ghost->timeline->trail, rerun);
      finished = rerun->finished;
    }
  }
  if (hovers)
    draw_hovering (desk, surface, level);
  if (ghost->halted)
    draw_halt (surface, ghost->timeline->run);
  if (ghost->rehearsal != NULL && (trails || hovers))
    ed_desk_await_ghost (desk);
  return finished;
}
