/* A file beyond a limit is refused before it is parsed, and no other is. */
#include "levels.h"

#include "base/error.h"
#include "formats/bytes.h"
#include "formats/census.h"
#include "formats/xml.h"

/* The texts here have apostrophes for quotes. */
#define JSON "{'width':2,'height':1,'tilewidth':8,'tileheight':8,\n"
#define XML "<map width='2' height='1' tilewidth='8' tileheight='8'>\n"

static int
below (int limit)
{
  return g_test_rand_int_range (0, limit);
}

static GString *
repeat (GString *text, const char *piece, size_t count)
{
  const size_t start = text->len;
  const size_t length = strlen (piece) * count;

  g_string_append (text, count > 0 ? piece : "");
  while (text->len < start + length)
    g_string_append_len (text, text->str + start,
                         (gssize)MIN (text->len - start, start + length - text->len));
  return text;
}

/* The census's message, or NULL. It is made to look at a short text too. */
static char *
objection (const GString *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text->str, text->len);
  g_autoptr (PfTree) tree = pf_tree_new ("a");
  g_autoptr (GError) error = NULL;
  g_auto (PfSource) source = { 0 };

  pf_source_open_bytes (&source, bytes, "a");
  source.size = PF_MAX_FILE_BYTES;

  const bool is_within = pf_census_take (&source, pf_xml_sniff (&source), tree);
  g_assert_true (pf_tree_check (tree, &error) == is_within);
  return is_within ? NULL : g_strdup (error->message);
}

static void
assert_objection (const GString *text, const char *expected)
{
  g_autofree char *found = objection (text);

  g_assert_cmpstr (found, ==, expected);
}

static GString *
start_with (const char *text)
{
  GString *start = g_string_new (text);

  g_strdelimit (start->str, "'", '"');
  return start;
}

static void
test_counting_bytes (void)
{
  char text[9000];

  for (int round = 0; round < 200; round++) {
    const int length = below (sizeof text), rarity = 1 + below (3);
    size_t expected = 0;

    for (int i = 0; i < length; i++) {
      text[i] = below (rarity) == 0 ? ',' : (char)below (256);
      expected += text[i] == ',';
    }
    g_assert_cmpuint (pf_count_bytes (text, length, ','), ==, expected);
  }
}

static void
test_objects (void)
{
  static const char *const CASES[][3] = {
    { JSON "'layers':[{'name':'{}\\'{}','objects':[", "{},", "\n{}" },
    { "{'layerInstances':[{'entityInstances':[{}]}],\n'layerInstances':[{'entityInstances':[",
      "{},", "\n{}" },
    { XML "<!-- <object/> --><objectgroup>", "<object/>", "\n<object id=\"1\">" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    g_autoptr (GString) text = repeat (start_with (CASES[i][0]), CASES[i][1], PF_MAX_OBJECTS);

    assert_objection (text, NULL);
    assert_objection (g_string_append (text, CASES[i][2]),
                      "a: line 3: there are more objects than the limit of 2 million");
  }
}

static void
test_cells (void)
{
  static const char *const STARTS[] = { JSON "'layers':[{'data':[1,2]},{'data':[",
                                        XML "<layer><data encoding='csv'>" };

  for (size_t i = 0; i < G_N_ELEMENTS (STARTS); i++) {
    g_autoptr (GString) text = repeat (start_with (STARTS[i]), "0,", PF_MAX_LAYER_CELLS - 1);

    assert_objection (g_string_append (text, "0"), NULL);
    assert_objection (g_string_append (text, ",0,0"),
                      "a: line 2: the layer has more cells than the limit of 2^26");
  }
}

/* A parser stops at the first fault, so only a census can name the limit. */
static void
test_it_comes_before_the_parser (void)
{
  static const char *const CASES[][2] = { { JSON "'a':!,'layers':[{'objects':[", "{}, " },
                                          { XML "</broken><a>", "<object />" } };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    g_autoptr (GString) text = repeat (start_with (CASES[i][0]), CASES[i][1], PF_MAX_OBJECTS + 1);
    g_autofree char *path = levels_write ("many", text->str);
    g_autoptr (GError) error = NULL;

    g_assert_null (pf_level_load (path, &error));
    g_assert_error (error, PF_ERROR, PF_ERROR_TOO_LARGE);
  }
}

static void
test_the_parser_starts_at_the_beginning (void)
{
  static const char *const CASES[][2] = {
    { JSON, "\"layers\":[{\"type\":\"tilelayer\",\"data\":[4,5]}]}" },
    { XML, "<layer><data encoding=\"csv\">4,5</data></layer></map>" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    g_autoptr (GString) text = repeat (start_with (CASES[i][0]), " ", 10 * (size_t)PF_MAX_OBJECTS);
    g_autofree char *path = levels_write ("long", g_string_append (text, CASES[i][1])->str);
    pf_auto const PfLevel *level = levels_load (path);

    g_assert_cmpuint (pf_grid_get (&level->layers.items[0]->cells, (PfCell){ 1, 0 }), ==, 5);
  }
}

static void
test_what_is_not_plain_xml_is_left_to_the_parser (void)
{
  g_autoptr (GString) merged = repeat (start_with (XML), "<<<<<<< HEAD\n<a/>\n>>>>>>> b\n", 300);
  g_autoptr (GString) narrow = repeat (start_with (XML), "<a/>", 300);
  gsize size = 0;
  g_autofree char *bytes = g_convert (narrow->str, -1, "UTF-16BE", "UTF-8", NULL, &size, NULL);
  g_autoptr (GString) wide = g_string_new_len (bytes, (gssize)size);

  assert_objection (merged, NULL);
  assert_objection (wide, NULL);
}

/* What looks like structure and is none, of any length. */
static void
add_decoy (GString *text, bool xml)
{
  static const char *const IN_JSON[] = {
    "\\\\", "\\'", "[", "{", "}", "]", ":", "\\'layers\\':[{"
  };
  static const char *const IN_XML[] = { "<group>", "</group>", "<a/>", ">", "- ", "] ", "? " };
  static const char *const AROUND[][2] = {
    { "'note':'", "',\n" }, { "<!-- ", "-->" }, { "<a><![CDATA[", "]]></a>" }, { "<?a ", "?>" }
  };
  const char *const *around = AROUND[xml ? 1 + below (3) : 0];

  g_string_append (text, around[0]);
  for (int count = below (below (50) == 0 ? 9000 : 60); count > 0; count--)
    g_string_append (text, xml ? IN_XML[below (G_N_ELEMENTS (IN_XML))]
                               : IN_JSON[below (G_N_ELEMENTS (IN_JSON))]);
  g_string_append (text, around[1]);
}

/* Of about the depth that is allowed. */
static void
add_deep_property (GString *text, bool xml)
{
  static const char *const PARTS[][2] = {
    { "'name':'a','type':'list','value':[{", "}]" },
    { "<property name='a' type='class'><properties>", "</properties></property>" },
  };
  const int depth = PF_MAX_NESTING - 2 + below (3);

  g_string_append (text, xml ? "<properties>" : "'properties':[{");
  repeat (text, PARTS[xml][0], depth);
  g_string_append (text, xml ? "<property name='b'/>" : "'name':'b','value':1");
  repeat (text, PARTS[xml][1], depth);
  g_string_append (text, xml ? "</properties>" : "}],");
}

/* About as large as is allowed, and empty. */
static void
add_large_layers (GString *text, bool xml)
{
  for (int count = 1 + below (5); count > 0; count--) {
    const int width = 8192 + (below (8) == 0), height = 8192 - below (2) * 63;

    if (xml)
      g_string_append_printf (
          text,
          "<layer name=' width=1>' height = '%d' width='%d'><data encoding='base64'/></layer>",
          height, width);
    else
      g_string_append_printf (
          text, "{'height' : %d,'data':'','width':%d.0,'encoding':'base64','type':'tilelayer'}%s",
          height, width, count > 1 ? "," : "");
  }
}

static GString *
level_near_the_limits (bool xml)
{
  GString *text = g_string_new (xml ? XML : JSON);
  const int groups = below (2) == 0 ? below (3) : PF_MAX_NESTING - 2 + below (3);

  if (below (2) == 0)
    add_deep_property (text, xml);
  for (int i = 0; i < groups; i++) {
    add_decoy (text, xml);
    g_string_append (text, xml ? "<group/><group name='>'>" : "'layers':[{'type':'group',");
  }
  g_string_append (text, xml ? "" : "'layers':[");
  add_large_layers (text, xml);
  repeat (text, xml ? "</group>" : "]}", groups);
  g_strdelimit (g_string_append (text, xml ? "</map>" : "]}")->str, "'", '"');
  return text;
}

static void
test_it_agrees_with_the_reader (void)
{
  int refused = 0;

  for (int round = 0; round < 200; round++) {
    g_autoptr (GString) text = level_near_the_limits (round % 2 == 0);
    g_autofree char *path = levels_write ("near", text->str);
    g_autofree char *found = objection (text);
    g_autoptr (GError) error = NULL;
    pf_auto const PfLevel *level = pf_level_load (path, &error);

    if (found != NULL)
      g_assert_error (error, PF_ERROR, PF_ERROR_TOO_LARGE);
    else
      g_assert_no_error (error);
    refused += level == NULL;
  }
  g_assert_cmpint (refused, >, 20);
  g_assert_cmpint (refused, <, 180);
}

static void
test_an_infinite_layer_is_as_large_as_its_chunks (void)
{
  g_autoptr (GString) xml = start_with ("<map infinite='1'><layer width='99999' height='99999'>"
                                        "<data><chunk width='8192' height='8192'/>");
  g_autoptr (GString) json = start_with ("{'layers':[{'width':99999,'height':99999,'chunks':[");

  assert_objection (xml, NULL);
  assert_objection (g_string_append (xml, "<chunk width=\"8192\" height=\"8193\"/>"),
                    "a: line 1: the layer has more cells than the limit of 2^26");
  repeat (json, "{\"width\":8192,\"height\":8192,\"data\":\"\"},", 4);
  assert_objection (json, NULL);
  assert_objection (g_string_append (json, "{\"data\":[0],\"width\":1,\"height\":1}]}]}"),
                    "a: line 1: the level has more cells than the limit of 2^28");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/census/counting-bytes", test_counting_bytes);
  g_test_add_func ("/census/objects", test_objects);
  g_test_add_func ("/census/cells", test_cells);
  g_test_add_func ("/census/before-the-parser", test_it_comes_before_the_parser);
  g_test_add_func ("/census/parser-starts-over", test_the_parser_starts_at_the_beginning);
  g_test_add_func ("/census/not-plain", test_what_is_not_plain_xml_is_left_to_the_parser);
  g_test_add_func ("/census/agrees-with-the-reader", test_it_agrees_with_the_reader);
  g_test_add_func ("/census/infinite", test_an_infinite_layer_is_as_large_as_its_chunks);
  return g_test_run ();
}
