#include "base/shared.h"
#include "support/support.h"

typedef struct {
  int number;
  const char *name;
  PF_LIST_OF (char) words;
} Note;

static const size_t REFERENCES[] = { offsetof (Note, name), offsetof (Note, words) };
static const PfSharedType TYPE = PF_SHARED_TYPE (Note, REFERENCES);

static void
test_a_sole_holder_edits_in_place (void)
{
  pf_auto const Note *note = pf_shared_new (&TYPE);
  const Note *before = note;

  pf_unref (pf_ref (note));
  g_assert_true (pf_edit (&note) == before);
}

static void
test_a_copy_shares_what_did_not_change (void)
{
  pf_auto const Note *old = pf_shared_new (&TYPE);
  pf_text_set (&pf_edit (&old)->name, "kept");

  pf_auto const Note *next = pf_ref (old);
  pf_edit (&next)->number = 7;
  g_assert_cmpint (old->number, ==, 0);
  g_assert_true (next->name == old->name);

  pf_take (&old, NULL);
  pf_set (&next, next);
  g_assert_cmpstr (next->name, ==, "kept");
}

static void
change_both (Note *note, GString *letters)
{
  const int place = g_test_rand_int_range (0, (int)letters->len + 1);
  const char letter = (char)g_test_rand_int_range ('a', 'z');
  const int choice = place < (int)letters->len ? g_test_rand_int_range (0, 4) : 0;

  if (choice < 2) {
    pf_list_insert (&note->words, place, pf_text_new_length (&letter, 1));
    g_string_insert_c (letters, place, letter);
  } else if (choice == 2) {
    pf_take (pf_list_slot (&note->words, place), pf_text_new_length (&letter, 1));
    letters->str[place] = letter;
  } else {
    pf_list_remove (&note->words, place);
    g_string_erase (letters, place, 1);
  }
}

static void
test_snapshots_of_a_list_never_change (void)
{
  pf_auto const Note *note = pf_shared_new (&TYPE);
  g_autoptr (GString) letters = g_string_new (NULL);
  const Note *snapshots[100];
  char *expected[G_N_ELEMENTS (snapshots)];

  for (size_t i = 0; i < G_N_ELEMENTS (snapshots); i++) {
    for (int changes = g_test_rand_int_range (0, 5); changes > 0; changes--)
      change_both (pf_edit (&note), letters);
    snapshots[i] = pf_ref (note);
    expected[i] = g_strdup (letters->str);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (snapshots); i++) {
    g_string_truncate (letters, 0);
    PF_FOREACH (word, snapshots[i]->words)
      g_string_append (letters, word);
    g_assert_cmpstr (letters->str, ==, expected[i]);
    pf_unref (snapshots[i]);
    g_free (expected[i]);
  }
}

static void *
edit_copies (void *original)
{
  for (int i = 0; i < 20000; i++) {
    pf_auto const Note *copy = pf_ref ((const Note *)original);

    pf_list_append (&pf_edit (&copy)->words, pf_ref (copy->words.items[0]));
    g_assert_cmpuint (copy->words.length, ==, 2);
  }
  return NULL;
}

static void
test_threads_edit_their_own_copies (void)
{
  pf_auto const Note *note = pf_shared_new (&TYPE);
  Note *original = pf_edit (&note);

  pf_list_append (&original->words, pf_text_new ("word"));
  GThread *other = g_thread_new ("other", edit_copies, original);
  edit_copies (original);
  g_thread_join (other);
  g_assert_true (pf_edit (&note) == original);
  g_assert_cmpuint (note->words.length, ==, 1);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/shared/a-sole-holder-edits-in-place", test_a_sole_holder_edits_in_place);
  g_test_add_func ("/shared/a-copy-shares-what-did-not-change",
                   test_a_copy_shares_what_did_not_change);
  g_test_add_func ("/shared/snapshots-of-a-list-never-change",
                   test_snapshots_of_a_list_never_change);
  g_test_add_func ("/shared/threads-edit-their-own-copies", test_threads_edit_their_own_copies);
  return g_test_run ();
}
