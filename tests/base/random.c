#include "base/random.h"

#include "support/support.h"

/* Replays depend on these never changing. */
static void
test_known_sequence (void)
{
  PfRandom random = { 0 };

  g_assert_cmphex (pf_random_next (&random), ==, UINT64_C (0xe220a8397b1dcdaf));
  g_assert_cmphex (pf_random_next (&random), ==, UINT64_C (0x6e789e6aa1b965f4));
}

static void
test_even_spread (void)
{
  PfRandom random = { 7 };
  int counts[10] = { 0 };

  for (int i = 0; i < 100000; i++) {
    const double value = pf_random_between (&random, -5, 5);

    g_assert_true (value >= -5 && value < 5);
    counts[(int)(value + 5)]++;
  }
  for (int i = 0; i < 10; i++)
    g_assert_cmpint (ABS (counts[i] - 10000), <, 400);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/random/sequence", test_known_sequence);
  g_test_add_func ("/random/spread", test_even_spread);
  return g_test_run ();
}
