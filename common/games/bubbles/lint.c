#include "games/bubbles/lint.h"

#include "games/bubbles/stage.h"

#include <glib/gi18n-lib.h>

/* Some cells, and the box around them. */
typedef struct {
  int count;
  PfBox place;
} Cells;

static void
note (const PfBubblesStage *stage, Cells *cells, PfCell cell)
{
  const PfBox box = pf_bubbles_box (stage, pf_bubble_centre (cell), 1);

  cells->place = cells->count++ > 0 ? pf_box_union (cells->place, box) : box;
}

static void
lint_loose (const PfBubblesStage *stage, GPtrArray *findings)
{
  PfBubbleSet set;
  Cells loose = { 0 };

  pf_bubble_board_loose (stage->board, &set);
  for (PfBubbleWalk walk = pf_bubble_walk (stage->board, &set); pf_bubble_walk_next (&walk);)
    note (stage, &loose, walk.cell);
  if (loose.count > 0)
    pf_findings_warn (findings, 0, loose.place,
                      g_dngettext (GETTEXT_PACKAGE,
                                   "%d bubble hangs from nothing, and will fall at the first pop.",
                                   "%d bubbles hang from nothing, and will fall at the first pop.",
                                   loose.count),
                      loose.count);
}

static bool
touches_bomb (const PfBubbleBoard *board, PfCell cell)
{
  PfCell around[PF_BUBBLE_SIDES];

  for (int i = pf_bubble_board_neighbours (board, cell, around); i-- > 0;)
    if (pf_bubble_board_get (board, around[i]) == PF_BUBBLE_BOMB)
      return true;
  return false;
}

static void
lint_bubbles (const PfBubblesStage *stage, GPtrArray *findings)
{
  const PfBubbleBoard *board = stage->board;
  Cells low = { 0 };
  Cells stuck = { 0 };

  for (PfBubbleWalk walk = pf_bubble_walk (board, NULL); pf_bubble_walk_next (&walk);) {
    if (walk.cell.y == board->rows - 1)
      note (stage, &low, walk.cell);
    if (walk.cell.y == 0 && pf_bubble_board_get (board, walk.cell) == PF_BUBBLE_STONE
        && !touches_bomb (board, walk.cell))
      note (stage, &stuck, walk.cell);
  }
  if (pf_bubble_board_depth (board) == 0)
    pf_findings_add (findings, 0, stage->base.bounds,
                     _ ("There are no bubbles, so the level is won at once."));
  if (low.count > 0)
    pf_findings_add (findings, 0, low.place,
                     _ ("A bubble is in the last row, so the level is lost at once."));
  if (stuck.count > 0)
    pf_findings_add (findings, 0, stuck.place,
                     _ ("A stone in the top row touches no bomb, so the level cannot be won."));
}

static void
lint_layer (const PfBubblesStage *stage, const PfLayer *layer, GPtrArray *findings)
{
  Cells missing = { 0 };

  for (PfCell cell = { stage->board->columns - 1, 1 }; cell.y < stage->board->rows; cell.y += 2)
    if (pf_grid_get (&layer->cells, cell) != 0)
      note (stage, &missing, cell);
  if (missing.count > 0)
    pf_findings_add (findings, 0, missing.place,
                     _ ("Odd rows hold one bubble fewer, so a tile in their last cell is left "
                        "out of the game."));
}

void
pf_bubbles_lint (const PfStage *base, GPtrArray *findings)
{
  const PfBubblesStage *stage = (const PfBubblesStage *)base;

  lint_loose (stage, findings);
  lint_bubbles (stage, findings);
  for (PfLayerWalk walk = pf_level_walk (base->level); pf_walk_next (&walk);)
    lint_layer (stage, walk.layer, findings);
}
