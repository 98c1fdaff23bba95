#include "formats/tree.h"

#include "base/error.h"
#include "formats/source.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

enum {
  SLAB_BYTES = 1 << 14,
  NAME_SLAB_BYTES = 1 << 10,
  KNOWN_NAMES = 256,
};

struct PfTree {
  PfNode file; /* first, so that the top of any node's ancestry is the tree */
  char *name;
  GError *complaint;
  GPtrArray *slabs, *cells, *adopted;
  char *slab; /* the latest, which holds nodes and texts in the order of the file */
  size_t used;
  GStringChunk *spellings;
  const char *names[KNOWN_NAMES]; /* recent ones by hash: a file repeats a few names */
};

PfTree *
pf_tree_new (const char *path)
{
  PfTree *tree = g_new0 (PfTree, 1);

  tree->file = (PfNode){ .name = "", .kind = PF_NODE_ARRAY };
  tree->name = g_filename_display_name (path);
  tree->slabs = g_ptr_array_new_with_free_func (g_free);
  tree->cells = g_ptr_array_new_with_free_func ((GDestroyNotify)pf_cells_free);
  tree->adopted = g_ptr_array_new_with_free_func ((GDestroyNotify)pf_tree_free);
  tree->used = SLAB_BYTES;
  tree->spellings = g_string_chunk_new (NAME_SLAB_BYTES);
  return tree;
}

void
pf_tree_free (PfTree *tree)
{
  g_free (tree->name);
  g_clear_error (&tree->complaint);
  g_ptr_array_unref (tree->slabs);
  g_ptr_array_unref (tree->cells);
  g_ptr_array_unref (tree->adopted);
  g_string_chunk_free (tree->spellings);
  g_free (tree);
}

PfNode *
pf_tree_file (PfTree *tree)
{
  return &tree->file;
}

const PfNode *
pf_tree_root (const PfTree *tree)
{
  return tree->file.first;
}

static void *
add_slab (PfTree *tree, size_t size)
{
  void *slab = g_malloc (size);

  g_ptr_array_add (tree->slabs, slab);
  return slab;
}

static inline void *
allocate (PfTree *tree, size_t size)
{
  const size_t rounded = size + -size % _Alignof(PfNode);

  if (rounded > SLAB_BYTES / 4)
    return add_slab (tree, size);
  if (tree->used + rounded > SLAB_BYTES) {
    tree->slab = add_slab (tree, SLAB_BYTES);
    tree->used = 0;
  }
  tree->used += rounded;
  return tree->slab + tree->used - rounded;
}

const char *
pf_tree_copy_text (PfTree *tree, const char *text, size_t length)
{
  if (length == 0)
    return "";

  char *copy = memcpy (allocate (tree, length + 1), text, length);
  copy[length] = '\0';
  return copy;
}

PfCells *
pf_tree_new_cells (PfTree *tree)
{
  PfCells *cells = pf_cells_new ();

  g_ptr_array_add (tree->cells, cells);
  return cells;
}

void
pf_tree_adopt (PfTree *tree, PfTree *other)
{
  g_ptr_array_add (tree->adopted, other);
}

PfNode *
pf_tree_add (PfTree *tree, PfNode *parent, PfNode *previous, PfNodeKind kind, const char *name)
{
  const char **known = &tree->names[g_str_hash (name) % KNOWN_NAMES];
  PfNode *node = allocate (tree, sizeof *node);

  if (*known == NULL || !pf_names_equal (*known, name))
    *known = g_string_chunk_insert (tree->spellings, name);
  *node = (PfNode){ .parent = parent, .name = *known, .kind = (uint8_t)kind };
  *(previous != NULL ? &previous->next : &parent->first) = node;
  return node;
}

void
pf_tree_reduce (PfTree *tree, PfNode *node, int64_t number)
{
  const uintptr_t end = (uintptr_t)(node + 1) - (uintptr_t)tree->slab;

  if (end <= tree->used)
    tree->used = end;
  node->kind = PF_NODE_INTEGER;
  node->integer = number;
}

bool
pf_tree_check (const PfTree *tree, GError **error)
{
  if (tree->complaint != NULL)
    g_propagate_error (error, g_error_copy (tree->complaint));
  return tree->complaint == NULL;
}

static void
complain (PfTree *tree, PfError code, int line, const char *path, const char *cause)
{
  g_autofree char *where = line > 0 ? g_strdup_printf (_ ("line %d"), line) : g_strdup (path);

  if (tree->complaint == NULL)
    tree->complaint = g_error_new (PF_ERROR, code, "%s: %s%s%s", tree->name, where,
                                   where[0] != '\0' ? ": " : "", cause);
}

void
pf_tree_fail_at_line (PfTree *tree, int line, const char *cause)
{
  complain (tree, PF_ERROR_INVALID, line, "", cause);
}

void
pf_tree_fail_with (PfTree *tree, const GError *error)
{
  if (tree->complaint == NULL && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tree->complaint = g_error_copy (error);
  pf_tree_fail_at_line (tree, 0, error->message);
}

void
pf_tree_fail_syntax (PfTree *tree, int line, const char *text, size_t length, const char *cause)
{
  const char *conflict = pf_explain_conflict (text, length);

  pf_tree_fail_at_line (tree, line, conflict != NULL ? conflict : cause);
}

static void
append_path (GString *path, const PfNode *node)
{
  if (node->parent == NULL || node->parent->parent == NULL)
    return;
  append_path (path, node->parent);
  if (node->parent->kind == PF_NODE_ARRAY) {
    size_t index = 0;

    for (const PfNode *item = node->parent->first; item != node; item = item->next)
      index++;
    g_string_append_printf (path, "[%zu]", index);
  } else {
    g_string_append_printf (path, "%s%s", path->len > 0 ? "." : "", node->name);
  }
}

static PfTree *
tree_of (const PfNode *node)
{
  while (node->parent != NULL)
    node = node->parent;
  return (PfTree *)node;
}

G_GNUC_PRINTF (3, 0)
static void
fail_node (const PfNode *node, PfError code, const char *format, va_list arguments)
{
  if (node == NULL || tree_of (node)->complaint != NULL)
    return;

  g_autoptr (GString) path = g_string_new (NULL);
  g_autoptr (GString) cause = g_string_new (NULL);

  if (node->kind == PF_NODE_ATTRIBUTE)
    g_string_printf (cause, "%s: ", node->name);
  g_string_append_vprintf (cause, format, arguments);
  append_path (path, node);

  /* A quoted value may have been cut short in the middle of a character. */
  g_autofree char *valid = g_utf8_make_valid (cause->str, -1);
  complain (tree_of (node), code, node->line, path->str, valid);
}

void
pf_node_fail (const PfNode *node, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  fail_node (node, PF_ERROR_INVALID, format, arguments);
  va_end (arguments);
}

void
pf_node_fail_too_large (const PfNode *node, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  fail_node (node, PF_ERROR_TOO_LARGE, format, arguments);
  va_end (arguments);
}

static bool
is_absent (const PfNode *node)
{
  return node == NULL || node->kind == PF_NODE_NULL;
}

static void
fail_type (const PfNode *node, const char *expected)
{
  if (node->kind == PF_NODE_TEXT || node->kind == PF_NODE_ATTRIBUTE)
    /* Translators: the first is a kind of value, such as "a number" or "a list in [ ]". */
    pf_node_fail (node, _ ("expected %s, not the text “%.40s”"), expected, node->text);
  else if (node->kind == PF_NODE_NULL)
    pf_node_fail (node, _ ("expected %s, not null"), expected);
  else
    pf_node_fail (node, _ ("expected %s"), expected);
}

/* Numbers that were scanned as tiles, and turn out to be an ordinary array. */
static void
spell_out (PfNode *array)
{
  PfTree *tree = tree_of (array);
  PfCells *cells = array->cells;
  PfNode *last = NULL;

  array->kind = PF_NODE_ARRAY;
  array->first = NULL;
  while (pf_cells_count (cells) > 0) {
    last = pf_tree_add (tree, array, last, PF_NODE_INTEGER, "");
    last->integer = pf_cells_take_number (cells);
  }
}

const PfNode *
pf_node_items (const PfNode *array)
{
  if (is_absent (array))
    return NULL;
  if (array->kind == PF_NODE_CELLS)
    spell_out ((PfNode *)array);
  if (array->kind == PF_NODE_ARRAY)
    return array->first;
  /* Translators: this and the other kinds of value complete "expected %s". */
  fail_type (array, _ ("a list in [ ]"));
  return NULL;
}

const PfNode *
pf_node_members (const PfNode *object)
{
  if (is_absent (object))
    return NULL;
  if (object->kind == PF_NODE_OBJECT || object->kind == PF_NODE_ELEMENT)
    return object->first;
  fail_type (object, object->line > 0 ? _ ("an element") : _ ("an object in { }"));
  return NULL;
}

const PfNode *
pf_node_find (const PfNode *node, const char *name)
{
  for (const PfNode *member = pf_node_members (node); member != NULL; member = member->next)
    if (pf_names_equal (member->name, name))
      return member;
  return NULL;
}

const PfNode *
pf_node_get (const PfNode *node, const char *name)
{
  const PfNode *member = pf_node_find (node, name);

  return is_absent (member) ? NULL : member;
}

const PfNode *
pf_node_require (const PfNode *node, const char *name)
{
  const PfNode *member = pf_node_get (node, name);

  if (member == NULL)
    pf_node_fail (node, _ ("“%s” is missing"), name);
  return member;
}

static bool
parse_integer (const char *text, int64_t *value)
{
  const char *digits = text + (text[0] == '-');
  const char *at = digits;
  uint64_t size = 0;

  for (; g_ascii_isdigit (*at) && at < digits + 19; at++)
    size = size * 10 + (*at - '0');
  *value = (int64_t)(digits > text ? -size : size);
  return at > digits && *at == '\0' && size <= (uint64_t)INT64_MAX + (digits > text);
}

/* Up to 15 digits are exact, and so is their quotient by a power of ten. */
static bool
parse_short_decimal (const char *text, double *value)
{
  const char *digits = text + (text[0] == '-');
  const char *at = digits;
  int64_t whole = 0;
  int64_t scale = 0; /* until the point */

  for (; at < digits + 15 && (g_ascii_isdigit (*at) || (*at == '.' && scale == 0)); at++) {
    whole = *at == '.' ? whole : whole * 10 + (*at - '0');
    scale = *at == '.' ? 1 : scale * 10;
  }
  *value = (double)(digits > text ? -whole : whole) / (double)MAX (scale, 1);
  return g_ascii_isdigit (digits[0]) && *at == '\0';
}

double
pf_node_number (const PfNode *node, double fallback)
{
  if (node == NULL)
    return fallback;
  if (node->kind == PF_NODE_INTEGER)
    return (double)node->integer;
  if (node->kind == PF_NODE_NUMBER)
    return node->number;
  if (node->kind == PF_NODE_ATTRIBUTE) {
    double number = 0;
    char *end = NULL;

    if (parse_short_decimal (node->text, &number))
      return number;
    number = g_ascii_strtod (node->text, &end);
    if (end > node->text && end[strspn (end, " ")] == '\0' && isfinite (number))
      return number;
  }
  fail_type (node, _ ("a number"));
  return fallback;
}

int64_t
pf_node_int64 (const PfNode *node, int64_t fallback, int64_t minimum, int64_t maximum)
{
  int64_t value = 0;
  bool fits = true;

  if (node == NULL)
    return fallback;
  if (node->kind == PF_NODE_INTEGER) {
    value = node->integer;
  } else if (node->kind != PF_NODE_ATTRIBUTE || !parse_integer (node->text, &value)) {
    const double number = pf_node_number (node, NAN);

    fits = fabs (number) < 0x1p63 && number == floor (number);
    value = fits ? (int64_t)number : 0;
  }
  if (fits && value >= minimum && value <= maximum)
    return value;
  pf_node_fail (node, _ ("expected a whole number from %lld to %lld"), (long long)minimum,
                (long long)maximum);
  return fallback;
}

int
pf_node_int (const PfNode *node, int fallback, int minimum, int maximum)
{
  return (int)pf_node_int64 (node, fallback, minimum, maximum);
}

bool
pf_node_flag (const PfNode *node, bool fallback)
{
  static const char *const NAMES[] = { "false", "true", "0", "1", NULL };

  if (is_absent (node))
    return fallback;
  if (node->kind == PF_NODE_FLAG)
    return node->flag;
  if (node->kind == PF_NODE_ATTRIBUTE)
    return pf_node_choice (node, fallback, NAMES) % 2 == 1;
  if (node->kind == PF_NODE_INTEGER && (node->integer == 0 || node->integer == 1))
    return node->integer == 1;
  fail_type (node, _ ("true or false"));
  return fallback;
}

const char *
pf_node_text (const PfNode *node, const char *fallback)
{
  if (is_absent (node))
    return fallback;
  if (node->kind == PF_NODE_TEXT || node->kind == PF_NODE_ATTRIBUTE
      || node->kind == PF_NODE_CONTENT)
    return node->text;
  fail_type (node, _ ("a text in quotes"));
  return fallback;
}

int
pf_node_choice (const PfNode *node, int fallback, const char *const *names)
{
  const char *text = pf_node_text (node, NULL);

  if (text == NULL)
    return fallback;
  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, names[i]) == 0)
      return i;

  g_autofree char *choices = g_strjoinv (", ", (char **)names);
  pf_node_fail (node, _ ("“%.40s” is not one of: %s"), text, choices);
  return fallback;
}
