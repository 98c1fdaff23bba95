#include "formats/json.h"

#include <glib/gi18n-lib.h>
#include <json.h>
#include <math.h>
#include <string.h>

/* json-c is handed this text, with a number after it, in place of a scanned array. No file can
 * hold it: it stands where the file's own text has been checked to be UTF-8. */
static const char CELLS_MARK = '\xff';

enum {
  /* An array that turns out to hold something other than gids is left to json-c up to here. */
  LONGEST_OTHER_ARRAY = 1 << 20,
};

typedef struct {
  PfTree *tree;
  PfSource *source;
  size_t used;      /* of the source's pending bytes */
  GString *text;    /* for json-c, with the same lines as the file */
  size_t checked;   /* how much of that is known to be UTF-8 */
  GPtrArray *cells; /* the scanned arrays */
} Parser;

static size_t
count_lines (const char *text, size_t length)
{
  size_t count = 0;

  for (const char *at = text; (at = memchr (at, '\n', text + length - at)) != NULL; at++)
    count++;
  return count;
}

static void
fail_at (Parser *parser, size_t offset, const char *cause)
{
  const GString *text = parser->text;

  pf_tree_fail_syntax (parser->tree, (int)count_lines (text->str, offset) + 1, text->str + offset,
                       text->len - offset, cause);
}

static void
check_encoding (Parser *parser)
{
  const GString *text = parser->text;
  const char *bad = NULL;

  if (!g_utf8_validate_len (text->str + parser->checked, text->len - parser->checked, &bad))
    fail_at (parser, bad - text->str, _ ("the text is not UTF-8; save the file as UTF-8"));
  parser->checked = text->len;
}

static bool
refill (Parser *parser)
{
  g_string_erase (parser->source->pending, 0, (gssize)parser->used);
  parser->used = 0;
  return pf_source_read (parser->source);
}

/* Steps `length` back over spaces and `token`, if the text ends so. */
static bool
strip_token (const char *text, size_t *length, const char *token)
{
  const size_t size = strlen (token);

  while (*length > 0 && g_ascii_isspace (text[*length - 1]))
    (*length)--;
  if (*length < size || memcmp (text + *length - size, token, size) != 0)
    return false;
  *length -= size;
  return true;
}

/* Within a string, the key's quotes would have backslashes, so no state is needed to tell. */
static bool
ends_with_data_key (const GString *text)
{
  size_t length = text->len;

  return strip_token (text->str, &length, ":") && strip_token (text->str, &length, "\"data\"");
}

/* Scans gids from after an opening bracket. True if that used the closing bracket up. */
static bool
scan_array (Parser *parser, PfCells *cells, size_t *lines)
{
  GString *pending = parser->source->pending;

  do {
    char *start = pending->str + parser->used;
    char *bracket = memchr (start, ']', pending->len - parser->used);
    const size_t length = (bracket != NULL ? bracket + 1 : pending->str + pending->len) - start;

    if (bracket != NULL)
      *bracket = ',';

    const size_t scanned = pf_cells_scan (cells, start, length);
    *lines += count_lines (start, scanned);
    parser->used += scanned;
    if (bracket != NULL) {
      *bracket = ']';
      return scanned == length;
    }
    if (memchr (start + scanned, ',', length - scanned) != NULL)
      return false;
  } while (refill (parser));
  return false;
}

static void
lift_array (Parser *parser)
{
  PfCells *cells = pf_tree_new_cells (parser->tree);
  size_t lines = 0;
  const bool is_whole = scan_array (parser, cells, &lines);
  const size_t count = pf_cells_count (cells);

  check_encoding (parser);
  if (is_whole) {
    g_string_append_printf (parser->text, "\"%c%u\"", CELLS_MARK, parser->cells->len);
    g_ptr_array_add (parser->cells, cells);
    parser->checked = parser->text->len;
  } else if (count <= LONGEST_OTHER_ARRAY) {
    pf_cells_print_all (g_string_append_c (parser->text, '['), cells);
  }
  for (; lines > 0; lines--)
    g_string_append_c (parser->text, '\n');
  if (is_whole || count <= LONGEST_OTHER_ARRAY)
    return;

  const char *rest = parser->source->pending->str + parser->used;
  const size_t spaces = strspn (rest, " \t\r\n");
  const size_t offset = parser->text->len + spaces;

  g_string_append (parser->text, rest);
  fail_at (parser, offset, pf_cells_complaint (cells));
}

static void
gather (Parser *parser, bool lifts_cells)
{
  const GString *pending = parser->source->pending;

  if (g_str_has_prefix (pending->str, "\xef\xbb\xbf"))
    parser->used = 3;
  while ((parser->used < pending->len || refill (parser)) && pf_tree_check (parser->tree, NULL)) {
    const char *start = pending->str + parser->used;
    const size_t left = pending->len - parser->used;
    const char *bracket = lifts_cells ? memchr (start, '[', left) : NULL;
    const size_t length = bracket != NULL ? (size_t)(bracket - start) : left;

    g_string_append_len (parser->text, start, (gssize)length);
    parser->used += length + (bracket != NULL);
    if (bracket != NULL && ends_with_data_key (parser->text))
      lift_array (parser);
    else if (bracket != NULL)
      g_string_append_c (parser->text, '[');
  }
  check_encoding (parser);
}

static void
convert_text (Parser *parser, json_object *value, PfNode *node)
{
  const char *text = json_object_get_string (value);
  const size_t length = json_object_get_string_len (value);

  if (text[0] == CELLS_MARK) {
    node->kind = PF_NODE_CELLS;
    node->cells = parser->cells->pdata[g_ascii_strtoull (text + 1, NULL, 10)];
    return;
  }
  node->kind = PF_NODE_TEXT;
  node->text = pf_tree_copy_text (parser->tree, text, length);
  if (strlen (text) != length)
    pf_node_fail (node, _ ("a text cannot hold the character \\u0000"));
}

static PfNode *
convert (Parser *parser, json_object *value, PfNode *parent, PfNode *previous, const char *name)
{
  PfNode *node = pf_tree_add (parser->tree, parent, previous, PF_NODE_NULL, name);
  PfNode *last = NULL;

  switch (json_object_get_type (value)) {
  case json_type_null:
    break;
  case json_type_boolean:
    node->kind = PF_NODE_FLAG;
    node->flag = json_object_get_boolean (value);
    break;
  case json_type_int:
    node->kind = PF_NODE_INTEGER;
    node->integer = json_object_get_int64 (value);
    if (node->integer < INT64_MAX || json_object_get_uint64 (value) == INT64_MAX)
      break;
    G_GNUC_FALLTHROUGH;
  case json_type_double:
    node->kind = PF_NODE_NUMBER;
    node->number = json_object_get_double (value);
    if (!isfinite (node->number))
      pf_node_fail (node, _ ("the number is not finite"));
    break;
  case json_type_string:
    convert_text (parser, value, node);
    break;
  case json_type_array:
    node->kind = PF_NODE_ARRAY;
    for (size_t i = 0, count = json_object_array_length (value); i < count; i++)
      last = convert (parser, json_object_array_get_idx (value, i), node, last, "");
    break;
  case json_type_object:
    node->kind = PF_NODE_OBJECT;
    for (struct lh_entry *entry = json_object_get_object (value)->head; entry != NULL;
         entry = entry->next)
      last = convert (parser, lh_entry_v (entry), node, last, lh_entry_k (entry));
    break;
  }
  return node;
}

static void
parse_text (Parser *parser)
{
  const GString *text = parser->text;
  json_tokener *tokener = json_tokener_new_ex (PF_TREE_MAX_DEPTH);

  json_tokener_set_flags (tokener, JSON_TOKENER_STRICT);

  /* The closing zero tells json-c that nothing more is coming. */
  json_object *root = json_tokener_parse_ex (tokener, text->str, (int)text->len + 1);
  const enum json_tokener_error outcome = json_tokener_get_error (tokener);
  const size_t end = MIN (json_tokener_get_parse_end (tokener), text->len);
  g_autofree char *cause =
      g_strdup_printf (_ ("this is not valid JSON (%s)"), json_tokener_error_desc (outcome));

  if (outcome == json_tokener_success)
    convert (parser, root, pf_tree_file (parser->tree), NULL, "");
  else if (text->str[strspn (text->str, " \t\r\n")] == '\0')
    pf_tree_fail_at_line (parser->tree, 0, _ ("the file is empty"));
  else if (outcome == json_tokener_error_depth)
    fail_at (parser, end, _ ("the nesting is deeper than the limit of 64"));
  else
    fail_at (parser, end, end < text->len ? cause : _ ("the file ends too early"));
  json_object_put (root);
  json_tokener_free (tokener);
}

static PfTree *
parse (PfSource *source, bool lifts_cells, GError **error)
{
  g_autoptr (PfTree) tree = pf_tree_new (source->path);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  Parser parser = { .tree = tree, .source = source, .text = text, .cells = cells };

  gather (&parser, lifts_cells);
  if (source->error != NULL)
    pf_tree_fail_at_line (tree, 0, source->error->message);
  if (pf_tree_check (tree, NULL))
    parse_text (&parser);
  return pf_tree_check (tree, error) ? g_steal_pointer (&tree) : NULL;
}

PfTree *
pf_json_parse_level (PfSource *source, GError **error)
{
  return parse (source, true, error);
}

PfTree *
pf_json_parse (GBytes *contents, const char *path, GError **error)
{
  g_auto (PfSource) source = { 0 };

  pf_source_open_bytes (&source, contents, path);
  return parse (&source, false, error);
}

PfTree *
pf_json_load (const char *path, GError **error)
{
  g_auto (PfSource) source = { 0 };

  return pf_source_open (&source, path, error) ? parse (&source, false, error) : NULL;
}
