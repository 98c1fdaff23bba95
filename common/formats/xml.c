#include "formats/xml.h"

#include "formats/census.h"
#include "formats/print.h"
#include "formats/xml-stream.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

enum {
  CSV_BATCH_BYTES = 1 << 15,
};

typedef enum {
  IN_MARKUP,
  IN_CSV,
  IN_TILE_ELEMENTS,
  IN_PACKED,
} Context;

typedef struct {
  PfTree *tree;
  PfXmlObjectFunc *on_object;
  void *data;
  PfNode *element, *last; /* the open element and its last child */
  int depth, line;
  PfCounts counts;
  GString *text;     /* since the last tag */
  GPtrArray *markup; /* texts, since the last tag */
  Context context;   /* within a layer's <data> */
  int context_depth; /* of that <data> */
  PfCells *cells;    /* of the open <data> or <chunk> */
  bool in_tile;      /* a <tile> that has no node */
} Parser;

bool
pf_xml_sniff (const PfSource *source)
{
  const GString *start = source->pending;
  size_t at = 0;

  /* Past a byte-order mark, and the zeros of UTF-16. */
  while (at < start->len && strchr ("\xef\xbb\xbf\xfe\xff \t\r\n", start->str[at]) != NULL)
    at++;
  return start->str[at] == '<';
}

bool
pf_xml_is_layer (const PfNode *element, const char *tag)
{
  if (!pf_names_equal (element->name, tag))
    return false;
  do
    element = element->parent;
  while (pf_names_equal (element->name, "group"));
  return pf_names_equal (element->name, "map") && element->parent->parent == NULL;
}

static PfNode *
add (Parser *parser, PfNodeKind kind, const char *name)
{
  parser->last = pf_tree_add (parser->tree, parser->element, parser->last, kind, name);
  parser->last->line = parser->element->line;
  return parser->last;
}

static bool
is_blank (const char *text)
{
  return text[strspn (text, SPACES)] == '\0';
}

static void
scan_cells (Parser *parser, bool is_last)
{
  GString *text = parser->text;

  if (parser->cells == NULL && is_blank (text->str))
    return;
  if (parser->last != NULL && parser->last->kind == PF_NODE_ELEMENT)
    pf_tree_fail_at_line (parser->tree, parser->line, _ ("tiles cannot stand beside chunks"));
  if (parser->cells == NULL)
    parser->cells = add (parser, PF_NODE_CELLS, "")->cells = pf_tree_new_cells (parser->tree);
  g_string_erase (text, 0, (gssize)pf_cells_scan (parser->cells, text->str, text->len));
  if (is_last && !is_blank (text->str)) {
    g_string_append_c (text, ',');
    g_string_erase (text, 0, (gssize)pf_cells_scan (parser->cells, text->str, text->len));
  }
  parser->counts.cells += pf_cells_count (parser->cells) - parser->counts.layer_cells;
  parser->counts.layer_cells = pf_cells_count (parser->cells);
  pf_counts_check (&parser->counts, parser->tree);
  if (strchr (text->str, ',') == NULL)
    return;

  int line = parser->line;
  for (const char *at = text->str + strspn (text->str, SPACES); *at != '\0'; at++)
    line -= *at == '\n';
  pf_tree_fail_at_line (parser->tree, line, pf_cells_complaint (parser->cells));
}

/* Spaces count only in an element that holds nothing else. */
static void
flush_text (Parser *parser, bool keeps_spaces)
{
  GString *text = parser->text;

  if (parser->context == IN_CSV)
    scan_cells (parser, true);
  else if (text->len > 0 && (keeps_spaces || !is_blank (text->str)))
    add (parser, PF_NODE_CONTENT, "")->text =
        pf_tree_copy_text (parser->tree, text->str, text->len);
  g_string_truncate (text, 0);
}

static void
flush_markup (Parser *parser, const char *name)
{
  for (guint i = 0; i < parser->markup->len; i++)
    add (parser, PF_NODE_MARKUP, name)->text = parser->markup->pdata[i];
  parser->markup->len = 0;
}

/* A blank one counts as absent. */
static const char *
attribute (const PfXmlEvent *start, const char *name, const char *fallback)
{
  for (PfXmlAttribute found = pf_xml_attributes (start); pf_xml_next_attribute (&found);)
    if (strcmp (found.name, name) == 0 && !is_blank (found.value))
      return found.value;
  return fallback;
}

static void
add_tile (Parser *parser, const PfXmlEvent *start)
{
  g_string_assign (parser->text, attribute (start, "gid", "0"));
  g_strdelimit (parser->text->str, ",", '?');
  scan_cells (parser, true);
  parser->in_tile = true;
  for (PfXmlAttribute found = pf_xml_attributes (start); pf_xml_next_attribute (&found);)
    if (strcmp (found.name, "gid") != 0)
      parser->last->name = PF_XML_SAID_MORE;
}

/* A layer's <data> has either tiles or chunks of them. */
static bool
fits_among_tiles (const Parser *parser, const char *name)
{
  if (strcmp (name, "chunk") == 0)
    return parser->depth == parser->context_depth && parser->cells == NULL;
  return strcmp (name, "tile") == 0 && parser->context == IN_TILE_ELEMENTS && !parser->in_tile;
}

static void
start_element (Parser *parser, const PfXmlEvent *start)
{
  const char *name = start->text;

  flush_text (parser, false);
  if (parser->depth >= PF_TREE_MAX_DEPTH) {
    pf_tree_fail_at_line (parser->tree, parser->line,
                          _ ("the nesting is deeper than the limit of 64"));
    return;
  }
  if (parser->context != IN_MARKUP && !fits_among_tiles (parser, name)) {
    pf_tree_fail_at_line (parser->tree, parser->line,
                          _ ("this element cannot stand among a layer's tiles"));
    return;
  }
  if (parser->context == IN_TILE_ELEMENTS && strcmp (name, "tile") == 0) {
    add_tile (parser, start);
    return;
  }
  parser->counts.objects += strcmp (name, "object") == 0;
  parser->counts.layer_cells = 0;
  pf_counts_check (&parser->counts, parser->tree);
  parser->depth++;
  if (parser->context == IN_MARKUP && strcmp (name, "data") == 0
      && pf_xml_is_layer (parser->element, "layer")) {
    const char *encoding = attribute (start, "encoding", NULL);

    parser->context_depth = parser->depth;
    if (encoding == NULL)
      parser->context = IN_TILE_ELEMENTS;
    else
      parser->context = g_ascii_strcasecmp (encoding, "csv") == 0 ? IN_CSV : IN_PACKED;
  }
  parser->element = add (parser, PF_NODE_ELEMENT, name);
  parser->element->line = parser->line;
  parser->last = NULL;
  parser->cells = NULL;
  flush_markup (parser, PF_XML_BEFORE);
  for (PfXmlAttribute found = pf_xml_attributes (start); pf_xml_next_attribute (&found);)
    add (parser, PF_NODE_ATTRIBUTE, found.name)->text =
        pf_tree_copy_text (parser->tree, found.value, found.length);
}

static void
end_element (Parser *parser)
{
  if (parser->in_tile) {
    parser->in_tile = false;
    return;
  }
  flush_text (parser, parser->last == NULL || parser->last->kind == PF_NODE_ATTRIBUTE);
  flush_markup (parser, "");
  if (parser->depth-- == parser->context_depth)
    parser->context = IN_MARKUP;
  parser->last = parser->element;
  parser->element = parser->element->parent;
  parser->cells = NULL;
  if (parser->on_object != NULL && pf_names_equal (parser->last->name, "object"))
    parser->on_object (parser->tree, parser->last, parser->data);
}

static void
add_text (Parser *parser, const PfXmlEvent *event)
{
  /* Scanning first keeps the end of the text at the current line. */
  if (parser->context == IN_CSV && parser->text->len > CSV_BATCH_BYTES
      && memchr (event->text, ',', event->length) != NULL)
    scan_cells (parser, false);
  pf_print (parser->text, event->text, event->length);
}

static bool
take_event (const PfXmlEvent *event, void *data)
{
  Parser *parser = data;

  parser->line = event->line;
  switch (event->kind) {
  case PF_XML_START:
    start_element (parser, event);
    break;
  case PF_XML_END:
    end_element (parser);
    break;
  case PF_XML_TEXT:
    add_text (parser, event);
    break;
  case PF_XML_MARKUP:
    g_ptr_array_add (parser->markup,
                     (char *)pf_tree_copy_text (parser->tree, event->text, event->length));
    break;
  case PF_XML_FAULT:
    pf_tree_fail_at_line (parser->tree, event->line, event->text);
    break;
  }
  return pf_tree_check (parser->tree, NULL);
}

/* What follows the root is kept at its end. */
static void
finish (Parser *parser)
{
  parser->element = pf_tree_file (parser->tree)->first;
  parser->last = parser->element->first;
  while (parser->last != NULL && parser->last->next != NULL)
    parser->last = parser->last->next;
  flush_markup (parser, "");
}

PfTree *
pf_xml_parse (PfSource *source, PfXmlObjectFunc *on_object, void *data, GError **error)
{
  g_autoptr (PfTree) tree = pf_tree_new (source->path);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) markup = g_ptr_array_new ();
  Parser parser = {
    .tree = tree,
    .on_object = on_object,
    .data = data,
    .element = pf_tree_file (tree),
    .text = text,
    .markup = markup,
  };

  if (pf_census_take (source, true, tree))
    pf_xml_stream (source, take_event, &parser);
  if (source->error != NULL)
    pf_tree_fail_with (tree, source->error);
  if (!pf_tree_check (tree, error))
    return NULL;
  finish (&parser);
  return g_steal_pointer (&tree);
}

bool
pf_xml_is_well_formed (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_auto (PfSource) source = { 0 };

  pf_source_open_bytes (&source, bytes, "");

  g_autoptr (PfTree) tree = pf_xml_parse (&source, NULL, NULL, NULL);
  return tree != NULL;
}

static const char *
escape_of (char character, bool in_attribute)
{
  switch (character) {
  case '&':
    return "&amp;";
  case '<':
    return "&lt;";
  case '>':
    return "&gt;";
  case '"':
    return "&quot;";
  case '\r':
    return "&#13;";
  case '\n':
    return in_attribute ? "&#10;" : NULL;
  case '\t':
    return in_attribute ? "&#9;" : NULL;
  default:
    return NULL;
  }
}

bool
pf_xml_escape (GString *xml, const char *text, bool in_attribute)
{
  bool whole = true;

  for (const char *at = text; *at != '\0'; at++) {
    const char *escape = escape_of (*at, in_attribute);
    const bool is_control = (guchar)*at < ' ' && *at != '\n' && *at != '\t';

    if (escape != NULL) {
      g_string_append (xml, escape);
    } else if (is_control || (*at == '\xef' && (g_utf8_get_char (at) | 1) == 0xffff)) {
      g_string_append_unichar (xml, 0xfffd);
      at = g_utf8_next_char (at) - 1;
      whole = false;
    } else {
      g_string_append_c (xml, *at);
    }
  }
  return whole;
}

static void
print_element (GString *xml, const PfNode *element)
{
  const PfNode *child = element->first;

  for (; child != NULL && strcmp (child->name, PF_XML_BEFORE) == 0 && child->kind == PF_NODE_MARKUP;
       child = child->next)
    pf_xml_print (xml, child);
  g_string_append_printf (xml, "<%s", element->name);
  for (; child != NULL && child->kind == PF_NODE_ATTRIBUTE; child = child->next) {
    g_string_append_printf (xml, " %s=\"", child->name);
    pf_xml_escape (xml, child->text, true);
    g_string_append_c (xml, '"');
  }
  g_string_append (xml, child != NULL ? ">" : "/>");
  if (child == NULL)
    return;
  for (; child != NULL; child = child->next)
    pf_xml_print (xml, child);
  g_string_append_printf (xml, "</%s>", element->name);
}

void
pf_xml_print (GString *xml, const PfNode *node)
{
  if (node->kind == PF_NODE_ELEMENT)
    print_element (xml, node);
  else if (node->kind == PF_NODE_CONTENT)
    pf_xml_escape (xml, node->text, false);
  else if (node->kind == PF_NODE_CELLS)
    pf_cells_print_all (xml, node->cells);
  else
    g_string_append (xml, node->text);
}
