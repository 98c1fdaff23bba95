#include "formats/json.h"

#include "base/file.h"
#include "formats/bytes.h"
#include "formats/json-piece.h"

#include <glib/gi18n-lib.h>
#include <json.h>
#include <math.h>
#include <string.h>

/* json-c is handed a text of this, and the gap's number, in place of what was lifted out. No file
 * can hold it, because it is not UTF-8. */
static const char GAP_MARK = '\xff';

static void
clear_gap (void *gap)
{
  g_clear_pointer (&((PfGap *)gap)->items, pf_piece_free);
}

PfPiece *
pf_piece_new (const char *path)
{
  PfPiece *piece = g_new0 (PfPiece, 1);

  piece->tree = pf_tree_new (path);
  piece->text = g_string_new (NULL);
  piece->gaps = g_array_new (FALSE, FALSE, sizeof (PfGap));
  g_array_set_clear_func (piece->gaps, clear_gap);
  return piece;
}

void
pf_piece_free (PfPiece *piece)
{
  g_clear_pointer (&piece->tree, pf_tree_free);
  if (piece->text != NULL)
    g_string_free (piece->text, TRUE);
  g_array_unref (piece->gaps);
  g_free (piece->fault);
  g_free (piece);
}

void
pf_piece_fail (PfPiece *piece, size_t offset, const char *cause)
{
  if (piece->fault == NULL) {
    piece->fault = g_strdup (cause);
    piece->fault_offset = offset;
  }
}

static void
fail_node (PfPiece *piece, const PfNode *node, const char *cause)
{
  if (piece->fault == NULL)
    piece->faulty_node = node;
  pf_piece_fail (piece, 0, cause);
}

static void
check_encoding (PfPiece *piece)
{
  const GString *text = piece->text;
  const char *bad = NULL;

  if (!g_utf8_validate_len (text->str + piece->checked, text->len - piece->checked, &bad))
    pf_piece_fail (piece, bad - text->str, _ ("the text is not UTF-8; save the file as UTF-8"));
}

void
pf_piece_add_gap (PfPiece *piece, PfGap gap)
{
  check_encoding (piece);
  gap.offset = piece->text->len;
  g_string_append_printf (piece->text, "\"%c%u\"", GAP_MARK, piece->gaps->len);
  g_array_append_val (piece->gaps, gap);
  piece->checked = piece->text->len;
}

/* Puts the gap's items in the place of `node`, and returns the last. */
static PfNode *
splice (PfPiece *piece, PfPiece *items, PfNode *node)
{
  const PfNode *first = pf_tree_root (items->tree)->first;

  *node = (PfNode){ node->parent, first->next, "", .first = first->first, .kind = first->kind };
  for (PfNode *member = node->first; member != NULL; member = member->next)
    member->parent = node;
  for (; node->next != NULL; node = node->next)
    node->next->parent = node->parent;
  pf_tree_adopt (piece->tree, g_steal_pointer (&items->tree));
  if (items->fault != NULL)
    fail_node (piece, items->faulty_node, items->fault);
  return node;
}

static PfNode *
convert_text (PfPiece *piece, json_object *value, PfNode *node)
{
  const char *text = json_object_get_string (value);
  const size_t length = json_object_get_string_len (value);

  if (text[0] == GAP_MARK) {
    const PfGap *gap = &g_array_index (piece->gaps, PfGap, g_ascii_strtoull (text + 1, NULL, 10));

    node->kind = PF_NODE_CELLS;
    node->cells = gap->cells;
    return gap->items != NULL ? splice (piece, gap->items, node) : node;
  }
  node->kind = PF_NODE_TEXT;
  node->text = pf_tree_copy_text (piece->tree, text, length);
  if (strlen (text) != length)
    fail_node (piece, node, _ ("a text cannot hold the character \\u0000"));
  return node;
}

static PfNode *
convert (PfPiece *piece, json_object *value, PfNode *parent, PfNode *previous, const char *name)
{
  PfNode *node = pf_tree_add (piece->tree, parent, previous, PF_NODE_NULL, name);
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
      fail_node (piece, node, _ ("the number is not finite"));
    break;
  case json_type_string:
    return convert_text (piece, value, node);
  case json_type_array:
    node->kind = PF_NODE_ARRAY;
    for (size_t i = 0, count = json_object_array_length (value); i < count; i++)
      last = convert (piece, json_object_array_get_idx (value, i), node, last, "");
    break;
  case json_type_object:
    node->kind = PF_NODE_OBJECT;
    for (struct lh_entry *entry = json_object_get_object (value)->head; entry != NULL;
         entry = entry->next)
      last = convert (piece, lh_entry_v (entry), node, last, lh_entry_k (entry));
    break;
  }
  return node;
}

static bool
has_bad_text (const PfPiece *piece)
{
  return piece->fault != NULL && piece->faulty_node == NULL;
}

/* For the slips that other languages allow, json-c's word is only "unexpected character". */
static const char *
name_slip (const GString *text, size_t offset)
{
  const char *before = text->str + offset;

  while (before > text->str && g_ascii_isspace (before[-1]))
    before--;
  if (offset == text->len)
    return _ ("the file ends too early");
  if (text->str[offset] == '/')
    return _ ("JSON cannot have comments");
  if ((text->str[offset] == ']' || text->str[offset] == '}') && before > text->str
      && before[-1] == ',')
    return _ ("JSON cannot have a comma before a closing bracket");
  return NULL;
}

static void
parse_text (PfPiece *piece)
{
  const GString *text = piece->text;
  json_tokener *tokener = json_tokener_new_ex (PF_TREE_MAX_DEPTH);

  json_tokener_set_flags (tokener, JSON_TOKENER_STRICT);

  /* The closing zero tells json-c that nothing more is coming. */
  json_object *root = json_tokener_parse_ex (tokener, text->str, (int)text->len + 1);
  const enum json_tokener_error outcome = json_tokener_get_error (tokener);
  const size_t end = MIN (json_tokener_get_parse_end (tokener), text->len);
  const char *slip = name_slip (text, end);
  g_autofree char *cause =
      g_strdup_printf (_ ("this is not valid JSON (%s)"), json_tokener_error_desc (outcome));

  if (outcome == json_tokener_success)
    convert (piece, root, pf_tree_file (piece->tree), NULL, "");
  else if (text->str[strspn (text->str, " \t\r\n")] == '\0')
    pf_piece_fail (piece, 0, _ ("the file is empty"));
  else if (outcome == json_tokener_error_depth)
    pf_piece_fail (piece, end, _ ("the nesting is deeper than the limit of 64"));
  else
    pf_piece_fail (piece, end, slip != NULL ? slip : cause);
  json_object_put (root);
  json_tokener_free (tokener);
}

void
pf_piece_parse (PfPiece *piece)
{
  if (g_str_has_prefix (piece->text->str, "\xef\xbb\xbf"))
    memset (piece->text->str, ' ', 3);
  check_encoding (piece);
  if (piece->fault == NULL)
    parse_text (piece);
  piece->lines = pf_count_bytes (piece->text->str, piece->text->len, '\n');
  if (!has_bad_text (piece))
    g_string_free (g_steal_pointer (&piece->text), TRUE);
}

static size_t
lines_before (const PfPiece *piece, size_t offset)
{
  size_t lines = pf_count_bytes (piece->text->str, offset, '\n');

  for (guint i = 0; i < piece->gaps->len; i++) {
    const PfGap *gap = &g_array_index (piece->gaps, PfGap, i);

    if (gap->offset < offset)
      lines += gap->items != NULL ? gap->items->lines : gap->lines;
  }
  return lines;
}

static void
report_bad_text (PfTree *tree, const PfPiece *piece, size_t lines_above)
{
  const size_t offset = piece->fault_offset;

  pf_tree_fail_syntax (tree, (int)(lines_above + lines_before (piece, offset) + 1),
                       piece->text->str + offset, piece->text->len - offset, piece->fault);
}

PfTree *
pf_piece_finish (PfPiece *piece, GError **error)
{
  for (guint i = 0; i < piece->gaps->len && pf_tree_check (piece->tree, NULL); i++) {
    const PfGap *gap = &g_array_index (piece->gaps, PfGap, i);

    if (gap->items != NULL && has_bad_text (gap->items))
      report_bad_text (piece->tree, gap->items, lines_before (piece, gap->offset));
  }
  if (!pf_tree_check (piece->tree, error))
    return NULL;
  pf_piece_parse (piece);
  if (has_bad_text (piece))
    report_bad_text (piece->tree, piece, 0);
  else if (piece->fault != NULL)
    pf_node_fail (piece->faulty_node, "%s", piece->fault);
  return pf_tree_check (piece->tree, error) ? g_steal_pointer (&piece->tree) : NULL;
}

PfTree *
pf_json_parse (GBytes *contents, const char *path, GError **error)
{
  g_autoptr (PfPiece) piece = pf_piece_new (path);

  g_string_append_len (piece->text, g_bytes_get_data (contents, NULL),
                       (gssize)g_bytes_get_size (contents));
  return pf_piece_finish (piece, error);
}

PfTree *
pf_json_load (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = pf_file_read (path, error);

  return contents != NULL ? pf_json_parse (contents, path, error) : NULL;
}
