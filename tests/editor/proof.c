/* The worker that lints and searches after each edit, and stores wins. */
#include "model/proof.h"

#include "mechanics/course.h"
#include "support/support.h"

static const PfLevel *
room (void)
{
  return COURSE ("#######", "#     #", "#P   G#", "#######");
}

static const PfLevel *
with_wall (const PfLevel *level, int height)
{
  const PfLevel *edited = pf_ref (level);

  pf_grid_fill (&pf_level_edit_layer (pf_edit (&edited), COURSE_TILES)->cells,
                (PfRect){ 3, 3 - height, 1, height }, course_gid ('#'));
  return edited;
}

/* Nothing is then left to wake the program. */
static void
settle (const EdProof *proof)
{
  while (proof->timer != 0 || proof->working != NULL)
    g_main_context_iteration (NULL, true);
  g_assert_false (g_main_context_pending (NULL));
}

static void
test_follows_edits (void)
{
  pf_auto const PfLevel *open = room ();
  pf_auto const PfLevel *closed = with_wall (open, 2);
  g_autoptr (EdProof) proof = ed_proof_new ();

  ed_proof_follow (proof, open, NULL);
  settle (proof);
  g_assert_cmpint (ed_proof_current (proof)->verdict, ==, PF_VERDICT_WON);
  g_assert_cmpint (ed_proof_count_problems (proof), ==, 0);

  ed_proof_follow (proof, closed, NULL);
  g_assert_null (ed_proof_current (proof));
  g_assert_nonnull (proof->solution);
  settle (proof);
  g_assert_cmpint (ed_proof_current (proof)->verdict, ==, PF_VERDICT_NO_ROUTE);
  g_assert_false (ed_proof_current (proof)->provisional);
  g_assert_cmpint (ed_proof_count_problems (proof), ==, 1);

  ed_proof_follow (proof, closed, NULL);
  g_assert_cmpuint (proof->timer, ==, 0);
}

static void
test_unplayable_level (void)
{
  pf_auto const PfLevel *playable = room ();
  pf_auto const PfLevel *empty = COURSE ("G");
  g_autoptr (EdProof) proof = ed_proof_new ();

  ed_proof_follow (proof, playable, NULL);
  settle (proof);
  ed_proof_follow (proof, empty, NULL);
  settle (proof);
  g_assert_nonnull (proof->review.problem);
  g_assert_null (proof->solution);
}

static void
wait_until_working (const EdProof *proof)
{
  while (proof->timer != 0)
    g_main_context_iteration (NULL, true);
}

static void
test_edits_interrupt_the_search (void)
{
  pf_auto const PfLevel *open = room ();
  g_autoptr (EdProof) proof = ed_proof_new ();

  for (int edit = 1; edit <= 8; edit++) {
    pf_auto const PfLevel *level = with_wall (open, edit % 3);

    ed_proof_follow (proof, level, NULL);
    wait_until_working (proof);
    g_usleep (g_test_rand_int_range (0, 5000));
  }
  ed_proof_follow (proof, open, NULL);
  settle (proof);
  g_assert_cmpint (ed_proof_current (proof)->verdict, ==, PF_VERDICT_WON);
}

static void
test_rests_and_is_released (void)
{
  pf_auto const PfLevel *open = room ();
  pf_auto const PfLevel *closed = with_wall (open, 2);
  EdProof *proof = ed_proof_new ();

  ed_proof_follow (proof, open, NULL);
  wait_until_working (proof);
  ed_proof_rest (proof);
  settle (proof);
  g_assert_null (proof->solution);
  ed_proof_follow (proof, open, NULL);
  settle (proof);
  g_assert_nonnull (ed_proof_current (proof));

  ed_proof_follow (proof, closed, NULL);
  wait_until_working (proof);

  GWeakRef alive;
  g_weak_ref_init (&alive, proof);
  ed_proof_release (proof);
  while ((proof = g_weak_ref_get (&alive)) != NULL) {
    g_assert_true (proof->solved == open);
    g_object_unref (proof);
    g_main_context_iteration (NULL, false);
  }
  g_weak_ref_clear (&alive);
}

static void
test_stored_win (void)
{
  pf_auto const PfLevel *open = room ();
  pf_auto const PfLevel *hurdle = with_wall (open, 1);
  g_autofree char *path = support_scratch ("room.tmj");
  g_autofree char *replay_path = pf_replay_path_for (path);
  g_autoptr (PfReplay) idle = pf_replay_new (1);
  g_autoptr (PfReplay) walk = pf_replay_new (1);
  g_autoptr (EdProof) proof = ed_proof_new ();

  pf_replay_add (walk, (PfInput){ .buttons = PF_BUTTON_RIGHT }, 60);
  ed_proof_follow (proof, open, path);
  ed_proof_store (proof, idle);
  settle (proof);
  g_assert_false (g_file_test (replay_path, G_FILE_TEST_EXISTS));

  ed_proof_store (proof, walk);
  settle (proof);
  g_assert_nonnull (proof->review.stored);
  g_assert_null (proof->review.stored_fault);

  ed_proof_follow (proof, hurdle, path);
  settle (proof);
  g_assert_true (g_str_has_prefix (proof->review.stored_fault, "The stored replay no longer wins"));
  g_assert_cmpint (ed_proof_count_problems (proof), ==, 1);

  ed_proof_store (proof, ed_proof_current (proof)->replay);
  settle (proof);
  g_assert_cmpint (ed_proof_count_problems (proof), ==, 0);

  g_assert_true (g_file_set_contents (replay_path, "{", -1, NULL));
  ed_proof_follow (proof, open, path);
  settle (proof);
  g_assert_null (proof->review.stored);
  g_assert_nonnull (proof->review.stored_fault);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/proof/follows-edits", test_follows_edits);
  g_test_add_func ("/proof/unplayable", test_unplayable_level);
  g_test_add_func ("/proof/interrupted", test_edits_interrupt_the_search);
  g_test_add_func ("/proof/rests-and-is-released", test_rests_and_is_released);
  g_test_add_func ("/proof/stored-win", test_stored_win);
  return g_test_run ();
}
