/* The game widget's keys and clock, which need no display. */
#include "support/support.h"
#include "view/keys.h"
#include "view/pace.h"

#include <gdk/gdk.h>

static void
test_a_tap_lasts_one_tick (void)
{
  PfKeys keys = { 0 };

  g_assert_true (pf_keys_press (&keys, GDK_KEY_space, 65));
  pf_keys_release (&keys, 65);
  g_assert_cmpuint (pf_keys_take (&keys).buttons, ==, PF_BUTTON_JUMP);
  g_assert_cmpuint (pf_keys_take (&keys).buttons, ==, 0);
  g_assert_false (pf_keys_press (&keys, GDK_KEY_Escape, 9));
}

static void
test_keys_go_by_place (void)
{
  PfKeys keys = { 0 };

  /* On a French keyboard, Q is where A is. */
  for (int repeat = 0; repeat < 50; repeat++)
    pf_keys_press (&keys, GDK_KEY_q, 38);
  pf_keys_press (&keys, GDK_KEY_Left, 113);
  pf_keys_take (&keys);
  pf_keys_release (&keys, 38);
  g_assert_cmpuint (pf_keys_take (&keys).buttons, ==, PF_BUTTON_LEFT);
  pf_keys_release (&keys, 113);
  g_assert_cmpuint (pf_keys_take (&keys).buttons, ==, 0);
}

static void
test_ticks_do_not_depend_on_the_display (void)
{
  for (int display = 24; display <= 240; display += 17) {
    PfPace pace = { 0 };
    int ticks = 0;

    for (int64_t frame = 0; frame <= 10 * display; frame++) {
      ticks += pf_pace_advance (&pace, 1 + frame * G_USEC_PER_SEC / display, 60);
      g_assert_cmpfloat_with_epsilon (ticks + pf_pace_blend (&pace), 60.0 * (double)frame / display,
                                      1e-3);
    }
    g_assert_cmpint (ticks, ==, 600);
    g_assert_cmpint (pf_pace_advance (&pace, G_TIME_SPAN_HOUR, 60), ==, 15);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/input/tap", test_a_tap_lasts_one_tick);
  g_test_add_func ("/input/place", test_keys_go_by_place);
  g_test_add_func ("/input/pace", test_ticks_do_not_depend_on_the_display);
  return g_test_run ();
}
