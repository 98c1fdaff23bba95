#include "fuzz/damage.h"

#include <string.h>

static const char *const NUMBERS[] = {
  "0",          "1",           "2",          "-1",    "0.5",   "1e-9",  "1e-310", "45",
  "255",        "4096",        "16384",      "1e5",   "1e7",   "-1e7",  "1e12",   "268435455",
  "2147483647", "-2147483648", "4294967295", "-1e18", "1e300", "1e308", "-1e308",
};

typedef struct {
  size_t start, length;
} Span;

/* The first run of `characters` after a random place. It is empty if there is none. */
static Span
pick (const GString *text, const char *characters, GRand *chance)
{
  size_t start = g_rand_int_range (chance, 0, (int)text->len);

  start += strcspn (text->str + start, characters);
  while (start > 0 && text->str[start - 1] != '\0' && strchr (characters, text->str[start - 1]))
    start--;
  return (Span){ start, strspn (text->str + start, characters) };
}

static void
replace (GString *text, Span span, const char *with)
{
  g_string_erase (text, (gssize)span.start, (gssize)span.length);
  g_string_insert (text, (gssize)span.start, with);
}

void
fuzz_damage (GString *text, guint32 seed)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (seed);

  if (g_rand_int_range (chance, 0, 4) > 0) {
    const Span number = pick (text, G_CSET_DIGITS "-.", chance);

    replace (text, number, NUMBERS[g_rand_int_range (chance, 0, G_N_ELEMENTS (NUMBERS))]);
    return;
  }

  const Span other = pick (text, G_CSET_a_2_z "_", chance);
  g_autofree char *word = g_strndup (text->str + other.start, other.length);
  replace (text, pick (text, G_CSET_a_2_z "_", chance), word);
}
