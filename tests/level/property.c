#include "level/property.h"
#include "support/support.h"

static PfProperty *
string_new (const char *name, const char *text)
{
  PfProperty *property = pf_property_new (name, PF_PROPERTY_STRING);

  pf_text_set (&property->text, text);
  return property;
}

static void
test_the_exact_name_is_preferred (void)
{
  PfProperties properties = { 0 };

  pf_properties_put (&properties, string_new ("Game", "first"));
  pf_properties_put (&properties, string_new ("game", "second"));
  pf_properties_put (&properties, string_new ("game", "third"));
  g_assert_cmpuint (properties.length, ==, 2);
  g_assert_cmpstr (pf_properties_find (properties, "game")->text, ==, "third");

  pf_properties_remove (&properties, "GAME");
  pf_properties_remove (&properties, "game");
  g_assert_cmpstr (pf_properties_find (properties, "game")->text, ==, "first");
  g_assert_null (pf_properties_find (properties, "games"));
  pf_list_clear (&properties);
}

static void
test_strings_stand_for_numbers_and_truth (void)
{
  static const struct {
    const char *text;
    bool is_number, is_true;
  } CASES[] = {
    { "1", true, true },     { "2.5", true, false },  { "TRUE", false, true },
    { "1px", false, false }, { "nan", false, false }, { "", false, false },
    { NULL, false, false },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    pf_auto const PfProperty *property = string_new ("setting", CASES[i].text);
    double number = 0;

    g_assert_cmpint (pf_property_number (property, &number), ==, CASES[i].is_number);
    g_assert_cmpint (pf_property_is_true (property), ==, CASES[i].is_true);
  }
  g_assert_false (pf_property_is_true (NULL));
}

static const PfProperty *
rename_old (const PfProperty *property, void *text)
{
  return pf_text_matches (property->text, "old") ? string_new (property->name, text) : NULL;
}

static void
test_mapping_copies_only_what_changes (void)
{
  PfProperty *list = pf_property_new ("list", PF_PROPERTY_LIST);
  PfProperties old = { 0 };
  PfProperties next = { 0 };
  char text[] = "new";

  pf_list_append (&list->members, string_new (NULL, "old"));
  pf_properties_put (&old, string_new ("other", "kept"));
  pf_properties_put (&old, list);
  pf_list_set (&next, old);

  g_assert_true (pf_properties_map (&next, rename_old, text));
  g_assert_cmpstr (next.items[1]->members.items[0]->text, ==, "new");
  g_assert_cmpstr (old.items[1]->members.items[0]->text, ==, "old");
  g_assert_true (old.items[0] == next.items[0]);

  pf_list_set (&old, next);
  g_assert_false (pf_properties_map (&next, rename_old, text));
  g_assert_true (old.items == next.items);
  pf_list_clear (&old);
  pf_list_clear (&next);
}

/* So few names that most are there several times, and in several spellings. */
static char *
random_name (void)
{
  char *name = g_malloc0 (4);

  for (int i = g_test_rand_int_range (0, 3); i >= 0; i--)
    name[i] = "aAbBzZ_"[g_test_rand_int_range (0, 7)];
  return name;
}

static const PfProperty *
find_plainly (PfProperties properties, const char *name)
{
  PF_FOREACH (property, properties)
    if (g_strcmp0 (property->name, name) == 0)
      return property;
  PF_FOREACH (property, properties)
    if (pf_text_matches (property->name, name))
      return property;
  return NULL;
}

static void
change_at_random (PfProperties *properties)
{
  g_autofree char *name = random_name ();
  const int choice = properties->length > 0 ? g_test_rand_int_range (0, 8) : 0;
  const size_t place = g_test_rand_int_range (0, MAX ((int)properties->length, 1));

  if (choice < 5)
    pf_list_insert (properties, place, string_new (choice < 4 ? name : NULL, NULL));
  else if (choice == 5)
    pf_text_set (&pf_list_edit (properties, place)->name, name);
  else if (choice == 6)
    pf_properties_put (properties, string_new (name, NULL));
  else
    pf_list_remove (properties, place);
}

static void
test_long_lists_are_searched_like_short_ones (void)
{
  PfProperties lists[2] = { 0 };

  for (int round = 0; round < 400; round++) {
    if (round % 5 == 0)
      pf_list_set (&lists[1], lists[0]);
    change_at_random (&lists[0]);
    for (int i = 0; i < 200; i++) {
      g_autofree char *name = random_name ();

      g_assert_true (pf_properties_find (lists[i % 2], name) == find_plainly (lists[i % 2], name));
    }
  }
  g_assert_cmpuint (lists[0].length, >, PF_LONG_LIST);
  pf_list_clear (&lists[0]);
  pf_list_clear (&lists[1]);
}

static void *
find_each (void *data)
{
  const PfProperties *properties = data;

  PF_FOREACH (property, *properties)
    g_assert_true (pf_properties_find (*properties, property->name) == property);
  return NULL;
}

static void
test_threads_share_a_long_list (void)
{
  PfProperties properties = { 0 };
  GThread *threads[4];

  for (int i = 0; i < 5000; i++) {
    g_autofree char *name = g_strdup_printf ("%d", i);

    pf_list_append (&properties, string_new (name, NULL));
  }
  for (size_t i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new (NULL, find_each, &properties);
  for (size_t i = 0; i < G_N_ELEMENTS (threads); i++)
    g_thread_join (threads[i]);
  pf_list_clear (&properties);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/property/the-exact-name-is-preferred", test_the_exact_name_is_preferred);
  g_test_add_func ("/property/strings-stand-for-numbers-and-truth",
                   test_strings_stand_for_numbers_and_truth);
  g_test_add_func ("/property/mapping-copies-only-what-changes",
                   test_mapping_copies_only_what_changes);
  g_test_add_func ("/property/long-lists", test_long_lists_are_searched_like_short_ones);
  g_test_add_func ("/property/threads", test_threads_share_a_long_list);
  return g_test_run ();
}
