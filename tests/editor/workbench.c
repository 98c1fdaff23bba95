#include "editor/workbench.h"

#include "level/topology.h"

#include <string.h>

PfTileset *
sheet_new (const char *name, int columns, int rows)
{
  g_autofree char *path = g_strdup_printf ("/art/%s.png", name);
  PfTileset *tileset = pf_tileset_new (name);
  PfPicture *picture = pf_picture_new (path);

  picture->width = columns * CELL;
  picture->height = rows * CELL;
  tileset->picture = picture;
  tileset->tile_width = tileset->tile_height = CELL;
  tileset->columns = columns;
  tileset->tile_count = columns * rows;
  return tileset;
}

static PfCell
size_of (const char *rows)
{
  const int width = (int)strcspn (rows, " ");

  return (PfCell){ width, ((int)strlen (rows) + 1) / (width + 1) };
}

static int
digit_at (const char *rows, PfCell size, int index)
{
  return MAX (g_ascii_digit_value (rows[index + index / size.x]), 0);
}

PfLayer *
add_rows (PfLevel *level, const char *name, const char *rows)
{
  PfLayer *layer =
      pf_level_add_layer (level, 0, level->layers.length, pf_layer_new (PF_LAYER_TILES, name));
  const PfCell size = size_of (rows);

  for (int i = 0; i < size.x * size.y; i++)
    pf_grid_set (&layer->cells, (PfCell){ i % size.x, i / size.x }, digit_at (rows, size, i));
  return layer;
}

PfLevel *
level_from_rows (const char *rows)
{
  PfLevel *level = pf_level_new (size_of (rows).x, size_of (rows).y, CELL, CELL);

  pf_list_append (&level->tilesets, pf_tileset_use_new (1, sheet_new ("first", 8, 8)));
  add_rows (level, "Ground", rows);
  return level;
}

Workbench *
workbench_new (const PfLevel *level)
{
  Workbench *bench = g_new (Workbench, 1);

  bench->document = ed_document_new (level, NULL, "test");
  ed_hand_init (&bench->hand, bench->document);
  pf_unref (level);
  return bench;
}

void
workbench_free (Workbench *bench)
{
  ed_hand_clear (&bench->hand);
  ed_document_free (bench->document);
  g_free (bench);
}

const EdState *
state_of (const Workbench *bench)
{
  return ed_document_state (bench->document);
}

const PfLevel *
level_of (const Workbench *bench)
{
  return state_of (bench)->level;
}

void
keep (Workbench *bench, EdState *state)
{
  ed_hand_cancel (&bench->hand);
  ed_document_commit (bench->document, state, "Edit", NULL);
  ed_hand_follow (&bench->hand);
}

void
hold_stamp (Workbench *bench, const char *rows)
{
  const PfCell size = size_of (rows);
  g_autofree int *ids = g_new (int, (size_t)size.x *size.y);

  for (int i = 0; i < size.x * size.y; i++)
    ids[i] = digit_at (rows, size, i) - 1;
  ed_hand_cancel (&bench->hand);
  pf_take (&bench->hand.kit.stamp,
           ed_stamp_from_tileset (level_of (bench)->tilesets.items[0]->tileset, ids, size));
}

EdPointer
at_pixel (double x, double y, unsigned modifiers)
{
  return (EdPointer){
    .point = { x, y }, .reach = 2, .shift = modifiers & SHIFT, .control = modifiers & CONTROL
  };
}

EdPointer
at_cell (const Workbench *bench, int x, int y, unsigned modifiers)
{
  const PfPoint centre = pf_topology_centre (level_of (bench), (PfCell){ x, y });

  return at_pixel (centre.x, centre.y, modifiers);
}

void
drag (Workbench *bench, const EdTool *tool, EdPointer from, EdPointer to)
{
  if (tool != &ed_tool_pick && tool != bench->hand.tool)
    ed_hand_choose (&bench->hand, tool);
  ed_hand_press (&bench->hand, tool, from);
  if (from.point.x != to.point.x || from.point.y != to.point.y)
    ed_hand_move (&bench->hand, to);
  ed_hand_release (&bench->hand);
  ed_hand_follow (&bench->hand);
}

void
drag_cells (Workbench *bench, const EdTool *tool, PfCell from, PfCell to, unsigned modifiers)
{
  drag (bench, tool, at_cell (bench, from.x, from.y, modifiers),
        at_cell (bench, to.x, to.y, modifiers));
}

void
click_cell (Workbench *bench, const EdTool *tool, int x, int y, unsigned modifiers)
{
  drag_cells (bench, tool, (PfCell){ x, y }, (PfCell){ x, y }, modifiers);
}

const PfLayer *
layer_named (const PfLevel *level, const char *name)
{
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    if (g_strcmp0 (walk.layer->name, name) == 0)
      return walk.layer;
  g_assert_not_reached ();
}

char *
rows_of (const PfLevel *level, const PfGrid *grid)
{
  GString *rows = g_string_new (NULL);

  for (int y = 0; y < level->height; y++) {
    g_string_append (rows, y > 0 ? " " : "");
    for (int x = 0; x < level->width; x++)
      g_string_append_c (
          rows, ".123456789+"[MIN (pf_grid_get (grid, (PfCell){ x, y }) & ~PF_GID_FLAGS, 10)]);
  }
  return g_string_free (rows, FALSE);
}
