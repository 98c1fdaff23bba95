/* A broken or oversize file gets a message with its name, the place and the cause. */
#include "levels.h"

#include "base/error.h"

#include <string.h>
#include <sys/stat.h>

/* The JSON here has apostrophes for quotes. */
#define JSON "{'width':2,'height':1,'tilewidth':8,'tileheight':8,\n"
#define JSON_LAYER(keys) JSON "'layers':[{'type':'tilelayer'," keys "}]}"
#define XML "<map width='2' height='1' tilewidth='8' tileheight='8'>\n"
#define XML_DATA(data) XML "<layer><data " data "</data></layer></map>"
#define HUGE_LAYER "<layer width='8192' height='8192'/>"

static const struct {
  const char *text;
  const char *message; /* how it starts, after the file's name */
} FAULTS[] = {
  { " \n", "line 1: the file is empty" },
  { "[1]", "this is not a Tiled map" },
  { "<svg/>", "this is not a Tiled map" },
  { "<tileset/>", "this is a tileset, not a map" },
  { "{'tilewidth':8}", "this is a tileset, not a map" },
  { "{'type':'template'}", "this is an object template, not a map" },
  { JSON "'layers':[", "line 2: the file ends too early" },
  { JSON "'layers':[]} x", "line 2: this is not valid JSON" },
  { JSON "'layers':[1,\n]}", "line 3: JSON cannot have a comma before a closing bracket" },
  { JSON "// note\n}", "line 2: JSON cannot have comments" },
  { JSON "'class':'\xe9'}", "line 2: the text is not UTF-8" },
  { JSON "<<<<<<< HEAD\n", "line 2: this is a git conflict marker" },
  { JSON_LAYER ("'data':[\n1,\n<<<<<<< HEAD\n2]"), "line 4: this is a git conflict marker" },
  { JSON_LAYER ("'data':[\n1,\n2],\n!"), "line 5: this is not valid JSON" },
  { JSON_LAYER ("'data':[1 2]"), "line 2: this is not valid JSON" },
  { JSON_LAYER ("'data':[1,2,3]"), "layers[0].data: there are 3 tiles, but 2 × 1 cells need 2" },
  { JSON_LAYER ("'data':[1,4294967296]"), "layers[0].data[1]: expected a whole number from 0" },
  { JSON_LAYER ("'data':[1,-1]"), "layers[0].data[1]: expected a whole number from 0" },
  { JSON_LAYER ("'data':[1,1.5]"), "layers[0].data[1]: expected a whole number from 0" },
  { JSON_LAYER ("'data':'AAAA'"), "layers[0].data: expected a list" },
  { JSON_LAYER ("'name':'a'"), "layers[0]: “data” is missing" },
  { JSON_LAYER ("'opacity':NaN"), "layers[0].opacity: the number is not finite" },
  { JSON_LAYER ("'opacity':1e999"), "layers[0].opacity: the number is not finite" },
  { JSON_LAYER ("'width':'2'"), "layers[0].width: expected a number, not the text “2”" },
  { JSON "'layers':[{'type':'tiles'}]}", "layers[0].type: “tiles” is not one of: tilelayer," },
  { JSON "'layers':[7]}", "layers[0]: expected an object" },
  { JSON "'layers':[],'tilesets':[{'source':'a'}]}", "tilesets[0]: “firstgid” is missing" },
  { "{'type':'map '}", "type: expected “map”, not “map ”" },
  { XML "<layer>", "line 2: the file ends too early" },
  { XML "</layer>", "line 2: this is not valid XML (mismatched tag)" },
  { XML "<<<<<<< HEAD\n", "line 2: this is a git conflict marker" },
  { "<map width='2' height='1'/>", "line 1: “tilewidth” is missing" },
  { XML "<group opacity='nan'/></map>", "line 2: opacity: expected a number" },
  { XML "<group opacity='0,5'/></map>", "line 2: opacity: expected a number" },
  { XML_DATA ("encoding='csv'>\n1,\nx,\n3\n"), "line 4: expected a tile number" },
  { XML_DATA ("encoding='csv'>1"), "line 2: there is 1 tile" },
  { XML_DATA ("><tile/><tlie/><tile gid='1'/>"), "line 2: this element cannot stand among" },
  { XML_DATA ("encoding='csv'><chunk/>1,2"), "line 2: tiles cannot stand beside chunks" },
  { XML_DATA (">1,2"), "line 2: “encoding” is missing" },
  { XML_DATA ("><tile/><tile/><tile/>"), "line 2: there are 3 tiles" },
  { XML_DATA ("encoding='base64'>AA!A"), "line 2: the tiles are not base64" },
  { XML_DATA ("encoding='base64' compression='lzma'>"), "line 2: compression: “lzma” is not" },
  /* A thousand zeros, where eight are declared. */
  { XML_DATA ("encoding='base64' compression='zlib'>eJxjYBgFo2AUDHcAAAPoAAE="),
    "line 2: the tiles are damaged" },
  { XML "<objectgroup><object><polygon points='1,2 3'/></object></objectgroup></map>",
    "line 2: expected points" },
  { XML "<properties><property name='a' type='int' value='1e30'/></properties></map>",
    "line 2: value: expected a whole number" },
  { JSON_LAYER ("'opacity':null"), "layers[0].opacity: expected a number, not null" },
  { JSON_LAYER ("'data':[1,null]"), "layers[0].data[1]: expected a number, not null" },
  { JSON "'layers':[],'properties':[{'name':'a','type':'float','value':null}]}",
    "properties[0].value: expected a number, not null" },
  { "<!DOCTYPE map [<!ENTITY e SYSTEM 'other.txt'>]>" XML "&e;</map>",
    "line 2: an entity from outside the file is not loaded" },
  { XML "<layer width='8193' height='8192'/></map>", "line 2: 8193 × 8192 is more cells than" },
  { XML HUGE_LAYER HUGE_LAYER HUGE_LAYER HUGE_LAYER "\n<layer/></map>",
    "line 3: the level has more cells than" },
  { XML "<layer x='268435455'/></map>", "line 2: cells lie further out than" },
};

static void
assert_refused (const char *text, const char *message)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "'", '"');
  g_autofree char *path = levels_write ("bad", quoted);
  g_autofree char *expected = g_strdup_printf ("%s: %s", path, message);
  g_autoptr (GError) error = NULL;

  g_assert_null (pf_level_load (path, &error));
  g_assert_true (error->domain == PF_ERROR);

  g_autofree char *start = g_strndup (error->message, strlen (expected));
  g_assert_cmpstr (start, ==, expected);
}

static GString *
repeat (GString *text, const char *piece, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append (text, piece);
  return text;
}

static void
test_messages (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (FAULTS); i++)
    assert_refused (FAULTS[i].text, FAULTS[i].message);
}

/* Such files are read in pieces, and their long arrays apart from the rest. */
static void
test_places_in_long_files (void)
{
  static const struct {
    const char *start, *line;
    int count;
    const char *middle, *end, *message;
  } CASES[] = {
    { JSON "'layers':[{'type':'objectgroup','objects':[\n", "{'name':'}\\'\\\\'},\n", 9000,
      "{!},\n", "{}]}]}", "line 9003: this is not valid JSON" },
    { JSON "'layers':[{'type':'objectgroup','objects':[\n", "{'x':1},\n", 9000, "{'x':NaN},\n",
      "{}]}]}", "layers[0].objects[9000].x: the number is not finite" },
    { JSON "'layers':[{'type':'objectgroup','objects':[\n", "{'x':1},\n", 9000, "{'x':[]},\n",
      "{}]}]}", "layers[0].objects[9000].x: expected a number" },
    { JSON "'layers':[{'type':'objectgroup','objects':[\n", "{'x':1},\n", 9000, "", "{}]}]!",
      "line 18003: this is not valid JSON" },
    { JSON "'layers':[{'data':[\n", "1,2,3,4,5,6,7,8,\n", 140000, "x,\n", "1]}]}",
      "line 140003: expected a tile number" },
    { XML "<layer><data encoding='csv'>\n", "1,2,3,\n", 20000, "x,\n", "1</data></layer></map>",
      "line 20003: expected a tile number" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    g_autoptr (GString) text =
        repeat (g_string_new (CASES[i].start), CASES[i].line, CASES[i].count);

    repeat (g_string_append (text, CASES[i].middle), CASES[i].line, CASES[i].count);
    assert_refused (g_string_append (text, CASES[i].end)->str, CASES[i].message);
  }
}

/* expat is then on a thread of its own, and objects are read as they end. */
static void
test_faults_among_many_objects (void)
{
  static const char *const CASES[][2] = {
    { "<object x='far'/>", "line 20002: x: expected a number" },
    { "<object></layer>", "line 20002: this is not valid XML (mismatched tag)" },
    { "<<<<<<< HEAD\n", "line 20002: this is a git conflict marker" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    g_autoptr (GString) text = g_string_new (XML "<group><objectgroup>");

    repeat (text, "<object x='1'><point/></object>\n", 20000);
    g_string_append (text, CASES[i][0]);
    repeat (text, "<object x='1'><point/></object>\n", 20000);
    assert_refused (g_string_append (text, "</objectgroup></group></map>")->str, CASES[i][1]);
  }
}

static char *
nested_groups (int depth)
{
  GString *text = repeat (repeat (g_string_new (XML), "<group>", depth), "</group>", depth);

  return g_string_free (g_string_append (text, "</map>"), FALSE);
}

static void
test_nesting (void)
{
  g_autofree char *deepest = nested_groups (PF_MAX_NESTING);
  g_autofree char *deeper = nested_groups (PF_MAX_NESTING + 1);
  g_autofree char *absurd = nested_groups (100000);
  g_autoptr (GString) brackets = repeat (g_string_new (NULL), "[", 100000);
  g_autofree char *path = levels_write ("deepest.tmx", deepest);
  pf_auto const PfLevel *level = levels_load (path);
  pf_auto const PfLevel *json = levels_reload (level, "deepest.tmj");

  levels_assert_equal (json, level);
  assert_refused (deeper, "line 2: the nesting is deeper than the limit of 64");
  assert_refused (absurd, "line 2: the nesting is deeper than the limit of 64");
  assert_refused (brackets->str, "line 1: the nesting is deeper than the limit of 64");
}

static void
test_circles_and_pipes (void)
{
  g_autofree char *self =
      levels_write ("self.tx", "<template><object template='self.tx'/></template>");
  g_autofree char *loop = levels_write (
      "loop.tx", "<template><tileset firstgid='1' source='loop.tsx'/><object gid='1'/></template>");
  g_autofree char *pipe = support_scratch ("pipe.tx");

  g_free (levels_write ("loop.tsx",
                        "<tileset><tile id='0'><objectgroup><object template='loop.tx'/>"
                        "</objectgroup></tile></tileset>"));
  g_assert_cmpint (mkfifo (pipe, 0600), ==, 0);

  pf_auto const PfTemplate *of_self = pf_template_load (self);
  pf_auto const PfTemplate *in_loop = pf_template_load (loop);
  pf_auto const PfTemplate *of_pipe = pf_template_load (pipe);

  g_assert_nonnull (strstr (of_self->problem, "circle"));
  g_assert_nonnull (in_loop->object);
  g_assert_nonnull (strstr (of_pipe->problem, "pipe"));
}

static void
test_what_would_do_harm_is_not_saved (void)
{
  g_autofree char *broken = levels_write ("broken.tsx", "<tileset");
  g_autofree char *path =
      levels_write ("a.tmx", XML "<tileset firstgid='1' source='broken.tsx'/></map>");
  pf_auto const PfLevel *level = levels_load (path);

  g_assert_false (pf_tileset_save (level->tilesets.items[0]->tileset, NULL));
  pf_edit (&level)->parallax_origin.x = NAN;
  g_assert_false (pf_level_save (level, path, NULL));

  g_autofree char *text = levels_read (broken);
  pf_auto const PfLevel *untouched = levels_load (path);

  g_assert_cmpstr (text, ==, "<tileset");
  g_assert_cmpfloat (untouched->parallax_origin.x, ==, 0);
}

/* Whatever still loads must save as something that loads. */
static void
test_damaged_fixtures (void)
{
  static const char *const NAMES[] = {
    "version-0.tmx",
    "version-1.0.json",
    "version-1.12.tmx",
    "unknown.tmj",
  };
  static const char BYTES[] = "019-.e\" ,xyt[]{}<>/";

  for (int round = 0; round < 1200; round++) {
    g_autofree char *fixture = levels_fixture (NAMES[round % G_N_ELEMENTS (NAMES)]);
    g_autofree char *text = levels_read (fixture);

    text[g_test_rand_int_range (0, (int)strlen (text))] =
        BYTES[g_test_rand_int_range (0, sizeof BYTES - 1)];

    g_autofree char *path = levels_write ("damaged", text);
    pf_auto const PfLevel *level = pf_level_load (path, NULL);

    if (level != NULL) {
      pf_unref (levels_reload (level, "saved.tmx"));
      pf_unref (levels_reload (level, "saved.tmj"));
    }
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/tiled/faults/messages", test_messages);
  g_test_add_func ("/tiled/faults/long-files", test_places_in_long_files);
  g_test_add_func ("/tiled-faults/among-many-objects", test_faults_among_many_objects);
  g_test_add_func ("/tiled/faults/nesting", test_nesting);
  g_test_add_func ("/tiled/faults/circles-and-pipes", test_circles_and_pipes);
  g_test_add_func ("/tiled/faults/not-saved", test_what_would_do_harm_is_not_saved);
  g_test_add_func ("/tiled/faults/damaged-fixtures", test_damaged_fixtures);
  return g_test_run ();
}
