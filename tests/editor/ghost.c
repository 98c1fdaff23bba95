/* The last run, played again on the level as it is edited. */
#include "ui/ghost.h"

#include "mechanics/course.h"
#include "support/support.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EdGhost, ed_ghost_clear)

static void
play (EdGhost *ghost, const PfLevel *level, const PfPoint *place, int ticks)
{
  g_assert_true (ed_ghost_start (ghost, level, true, place, NULL));
  for (int i = 0; i < ticks; i++)
    pf_timeline_step (ghost->timeline, (PfInput){ .buttons = PF_BUTTON_RIGHT });
}

static void
test_rerun_goes_on_after_a_deadline (void)
{
  pf_auto const PfLevel *level = COURSE ("P      #", "########");
  g_auto (EdGhost) ghost = { 0 };
  int calls = 1;

  play (&ghost, level, &(PfPoint){ 140, 40 }, 1000);
  while (!ed_ghost_rerun (&ghost, level, 0)->finished)
    calls++;
  g_assert_cmpint (calls, >, 10);
  g_assert_cmpint (pf_trail_ticks (ghost.rerun.trail), ==, 1000);
  g_assert_cmpfloat (pf_trail_point (ghost.rerun.trail, 0).x, ==, 140);
  g_assert_cmpint (ghost.rerun.change.parting, ==, -1);
}

static void
test_unplayable_edit_loses_nothing (void)
{
  pf_auto const PfLevel *level = COURSE ("P      #", "########");
  pf_auto const PfLevel *deserted = COURSE ("       #", "########");
  g_autoptr (GError) error = NULL;
  g_auto (EdGhost) ghost = { 0 };

  play (&ghost, level, NULL, 20);
  g_assert_null (ed_ghost_rerun (&ghost, deserted, G_MAXINT64)->trail);
  g_assert_false (ed_ghost_start (&ghost, deserted, true, NULL, NULL));
  g_assert_null (ed_ghost_prepare (&ghost, deserted, &error));
  g_assert_nonnull (error);
  g_assert_cmpint (pf_timeline_tick (ghost.timeline), ==, 20);
  g_assert_cmpint (pf_trail_ticks (ed_ghost_rerun (&ghost, level, G_MAXINT64)->trail), ==, 20);
}

static void
test_a_large_level_is_followed_on_a_worker (void)
{
  pf_auto const PfLevel *level = COURSE ("P      #", "########");
  pf_auto const PfLevel *walled = COURSE ("P  #   #", "########");
  g_auto (EdGhost) ghost = { 0 };

  pf_edit (&walled)->width = pf_edit (&walled)->height = 2000;
  play (&ghost, level, NULL, 100);
  g_assert_cmpint (ed_ghost_rerun (&ghost, level, G_MAXINT64)->change.parting, ==, -1);
  g_assert_true (ed_ghost_rerun (&ghost, walled, G_MAXINT64)->level == level);
  while (ghost.rehearsal != NULL)
    ed_ghost_rerun (&ghost, walled, G_MAXINT64);
  g_assert_true (ghost.rerun.level == walled && ghost.rerun.finished);
  g_assert_cmpint (ghost.rerun.change.parting, >, 0);
}

static bool
trail_holds_on (EdGhost *ghost, const PfLevel *level)
{
  ed_ghost_rerun (ghost, level, G_MAXINT64);
  while (ed_ghost_is_busy (ghost))
    g_thread_yield ();
  return ed_ghost_trail_holds (ghost, level, G_MAXINT64);
}

static void
test_a_trail_holds_after_an_edit_out_of_its_way (void)
{
  pf_auto const PfLevel *level = COURSE ("P      # ", "#########");
  pf_auto const PfLevel *beyond = COURSE ("P      ##", "#########");
  pf_auto const PfLevel *walled = COURSE ("P  #   ##", "#########");
  g_auto (EdGhost) ghost = { 0 };

  pf_edit (&beyond)->width = pf_edit (&beyond)->height = 2000;
  pf_edit (&walled)->width = pf_edit (&walled)->height = 2000;
  play (&ghost, level, NULL, 100);
  ed_ghost_rerun (&ghost, level, G_MAXINT64);
  g_assert_true (trail_holds_on (&ghost, beyond));
  g_assert_false (trail_holds_on (&ghost, walled));
}

static void
test_another_level_leaves_no_trail (void)
{
  pf_auto const PfLevel *level = COURSE ("P", "#");
  g_auto (EdGhost) ghost = { 0 };

  g_assert_false (ed_ghost_fits (&ghost, level));
  play (&ghost, level, NULL, 1);
  g_assert_true (ed_ghost_fits (&ghost, level));
  g_assert_true (ed_ghost_start (&ghost, level, false, NULL, NULL));
  g_assert_false (ed_ghost_fits (&ghost, level));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/ghost/deadline", test_rerun_goes_on_after_a_deadline);
  g_test_add_func ("/ghost/unplayable", test_unplayable_edit_loses_nothing);
  g_test_add_func ("/ghost/another-level", test_another_level_leaves_no_trail);
  g_test_add_func ("/ghost/a-large-level-is-followed-on-a-worker",
                   test_a_large_level_is_followed_on_a_worker);
  g_test_add_func ("/ghost/a-trail-holds-after-an-edit-out-of-its-way",
                   test_a_trail_holds_after_an_edit_out_of_its_way);
  return g_test_run ();
}
