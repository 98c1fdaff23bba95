/* What the editor's tests share: a document with a hand on it, and levels written as rows of text.
 *
 * In such rows "." is an empty cell and a digit is that gid. Rows are separated by spaces. */
#pragma once

#include "support/support.h"
#include "tools/hand.h"

enum {
  CELL = 16, /* pixels */
  SHIFT = 1,
  CONTROL = 2,
};

typedef struct {
  EdDocument *document;
  EdHand hand;
} Workbench;

/* A sheet of `columns` by `rows` tiles, whose image need not exist. */
PfTileset *sheet_new (const char *name, int columns, int rows);

/* A level with one tileset of 64 tiles, and a tile layer "Ground" that has those rows. */
PfLevel *level_from_rows (const char *rows);
PfLayer *add_rows (PfLevel *level, const char *name, const char *rows);

/* Takes over the level. */
Workbench *workbench_new (const PfLevel *level);
void workbench_free (Workbench *bench);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Workbench, workbench_free)

const EdState *state_of (const Workbench *bench);
const PfLevel *level_of (const Workbench *bench);

/* Commits a changed copy of the state. */
void keep (Workbench *bench, EdState *state);

/* A stamp from the first tileset, written as rows. */
void hold_stamp (Workbench *bench, const char *rows);

EdPointer at_pixel (double x, double y, unsigned modifiers);
EdPointer at_cell (const Workbench *bench, int x, int y, unsigned modifiers);
void drag (Workbench *bench, const EdTool *tool, EdPointer from, EdPointer to);
void drag_cells (Workbench *bench, const EdTool *tool, PfCell from, PfCell to, unsigned modifiers);
void click_cell (Workbench *bench, const EdTool *tool, int x, int y, unsigned modifiers);

const PfLayer *layer_named (const PfLevel *level, const char *name);

/* The grid as rows, for the level's size. Flags are left out, and gids over 9 are "+". */
char *rows_of (const PfLevel *level, const PfGrid *grid);

#define assert_grid(level, grid, rows)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = rows_of (level, grid);                                               \
    g_assert_cmpstr (actual, ==, rows);                                                            \
  }                                                                                                \
  G_STMT_END
#define assert_layer(bench, name, rows)                                                            \
  assert_grid (level_of (bench), &layer_named (level_of (bench), name)->cells, rows)
