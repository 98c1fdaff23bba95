#include "base/pool.h"

#include "support/support.h"

enum {
  CAPACITY = 13,
};

static PfPool *
pool_new (void)
{
  return pf_pool_init (g_malloc (pf_pool_size (CAPACITY, sizeof (int))), CAPACITY, sizeof (int));
}

static void
test_full_pool_refuses (void)
{
  g_autofree PfPool *pool = pool_new ();

  g_assert_null (pf_pool_get (pool, (PfHandle){ 0 }));
  for (int i = 0; i < CAPACITY; i++)
    g_assert_nonnull (pf_pool_get (pool, pf_pool_take (pool)));

  const PfHandle refused = pf_pool_take (pool);
  g_assert_null (pf_pool_get (pool, refused));
  g_assert_false (pf_pool_release (pool, refused));
  g_assert_cmpuint (pf_pool_count (pool), ==, CAPACITY);
}

/* Every handle ever given out is remembered, and must be live exactly until it is released. */
static void
test_agrees_with_a_list (void)
{
  g_autofree PfPool *pool = pool_new ();
  PfHandle handles[1000];
  bool live[G_N_ELEMENTS (handles)] = { false };
  int taken = 0;
  unsigned count = 0;

  while (taken < (int)G_N_ELEMENTS (handles)) {
    if (count < CAPACITY && (count == 0 || g_test_rand_bit ())) {
      handles[taken] = pf_pool_take (pool);

      int *item = pf_pool_get (pool, handles[taken]);
      g_assert_cmpint (*item, ==, 0);
      *item = taken;
      live[taken++] = true;
      count++;
    } else {
      const int victim =
          *(int *)pf_pool_get (pool, pf_pool_nth (pool, g_test_rand_int_range (0, (int)count)));

      g_assert_true (pf_pool_release (pool, handles[victim]));
      g_assert_false (pf_pool_release (pool, handles[victim]));
      live[victim] = false;
      count--;
    }

    g_autofree PfPool *copy = g_memdup2 (pool, pf_pool_size (CAPACITY, sizeof (int)));
    g_assert_cmpuint (pf_pool_count (copy), ==, count);
    for (int i = 0; i < taken; i++) {
      const int *item = pf_pool_get (copy, handles[i]);
      g_assert_cmpint (item != NULL ? *item : -1, ==, live[i] ? i : -1);
    }
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/pool/full", test_full_pool_refuses);
  g_test_add_func ("/pool/list", test_agrees_with_a_list);
  return g_test_run ();
}
