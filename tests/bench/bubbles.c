/* Landings on boards of bubbles, beside a plain breadth-first search. Each landing starts from a
 * fresh copy of its board, as it does in a search, at the cell where a random shot ends. */
#include "bench.h"
#include "mechanics/bubble-shot.h"
#include "mechanics/plain-bubbles.h"

#include <string.h>

enum {
  CASES = 500,
  RUNS = 15,
};

typedef struct {
  Plain *plain;
  PfBubbleBoard *board;
  double aim;
  PfCell cell;
  int colour;
} Case;

typedef struct {
  Case cases[CASES];
  int landings;
  void *scratch;
  uint8_t *fates;
  int pops;
} Work;

static PfCell
shoot (const Case *item)
{
  const PfBubbleBoard *board = item->board;
  const PfPoint from = { board->columns / 2.0, pf_bubble_centre ((PfCell){ 0, board->rows }).y };

  return pf_bubble_shot (board, from, item->aim).cell;
}

static void
land_ours (void *data)
{
  Work *work = data;
  const size_t size = pf_bubble_board_size (work->cases->plain->columns, work->cases->plain->rows);
  PfBubbleClearing clearing;

  work->pops = 0;
  for (unsigned i = 0; i < (unsigned)work->landings; i++) {
    const Case *item = &work->cases[i % CASES];

    work->pops += pf_bubble_board_land (memcpy (work->scratch, item->board, size), item->cell,
                                        item->colour, &clearing);
  }
}

static void
land_plainly (void *data)
{
  Work *work = data;
  const size_t size = plain_size (work->cases->plain);

  work->pops = 0;
  for (unsigned i = 0; i < (unsigned)work->landings; i++) {
    const Case *item = &work->cases[i % CASES];

    work->pops += plain_land (memcpy (work->scratch, item->plain, size), item->cell, item->colour,
                              work->fates);
  }
}

static void
shoot_all (void *data)
{
  Work *work = data;

  for (int i = 0; i < work->landings; i++)
    work->cases[i % CASES].cell = shoot (&work->cases[i % CASES]);
}

static void
measure (int columns, int rows, int colours, int landings, double target)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree void *scratch = g_malloc (pf_bubble_board_size (columns, rows) + columns * rows);
  g_autofree uint8_t *fates = g_malloc (columns * rows);
  Work work = { .landings = landings, .scratch = scratch, .fates = fates };

  for (Case *item = work.cases; item < work.cases + CASES; item++) {
    item->plain = plain_new (columns, rows);
    plain_scatter (item->plain, random, rows * 7 / 10, 0.8, colours);
    item->board = plain_to_board (item->plain);
    item->aim = g_rand_double_range (random, -70, 70);
    item->colour = g_rand_int_range (random, 1, colours + 1);
  }

  const double paths = bench_time (NULL, shoot_all, &work, RUNS).best;
  const double plain = bench_time (NULL, land_plainly, &work, RUNS).best;
  const int pops = work.pops;
  const double ours = bench_time (NULL, land_ours, &work, RUNS).best;
  g_autofree char *name = g_strdup_printf ("%d landings, %d × %d, %d colours, %d%% pop", landings,
                                           columns, rows, colours, 100 * pops / landings);
  g_autofree char *path_name = g_strdup_printf ("%d shot paths on those boards", landings);

  g_assert_cmpint (work.pops, ==, pops);
  bench_print_ratio (name, ours, "breadth-first search", plain, target);
  bench_print_limit (path_name, paths, 0);
  for (Case *item = work.cases; item < work.cases + CASES; item++) {
    g_free (item->plain);
    g_free (item->board);
  }
}

int
main (void)
{
  bench_print_header ();
  measure (8, 13, 3, 100000, 5);
  measure (8, 13, 8, 100000, 5);
  measure (16, 32, 3, 10000, 2);
  measure (64, 256, 3, 1000, 2);
  return 0;
}
