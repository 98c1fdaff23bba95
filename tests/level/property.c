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

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/property/the-exact-name-is-preferred", test_the_exact_name_is_preferred);
  g_test_add_func ("/property/strings-stand-for-numbers-and-truth",
                   test_strings_stand_for_numbers_and_truth);
  g_test_add_func ("/property/mapping-copies-only-what-changes",
                   test_mapping_copies_only_what_changes);
  return g_test_run ();
}
