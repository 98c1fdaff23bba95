#include "modes/runner/arrange.h"

#include "games/runner/finder.h"
#include "games/runner/track.h"
#include "model/layers.h"
#include "model/paste.h"
#include "model/progress.h"
#include "model/resize.h"
#include "model/selection.h"

#include <glib/gi18n-lib.h>

typedef enum {
  SLOT_KEPT,
  SLOT_COPY,
  SLOT_BLANK,
} SlotKind;

/* One place in the new row. */
typedef struct {
  int source; /* the segment that fills it */
  SlotKind kind;
  PfRect cells; /* the caller gives its size */
} Slot;

/* An edit is a change to `slots`, which start as the row is. */
typedef struct {
  const PfLevel *old;
  GArray *segments;
  GArray *slots;
  const PfObject *hero;
  int new_id;
  PfSegmentFinder *finder;
  GHashTable *marks; /* from a segment's object to its index */
  GHashTable *kept;  /* from that index to the slot that keeps it, once the slots are settled */
} Plan;

static Plan
plan_new (const EdState *state)
{
  Plan plan = { .old = pf_ref (state->level),
                .segments = pf_segments_find (state->level),
                .slots = g_array_new (false, false, sizeof (Slot)),
                .hero = pf_hero_find (state->level).object,
                .marks = g_hash_table_new (NULL, NULL),
                .kept = g_hash_table_new (NULL, NULL) };

  plan.finder = pf_segment_finder_new (plan.segments, plan.old);
  for (int i = 0; i < (int)plan.segments->len; i++) {
    const Slot slot = { i, SLOT_KEPT, pf_segments_get (plan.segments, i)->cells };

    g_array_append_val (plan.slots, slot);
    g_hash_table_insert (plan.marks, (void *)pf_segments_get (plan.segments, i)->object,
                         GINT_TO_POINTER (i));
  }
  return plan;
}

static void
plan_clear (Plan *plan)
{
  g_hash_table_unref (plan->kept);
  g_hash_table_unref (plan->marks);
  pf_segment_finder_free (plan->finder);
  g_array_unref (plan->slots);
  g_array_unref (plan->segments);
  pf_unref (plan->old);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plan, plan_clear)

static Slot *
slot_at (const Plan *plan, guint index)
{
  return &g_array_index (plan->slots, Slot, index);
}

static PfRect
old_cells (const Plan *plan, int index)
{
  return pf_segments_get (plan->segments, index)->cells;
}

/* Gives each slot its place, and the size that the map needs; or no size, if that is too large. */
static PfCell
place_slots (const Plan *plan)
{
  const PfRect first = old_cells (plan, MAX (pf_segments_start (plan->segments, plan->old), 0));
  int64_t x = MAX (old_cells (plan, 0).x, 0);
  int floor = first.y + first.height;

  for (guint i = 0; i < plan->slots->len; i++)
    floor = MAX (floor, slot_at (plan, i)->cells.height);
  for (guint i = 0; i < plan->slots->len && x < PF_MAX_COORDINATE; i++) {
    PfRect *cells = &slot_at (plan, i)->cells;

    cells->x = (int)x;
    cells->y = floor - cells->height;
    x += cells->width + 2 * ED_SEGMENT_MARGIN;
  }

  const PfCell size = { (int)x - ED_SEGMENT_MARGIN, MAX (floor, plan->old->height) };
  for (int i = 0; i < (int)plan->segments->len; i++)
    if (!ed_resize_is_allowed (plan->old,
                               (PfCell){ old_cells (plan, i).width, old_cells (plan, i).height }))
      return (PfCell){ 0 };
  return ed_resize_is_allowed (plan->old, size) ? size : (PfCell){ 0 };
}

/* Tiles. */

static void
copy_columns (PfGrid *to, PfCell corner, const PfGrid *from, PfRect block)
{
  g_autofree uint32_t *cells = g_new (uint32_t, (size_t)block.width * block.height);

  pf_grid_read (from, block, cells);
  pf_grid_write (to, (PfRect){ corner.x, corner.y, block.width, block.height }, cells);
}

/* `between` is the layer without the insides of its segments. */
static void
fill_slot (const Plan *plan, const Slot *slot, const PfLayerWalk *walk, const PfGrid *between,
           PfGrid *grid)
{
  const PfRect from = pf_segment_cells_on (walk, old_cells (plan, slot->source));
  const PfRect to = pf_segment_cells_on (walk, slot->cells);
  const int height = MIN (from.height, to.height);
  const int top = from.y + from.height - height;
  const int y = to.y + to.height - height;
  const int kept = slot->kind == SLOT_BLANK ? 0 : MIN (from.width, to.width);
  const int end = from.x + from.width;

  pf_grid_fill (grid, to, 0);
  if (kept > 0) {
    copy_columns (grid, (PfCell){ to.x - ED_SEGMENT_MARGIN, y }, between,
                  (PfRect){ from.x - ED_SEGMENT_MARGIN, top, ED_SEGMENT_MARGIN, height });
    copy_columns (grid, (PfCell){ to.x, y }, &walk->layer->cells,
                  (PfRect){ from.x, top, kept, height });
    copy_columns (grid, (PfCell){ to.x + to.width, y }, between,
                  (PfRect){ end, top, ED_SEGMENT_MARGIN, height });
  }
  for (int x = kept; x < to.width && pf_layer_is_solid (walk); x++)
    copy_columns (grid, (PfCell){ to.x + x, y }, &walk->layer->cells,
                  (PfRect){ end - 1, top, 1, height });
}

static void
arrange_tiles (const Plan *plan, const PfLayerWalk *walk, PfGrid *grid)
{
  g_auto (PfGrid) between = { 0 };
  g_auto (EdSteps) steps = ed_steps_begin (plan->slots->len);

  for (int i = 0; i < (int)plan->segments->len; i++)
    pf_grid_fill (grid, pf_segment_cells_on (walk, old_cells (plan, i)), 0);
  pf_grid_assign (&between, grid);
  for (int i = 0; i < (int)plan->segments->len; i++) {
    PfRect area = pf_segment_cells_on (walk, old_cells (plan, i));

    area.x -= ED_SEGMENT_MARGIN;
    area.width += 2 * ED_SEGMENT_MARGIN;
    pf_grid_fill (grid, area, 0);
  }
  for (guint i = 0; i < plan->slots->len && ed_steps_take (&steps, 1); i++)
    fill_slot (plan, slot_at (plan, i), walk, &between, grid);
}

/* Objects. */

static void
frame (PfObject *mark, const PfLayerWalk *walk, PfRect cells)
{
  const PfBox wanted = pf_segment_box (walk->level, cells);

  mark->rotation = 0;
  mark->width = wanted.width;
  mark->height = wanted.height;

  const PfBox box = pf_object_box (walk->level, mark);
  mark->x += wanted.x - walk->offset.x - box.x;
  mark->y += wanted.y - walk->offset.y - box.y;
}

/* The segment that an object marks, or else lies in, or -1. */
static int
owner_of (const Plan *plan, const PfLayerWalk *walk, const PfObject *object)
{
  void *marked = NULL;

  if (g_hash_table_lookup_extended (plan->marks, object, NULL, &marked))
    return GPOINTER_TO_INT (marked);

  const PfFoundSegments found =
      pf_segments_holding (plan->finder, pf_segment_anchor (walk, object));
  int first = -1;
  for (int i = 0; i < found.length; i++)
    first = i == 0 ? found.items[i] : MIN (first, found.items[i]);
  return first;
}

/* An object of the slot's source as it is in the slot, or NULL if it has no place there. */
static PfObject *
carry (const Plan *plan, const Slot *slot, const PfLayerWalk *walk, const PfObject *object)
{
  const PfBox from = pf_segment_box (plan->old, old_cells (plan, slot->source));
  const PfBox to = pf_segment_box (plan->old, slot->cells);
  const PfObject *reference = pf_ref (object);
  PfObject *moved = pf_edit (&reference);

  if (pf_is_segment (plan->old, object)) {
    frame (moved, walk, slot->cells);
    return moved;
  }
  moved->x += to.x - from.x;
  moved->y += to.y + to.height - (from.y + from.height);
  if (slot->kind != SLOT_BLANK && pf_box_contains (to, pf_segment_anchor (walk, moved)))
    return moved;
  pf_unref (moved);
  return NULL;
}

static void
name_anew (const GArray *segments, PfObject *mark, const char *stem)
{
  for (int number = 2;; number++) {
    g_autofree char *name = g_strdup_printf ("%s %d", stem, number);
    bool taken = false;

    for (int i = 0; i < (int)segments->len; i++)
      taken |= g_strcmp0 (pf_segments_get (segments, i)->object->name, name) == 0;
    if (!taken) {
      pf_text_set (&mark->name, name);
      return;
    }
  }
}

static void
fill_new_slot (Plan *plan, const Slot *slot, PfLevel *level)
{
  const PfSegment *source = pf_segments_get (plan->segments, slot->source);
  const PfObject *hero = plan->hero;
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) copies = g_ptr_array_new ();

  for (EdObjectWalk at = ed_object_walk (plan->old); ed_object_walk_next (&at);) {
    PfObject *copy = at.object != hero && owner_of (plan, &at.layers, at.object) == slot->source
                         ? carry (plan, slot, &at.layers, at.object)
                         : NULL;

    if (copy == NULL)
      continue;
    g_ptr_array_add (copies, pf_level_add_object (level, at.layers.layer->id, copy));
    g_hash_table_insert (ids, GINT_TO_POINTER (at.object->id), GINT_TO_POINTER (copy->id));
    if (at.object != source->object)
      continue;
    plan->new_id = copy->id;
    name_anew (plan->segments, copy,
               slot->kind == SLOT_COPY ? ed_segment_name (source) : _ ("Segment"));
    if (slot->kind == SLOT_BLANK)
      pf_list_clear (&copy->properties);
  }
  for (guint i = 0; i < copies->len; i++)
    ed_paste_redirect (copies->pdata[i], ids, false);
}

/* The player is never dropped. Returns the slot that it has to be moved to instead, or NULL. */
static const Slot *
arrange_objects (const Plan *plan, const PfLayerWalk *walk, PfLayer *layer)
{
  const PfObject *hero = plan->hero;
  const Slot *refuge = NULL;
  g_auto (EdSteps) steps = ed_steps_begin ((double)walk->layer->objects.length);

  pf_list_clear (&layer->objects);
  PF_FOREACH (object, walk->layer->objects) {
    if (!ed_steps_take (&steps, 1))
      break;

    const int owner = owner_of (plan, walk, object);
    const Slot *slot = g_hash_table_lookup (plan->kept, GINT_TO_POINTER (owner));
    const PfObject *moved = slot != NULL ? carry (plan, slot, walk, object) : NULL;

    if (moved == NULL && owner >= 0 && object == hero)
      refuge = slot != NULL ? slot : slot_at (plan, 0);
    if (moved != NULL || owner < 0 || object == hero)
      pf_list_append (&layer->objects, moved != NULL ? moved : pf_ref (object));
  }
  return refuge;
}

/* The whole. */

static void
carry_out (Plan *plan, EdState *state)
{
  PfCell size = place_slots (plan);
  const Slot *refuge = NULL;

  if (size.x == 0)
    return;
  ed_selection_clear (state);
  for (guint i = 0; i < plan->slots->len; i++)
    if (slot_at (plan, i)->kind == SLOT_KEPT)
      g_hash_table_insert (plan->kept, GINT_TO_POINTER (slot_at (plan, i)->source),
                           slot_at (plan, i));

  PfLevel *level = ed_state_edit_level (state);
  const double weight = ed_level_weight (level);
  g_auto (EdSteps) steps = ed_steps_begin (1.25 * weight);
  for (PfLayerWalk walk = pf_level_walk (plan->old); pf_walk_next (&walk);) {
    if (!ed_steps_take (&steps, ed_layer_weight (walk.layer)))
      return;

    PfLayer *layer = pf_level_edit_walked (level, &walk);
    const Slot *wanted = arrange_objects (plan, &walk, layer);

    refuge = wanted != NULL ? wanted : refuge;
    if (layer->kind == PF_LAYER_TILES)
      arrange_tiles (plan, &walk, &layer->cells);

    const PfRect painted = pf_grid_bounds (&layer->cells);
    size.x = MAX (size.x, painted.x + painted.width);
  }
  if (!ed_steps_take (&steps, weight / 4))
    return;
  for (guint i = 0; i < plan->slots->len; i++)
    if (slot_at (plan, i)->kind != SLOT_KEPT)
      fill_new_slot (plan, slot_at (plan, i), level);
  if (refuge != NULL)
    pf_runner_place_hero (level, refuge->cells);
  if (!level->infinite)
    ed_resize (state, (PfRect){ 0, 0, size.x, size.y });
}

static int
insert (EdState *state, int after, SlotKind kind)
{
  g_auto (Plan) plan = plan_new (state);
  Slot slot = { after, kind, old_cells (&plan, after) };

  if (kind == SLOT_BLANK)
    slot.cells.width = (int)pf_segment_kind.width;
  g_array_insert_val (plan.slots, after + 1, slot);
  carry_out (&plan, state);
  return plan.new_id;
}

static int
mark_first (EdState *state)
{
  const PfRect cells = pf_level_cells (state->level);
  const PfRect usual = { 0, 0, (int)pf_segment_kind.width, (int)pf_segment_kind.height };
  const int layer_id = ed_layers_for_objects (state);
  const PfLayerWalk walk = pf_level_locate (state->level, layer_id);
  PfObject *mark = pf_object_new (PF_SHAPE_RECTANGLE);

  mark->class_name = pf_text_new (pf_segment_kind.name);
  /* Translators: a noun, the name of the first segment. */
  mark->name = pf_text_new (_ ("Start"));
  frame (mark, &walk, pf_rect_is_empty (cells) ? usual : cells);
  return pf_level_add_object (ed_state_edit_level (state), layer_id, mark)->id;
}

int
ed_segments_add (EdState *state, int after)
{
  return after < 0 ? mark_first (state) : insert (state, after, SLOT_BLANK);
}

int
ed_segments_duplicate (EdState *state, int index)
{
  return insert (state, index, SLOT_COPY);
}

void
ed_segments_resize (EdState *state, int index, PfCell size)
{
  g_auto (Plan) plan = plan_new (state);
  PfRect *cells = &slot_at (&plan, index)->cells;

  if (cells->width == size.x && cells->height == size.y)
    return;
  cells->width = size.x;
  cells->height = size.y;
  carry_out (&plan, state);
}

void
ed_segments_move (EdState *state, int from, int to)
{
  g_auto (Plan) plan = plan_new (state);
  const Slot slot = *slot_at (&plan, from);

  if (from == to)
    return;
  g_array_remove_index (plan.slots, from);
  g_array_insert_val (plan.slots, to, slot);
  carry_out (&plan, state);
}

void
ed_segments_remove (EdState *state, int index)
{
  g_auto (Plan) plan = plan_new (state);

  g_assert (plan.slots->len > 1);
  g_array_remove_index (plan.slots, index);
  carry_out (&plan, state);
}

int
ed_segments_chosen (const GArray *segments, const EdRunnerMemory *memory)
{
  for (int i = 0; i < (int)segments->len; i++)
    if (pf_segments_get (segments, i)->object->id == memory->chosen_id)
      return i;
  return segments->len > 0 ? 0 : -1;
}

const char *
ed_segment_name (const PfSegment *segment)
{
  const char *name = pf_text_or_empty (segment->object->name);

  return name[0] != '\0' ? name : _ ("Unnamed");
}
