/* Finds the brackets of JSON for a census, and tells their roles from the keys before them. */
#include "formats/bytes.h"
#include "formats/census-tally.h"
#include "formats/json-piece.h"

/* `at` is where a value starts. */
static bool
has_key (const char *at, const char *key)
{
  return pf_json_ends_with_key (at - PF_CENSUS_MARGIN, PF_CENSUS_MARGIN, key);
}

static PfRole
role_of_array (PfTally *tally, const char *at)
{
  const PfRole outer = tally->scope->role;

  switch (pf_array_kind (at - PF_CENSUS_MARGIN, PF_CENSUS_MARGIN)) {
  case PF_ARRAY_CELLS:
    return PF_ROLE_CELLS;
  case PF_ARRAY_OBJECTS:
  case PF_ARRAY_ENTITIES:
    return PF_ROLE_OBJECTS;
  case PF_ARRAY_LEVEL:
    tally->counts = (PfCounts){ 0 };
    break;
  default:
    break;
  }
  if (has_key (at, "\"properties\""))
    return PF_ROLE_PROPERTIES;
  if ((outer == PF_ROLE_MAP || outer == PF_ROLE_LAYER) && has_key (at, "\"layers\""))
    return PF_ROLE_LAYERS;
  return outer == PF_ROLE_LAYER && has_key (at, "\"chunks\"") ? PF_ROLE_CHUNKS : PF_ROLE_OTHER;
}

/* Within properties, each pair of braces with something in it goes one deeper. */
static PfRole
role_of_object (const PfTally *tally, const char *at)
{
  const PfScope *outer = tally->scope;

  if (outer->role == PF_ROLE_OBJECTS)
    return PF_ROLE_OBJECT;
  if (outer->role == PF_ROLE_LAYERS)
    return PF_ROLE_LAYER;
  if (outer->role == PF_ROLE_CHUNKS)
    return PF_ROLE_CHUNK;
  if (outer->role == PF_ROLE_PROPERTIES || outer->properties > 0 || has_key (at, "\"properties\""))
    return at[1 + strspn (at + 1, " \t\r\n")] == '"' ? PF_ROLE_PROPERTY : PF_ROLE_OTHER;
  return outer == tally->scopes ? PF_ROLE_MAP : PF_ROLE_OTHER;
}

static void
read_member (PfScope *scope, const char *value)
{
  if (has_key (value, "\"width\""))
    scope->width = pf_tally_read_side (value);
  else if (has_key (value, "\"height\""))
    scope->height = pf_tally_read_side (value);
  else if (has_key (value, "\"data\""))
    scope->has_cells = value[strspn (value, " \t\r\n")] != 'n';
}

static void
take_mark (PfTally *tally, const char *at)
{
  if (*at == ':')
    read_member (tally->scope, at + 1);
  else if (*at == '[')
    pf_tally_enter (tally, role_of_array (tally, at));
  else if (*at == '{')
    pf_tally_enter (tally, role_of_object (tally, at));
  else
    pf_tally_leave (tally);
}

/* The bytes of a window that are within quotes. */
static uint64_t
find_strings (PfTally *tally, const char *window)
{
  uint64_t escaped = tally->is_escaped;
  uint64_t escapes = pf_window_find (window, '\\', 0) & ~escaped;

  for (tally->is_escaped = false; escapes != 0;) {
    const uint64_t first = escapes & -escapes;

    tally->is_escaped = first << 1 == 0;
    escaped |= first << 1;
    escapes &= ~(first | first << 1);
  }

  /* Each quote flips every bit from its own on. */
  uint64_t within = (pf_window_find (window, '"', 0) & ~escaped) ^ tally->in_string;
#pragma GCC unroll 6
  for (int shift = 1; shift < PF_WINDOW; shift *= 2)
    within ^= within << shift;
  tally->in_string = within >> (PF_WINDOW - 1);
  return within;
}

/* Returns where the next window starts, or the fault. */
static const char *
scan_window (PfTally *tally, const char *window)
{
  enum {
    CURL = '{' ^ '[',
  };
  const uint64_t brackets = pf_window_find (window, '{', CURL) | pf_window_find (window, '}', CURL);

  for (uint64_t left = ~find_strings (tally, window); left != 0;) {
    const PfRole role = tally->scope->role;
    const bool has_size = role == PF_ROLE_LAYER || role == PF_ROLE_CHUNK;
    const uint64_t marks = (brackets | (has_size ? pf_window_find (window, ':', 0) : 0)) & left;
    const uint64_t passed = left & (marks ^ (marks - 1));
    const char *mark = marks != 0 ? window + __builtin_ctzll (marks) : window;

    if (role == PF_ROLE_CELLS)
      pf_tally_add_cells (tally, __builtin_popcountll (pf_window_find (window, ',', 0) & passed));
    if (marks != 0 && tally->fault == NULL)
      take_mark (tally, mark);
    if (tally->fault != NULL)
      return mark;
    left &= ~passed;
  }
  return window + PF_WINDOW;
}

/* Most of a large level is numbers and commas. Passes the whole windows that have nothing else. */
static const char *
scan_cells (PfTally *tally, const char *at, const char *end)
{
  for (const char *stop = "]\"[{"; *stop != '\0'; stop++) {
    const char *found = memchr (at, *stop, end - at);

    end = found != NULL ? found : end;
  }

  const size_t length = (size_t)(end - at) / PF_WINDOW * PF_WINDOW;
  pf_tally_add_cells (tally, pf_count_bytes (at, length, ','));
  return at + length;
}

const char *
pf_census_scan_json (PfTally *tally, const char *at, const char *end)
{
  if (tally->scope->role == PF_ROLE_CELLS && !tally->in_string)
    at = scan_cells (tally, at, end);
  while (at < end && tally->fault == NULL)
    at = scan_window (tally, at);
  return at;
}
