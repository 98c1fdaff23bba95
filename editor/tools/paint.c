#include "tools/paint.h"

#include "level/topology.h"
#include "model/chance.h"
#include "model/progress.h"
#include "model/region.h"

#include <glib/gi18n-lib.h>

/* An infinite map would otherwise let one gesture ask for any amount of memory. */
enum {
  LONGEST_SIDE = 8192,
};

bool
ed_paint_has_stamp (EdGesture *gesture)
{
  if (gesture->kit.stamp == NULL)
    gesture->refusal = _ ("Choose a tile first");
  return gesture->kit.stamp != NULL;
}

void
ed_paint_clip (const EdGesture *gesture, PfGrid *mask)
{
  const EdState *base = gesture->base;

  ed_cells_crop (mask, pf_level_paintable (base->level, ed_state_layer (base)));
  if (gesture->tool != &ed_tool_eraser)
    ed_region_drop_missing (mask, base->level);
  if (!pf_grid_is_empty (&base->cells)) {
    g_auto (PfGrid) inside = { 0 };

    /* This way round the cost follows the mask, which is most often the smaller. */
    pf_grid_assign (&inside, &base->cells);
    ed_cells_keep (&inside, mask);
    pf_grid_assign (mask, &inside);
  }
}

/* The stamp, in the level's numbering and laid out for quick reading. */
typedef struct {
  const PfLevel *level;
  PfGrid *target;
  PfCell size, anchor;
  PfGid *gids;
  /* For random mode, `count` gids with the running sum of their probabilities. */
  double *sums;
  size_t count;
  uint32_t seed;
} Pattern;

static void
weigh (Pattern *pattern)
{
  const size_t cells = (size_t)pattern->size.x * pattern->size.y;
  double sum = 0;

  pattern->sums = g_new (double, cells);
  for (size_t i = 0; i < cells; i++) {
    if (pattern->gids[i] == 0)
      continue;

    const PfTile *tile = pf_tile_ref_entry (pf_level_tile (pattern->level, pattern->gids[i]));
    /* Never quite zero, so that a stamp of such tiles alone still paints. */
    sum += MAX (tile != NULL ? tile->probability : 1, 1e-9);
    pattern->gids[pattern->count] = pattern->gids[i];
    pattern->sums[pattern->count++] = sum;
  }
}

static PfGid
draw_lot (const Pattern *pattern, PfCell cell)
{
  const double lot = ed_chance (pattern->seed, cell) * pattern->sums[pattern->count - 1];
  size_t low = 0;

  for (size_t length = pattern->count; length > 1; length -= length / 2)
    low += pattern->sums[low + length / 2 - 1] <= lot ? length / 2 : 0;
  return pattern->gids[low];
}

static void
paint_run (PfGridRun run, void *data)
{
  const Pattern *pattern = data;
  const PfGid *row =
      pattern->gids
      + (size_t)pf_floor_mod (run.start.y - pattern->anchor.y, pattern->size.y) * pattern->size.x;
  int column = pf_floor_mod (run.start.x - pattern->anchor.x, pattern->size.x);
  PfGid cells[PF_PAGE_SIDE];

  pf_grid_read (pattern->target, ed_run_area (run), cells);
  for (int i = 0; i < run.length; i++) {
    const PfGid gid = pattern->count > 0
                          ? draw_lot (pattern, (PfCell){ run.start.x + i, run.start.y })
                          : row[column];

    cells[i] = gid != 0 ? gid : cells[i];
    column = column + 1 < pattern->size.x ? column + 1 : 0;
  }
  pf_grid_write (pattern->target, ed_run_area (run), cells);
}

void
ed_paint_marks (EdGesture *gesture, PfCell anchor)
{
  const PfRect area = gesture->kit.stamp->area;
  g_autofree PfGid *gids = g_new (PfGid, (size_t)area.width * area.height);
  g_auto (PfGrid) cells = { 0 };
  g_auto (EdSteps) steps = ed_steps_begin (gesture->kit.mirror ? 12 : 6);

  ed_steps_take (&steps, 1);
  ed_paint_clip (gesture, &gesture->marks);
  if (pf_grid_is_empty (&gesture->marks))
    return;

  PfLevel *level = ed_state_edit_level (gesture->state);
  ed_stamp_adopt (gesture->kit.stamp, level, &cells);
  pf_grid_read (&cells, area, gids);

  Pattern pattern = { .level = level,
                      .target = &pf_level_edit_layer (level, gesture->state->layer_id)->cells,
                      .size = { area.width, area.height },
                      .anchor = anchor,
                      .gids = gids,
                      .seed = gesture->kit.seed };
  if (gesture->kit.random)
    weigh (&pattern);
  ed_steps_take (&steps, 5);
  ed_cells_foreach (&gesture->marks, paint_run, &pattern);
  g_free (pattern.sums);
  ed_steps_take (&steps, 6);
  ed_paint_mirror (gesture);
}

typedef struct {
  const PfLevel *level;
  PfGrid *target;
  PfGrid source;
} Mirror;

static PfCell
reflect (const PfLevel *level, PfCell cell)
{
  const bool shifted =
      pf_topology_is_staggered (level) && !level->stagger_x && pf_topology_is_shifted (level, cell);

  return (PfCell){ level->width - 1 - shifted - cell.x, cell.y };
}

static void
mark_reflections (PfGridRun run, void *data)
{
  const Mirror *mirror = data;

  run.start = reflect (mirror->level, (PfCell){ run.start.x + run.length - 1, run.start.y });
  pf_grid_fill (mirror->target, ed_run_area (run), 1);
}

static void
copy_reflections (PfGridRun run, void *data)
{
  const Mirror *mirror = data;

  for (PfCell cell = run.start; cell.x < run.start.x + run.length; cell.x++)
    pf_grid_set (mirror->target, cell,
                 pf_grid_get (&mirror->source, reflect (mirror->level, cell)));
}

void
ed_paint_mirror (EdGesture *gesture)
{
  g_auto (PfGrid) other_side = { 0 };
  Mirror mirror = { .level = gesture->base->level, .target = &other_side };

  if (!gesture->kit.mirror || mirror.level->infinite)
    return;

  g_auto (EdSteps) steps = ed_steps_begin (4);
  ed_steps_take (&steps, 1);
  ed_cells_foreach (&gesture->marks, mark_reflections, &mirror);
  ed_cells_erase (&other_side, &gesture->marks);
  ed_paint_clip (gesture, &other_side);

  mirror.target = &ed_state_edit_layer (gesture->state, gesture->state->layer_id)->cells;
  pf_grid_assign (&mirror.source, mirror.target);
  ed_steps_take (&steps, 3);
  ed_cells_foreach (&other_side, copy_reflections, &mirror);
  pf_grid_clear (&mirror.source);
  ed_cells_overlay (&gesture->marks, &other_side, pf_level_cells (mirror.level));
}

static PfCell
within_reach (PfCell from, PfCell to)
{
  return (PfCell){ CLAMP (to.x, from.x - LONGEST_SIDE + 1, from.x + LONGEST_SIDE - 1),
                   CLAMP (to.y, from.y - LONGEST_SIDE + 1, from.y + LONGEST_SIDE - 1) };
}

GArray *
ed_paint_stroke (EdGesture *gesture, bool pressed)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (PfCell));
  const PfCell to = ed_pointer_cell (&gesture->now, gesture->base);
  const bool joined = !pressed || (gesture->now.shift && gesture->kit.has_last_cell);
  const PfCell from = joined ? within_reach (to, gesture->kit.last_cell) : to;

  pf_topology_line (gesture->base->level, from, to, cells);
  if (!pressed && cells->len > 1)
    g_array_remove_index (cells, 0);
  gesture->kit.last_cell = to;
  gesture->kit.has_last_cell = true;
  return cells;
}

PfRect
ed_paint_footprint (const EdGesture *gesture, PfCell cell)
{
  const int size = gesture->kit.size;

  return (PfRect){ cell.x - (size - 1) / 2, cell.y - (size - 1) / 2, size, size };
}

PfRect
ed_paint_flood_bounds (const EdState *state, PfCell cell)
{
  const PfLevel *level = state->level;

  if (!level->infinite)
    return ed_state_layer (state)->area;

  const PfRect here = { cell.x, cell.y, 1, 1 };
  const PfRect known = pf_rect_union (pf_level_cells (level), pf_grid_bounds (&state->cells));
  return pf_rect_intersect (pf_rect_union (known, here), pf_rect_grow (here, LONGEST_SIDE / 2));
}

void
ed_paint_flood (EdGesture *gesture, PfCell cell)
{
  const EdState *base = gesture->base;
  g_auto (PfGrid) cells = { 0 };

  /* A flood must not leak through a cell that is not there. */
  pf_grid_assign (&cells, &ed_state_layer (base)->cells);
  ed_region_missing (&cells, base->level);
  ed_region_flood (&gesture->marks, base->level, &cells, ed_paint_flood_bounds (base, cell), cell);
}

PfRect
ed_paint_drag_area (PfCell from, PfCell to, bool square)
{
  to = within_reach (from, to);
  if (square) {
    const int side = MAX (ABS (to.x - from.x), ABS (to.y - from.y));

    to = (PfCell){ from.x + (to.x < from.x ? -side : side),
                   from.y + (to.y < from.y ? -side : side) };
  }
  return pf_rect_between (from, to);
}
