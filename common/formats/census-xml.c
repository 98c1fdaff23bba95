/* Finds the tags of XML for a census, and tells their roles from their names. */
#include "formats/bytes.h"
#include "formats/census-tally.h"

/* `at` is after the bracket. */
static inline bool
is_tag (const char *at, const char *name)
{
  const size_t length = strlen (name);

  return memcmp (at, name, length) == 0
         && (g_ascii_isspace (at[length]) || at[length] == '/' || at[length] == '>');
}

/* Where the value starts, or an empty text. */
static const char *
find_attribute (const char *tag, const char *name)
{
  for (const char *at = tag + strcspn (tag, " \t\r\n<>");;) {
    const char *key = at + strspn (at, " \t\r\n");
    const char *quote = key + strcspn (key, "\"'<>");

    if (*quote != '"' && *quote != '\'')
      return "";
    if (strcspn (key, "= \t\r\n\"'") == strlen (name) && g_str_has_prefix (key, name))
      return quote + 1;
    at = quote + 1 + strcspn (quote + 1, *quote == '"' ? "\"<" : "'<");
    if (*at++ != *quote)
      return "";
  }
}

static void
enter_sized (PfTally *tally, PfRole role, const char *tag, bool has_cells)
{
  pf_tally_enter (tally, role);
  tally->scope->width = pf_tally_read_side (find_attribute (tag, "width"));
  tally->scope->height = pf_tally_read_side (find_attribute (tag, "height"));
  tally->scope->has_cells = has_cells;
}

static PfRole
role_of (const char *tag, PfRole outer)
{
  if (is_tag (tag, "object"))
    return PF_ROLE_OBJECT;
  if (is_tag (tag, "property") || (outer == PF_ROLE_PROPERTY && is_tag (tag, "item")))
    return PF_ROLE_PROPERTY;
  if (outer == PF_ROLE_LAYER && is_tag (tag, "data"))
    return PF_ROLE_CELLS;
  if ((outer == PF_ROLE_MAP || outer == PF_ROLE_LAYER)
      && (is_tag (tag, "group") || is_tag (tag, "layer") || is_tag (tag, "objectgroup")
          || is_tag (tag, "imagelayer")))
    return PF_ROLE_LAYER;
  return PF_ROLE_OTHER;
}

static bool
holds_cells (const PfTally *tally)
{
  return tally->scope->role == PF_ROLE_CELLS || tally->scope->role == PF_ROLE_CHUNK;
}

static void
start_element (PfTally *tally, const char *tag)
{
  const PfRole role = holds_cells (tally) ? PF_ROLE_OTHER : role_of (tag, tally->scope->role);

  if (holds_cells (tally) && is_tag (tag, "tile")) {
    pf_tally_add_cells (tally, 1);
    pf_tally_enter (tally, role);
  } else if (tally->scope->role == PF_ROLE_CELLS && is_tag (tag, "chunk")) {
    enter_sized (tally, PF_ROLE_CHUNK, tag, tally->is_infinite);
  } else if (role == PF_ROLE_LAYER && is_tag (tag, "layer")) {
    enter_sized (tally, role, tag, !tally->is_infinite);
  } else if (tally->scope == tally->scopes && is_tag (tag, "map")) {
    const char flag = find_attribute (tag, "infinite")[0];

    tally->is_infinite = flag != '\0' && flag != '0';
    pf_tally_enter (tally, PF_ROLE_MAP);
  } else {
    pf_tally_enter (tally, role);
  }
}

/* A "/>" in a text ends an element too soon, which can only make the counts lower. A bracket with
 * no name after it, as in a conflict marker, starts nothing. */
static void
take_bracket (PfTally *tally, const char *at)
{
  if (tally->awaited != NULL) {
    const size_t length = strlen (tally->awaited);

    if (memcmp (at + 1 - length, tally->awaited, length) == 0)
      tally->awaited = NULL;
  } else if (*at == '>' ? at[-1] == '/' : at[1] == '/') {
    pf_tally_leave (tally);
  } else if (*at == '>') {
    return;
  } else if (at[1] == '?') {
    tally->awaited = "?>";
  } else if (at[1] == '!') {
    tally->awaited = at[2] == '-' ? "-->" : at[2] == '[' ? "]]>" : NULL;
  } else if (at[1] != '<' && at[1] > ' ') {
    start_element (tally, at + 1);
  }
}

const char *
pf_census_scan_xml (PfTally *tally, const char *at, const char *end)
{
  for (; at < end; at += PF_WINDOW) {
    uint64_t commas = pf_window_find (at, ',', 0);

    for (uint64_t marks = pf_window_find (at, '>', '<' ^ '>');; marks &= marks - 1) {
      const uint64_t passed = commas & (marks ^ (marks - 1));
      const char *mark = marks != 0 ? at + __builtin_ctzll (marks) : at;

      if (passed != 0 && holds_cells (tally) && tally->awaited == NULL)
        pf_tally_add_cells (tally, __builtin_popcountll (passed));
      if (marks != 0 && tally->fault == NULL)
        take_bracket (tally, mark);
      if (tally->fault != NULL)
        return mark;
      if (marks == 0)
        break;
      commas &= ~passed;
    }
  }
  return at;
}
