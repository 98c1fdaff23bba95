#include "bench/bench.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double
bench_now (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int
compare_times (const void *a, const void *b)
{
  const double first = *(const double *)a;
  const double second = *(const double *)b;

  return (first > second) - (first < second);
}

BenchTime
bench_time (BenchWork *prepare, BenchWork *work, void *data, int runs)
{
  g_assert (runs > 0);

  g_autofree double *times = g_new (double, runs);
  for (int run = -1; run < runs; run++) {
    if (prepare)
      prepare (data);
    const double start = bench_now ();
    work (data);
    times[MAX (run, 0)] = bench_now () - start;
  }
  qsort (times, runs, sizeof *times, compare_times);
  return (BenchTime){ times[0], times[runs / 2] };
}

static void
print_row (const char *work, const char *ours, const char *peer, const char *ratio,
           const char *target)
{
  printf ("| %-56s | %10s | %-24s | %6s | %-18s |\n", work, ours, peer, ratio, target);
  fflush (stdout);
}

/* Three significant digits, without an exponent for long times. */
static char *
format_time (double time)
{
  return time >= 100 ? g_strdup_printf ("%.0f ms", time) : g_strdup_printf ("%#.3g ms", time);
}

static const char *
verdict (bool met)
{
  return met ? "met" : "MISSED";
}

void
bench_print_header (void)
{
  print_row ("work", "ours", "peer", "ratio", "target");
  print_row ("---", "---:", "---", "---:", "---");
}

void
bench_print_ratio (const char *work, double ours, const char *peer_name, double peer, double target)
{
  g_autofree char *our_time = format_time (ours);
  g_autofree char *peer_time = format_time (peer);
  g_autofree char *named = g_strdup_printf ("%s, %s", peer_name, peer_time);
  g_autofree char *ratio = g_strdup_printf ("%.2fx", peer / ours);
  g_autofree char *goal = g_strdup_printf ("%gx, %s", target, verdict (peer >= ours * target));

  print_row (work, our_time, named, ratio, target > 0 ? goal : "");
}

void
bench_print_limit (const char *work, double ours, double limit)
{
  g_autofree char *our_time = format_time (ours);
  g_autofree char *goal = g_strdup_printf ("%g ms, %s", limit, verdict (ours < limit));

  print_row (work, our_time, "", "", limit > 0 ? goal : "");
}
