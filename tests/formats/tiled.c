/* What Tiled's files mean, from version 0 to 1.12, and what a save makes of them. */
#include "levels.h"

#include "base/path.h"
#include "level/resolve.h"

#include <string.h>

#define MAP "<map width='2' height='1' tilewidth='8' tileheight='8' "

#define assert_has(text, part) g_assert_nonnull (strstr (text, part))
#define assert_lacks(text, part) g_assert_null (strstr (text, part))

static const PfLevel *
load_text (const char *text)
{
  g_autofree char *path = levels_write ("typed.map", text);

  return levels_load (path);
}

/* As if it were saved among the fixtures. */
static char *
encode_as (const PfLevel *level, const char *name)
{
  g_autofree char *path = levels_fixture (name);

  return levels_encode (level, path);
}

static void
assert_is_fixture (const PfLevel *level, const char *name)
{
  g_autofree char *path = levels_fixture (name);
  g_autofree char *expected = levels_read (path);
  g_autofree char *found = levels_encode (level, path);

  g_assert_cmpstr (found, ==, expected);
}

static PfTileset *
edit_tileset (const PfLevel **level)
{
  return pf_edit (&pf_list_edit (&pf_edit (level)->tilesets, 0)->tileset);
}

static void
test_version_0 (void)
{
  pf_auto const PfLevel *level = levels_load_fixture ("version-0.tmx");
  const PfLayer *const *layers = level->layers.items;
  const PfTileset *sheet = level->tilesets.items[0]->tileset;

  g_assert_cmpstr (pf_properties_find (level->properties, "title")->text, ==, "Forêt");
  g_assert_cmpint (sheet->columns, ==, 4);
  g_assert_cmpint (sheet->tile_count, ==, 8);
  g_assert_cmphex (sheet->picture->transparent.argb, ==, 0xffff00ff);
  g_assert_cmpmem (sheet->wang_sets.items[0]->tiles.items[0]->colours, 8, "\0\0\0\2\0\2\0\1", 8);
  g_assert_cmpint (level->tilesets.items[1]->tileset->tile_count, ==, 1);
  g_assert_cmphex (pf_grid_get (&layers[0]->cells, (PfCell){ 2, 1 }), ==, PF_GID_FLIP_X | 6);
  g_assert_cmpuint (pf_grid_get (&layers[1]->cells, (PfCell){ 1, 2 }), ==, 20);
  g_assert_cmpfloat (layers[2]->offset.y, ==, -4);
  g_assert_cmpint (layers[3]->id, ==, 4);
  g_assert_cmpint (layers[3]->objects.items[1]->id, ==, 2);
  g_assert_cmpint (level->next_object_id, ==, 3);

  g_autofree char *saved = encode_as (level, "saved.tmx");
  assert_has (saved, "<!DOCTYPE map SYSTEM \"http://mapeditor.org/dtd/1.0/map.dtd\">\n<map");
  assert_has (saved, "value=\"one&#10;two\"");
  assert_has (saved, "name=\"sky\" x=\"12\" y=\"-4\" width");
}

static void
test_terrains_stay_terrains (void)
{
  pf_auto const PfLevel *level = levels_load_fixture ("version-0.tmx");
  PfWangSet *set = pf_list_edit (&edit_tileset (&level)->wang_sets, 0);
  PfWangTile *tile = pf_wang_tile_new (6);

  tile->colours[PF_WANG_TOP_RIGHT] = 3;
  pf_list_append (&set->colours, pf_wang_colour_new ("snow"));
  pf_list_append (&set->tiles, tile);

  g_autofree char *edited = encode_as (level, "saved.tmx");
  assert_has (edited, "<terrain name=\"grass\" tile=\"0\"/>");
  assert_has (edited, "<terrain name=\"snow\"");
  assert_has (edited, "<tile id=\"6\" terrain=\",2,,\"/>");
  assert_lacks (edited, "wang");

  set->kind = PF_WANG_MIXED;
  tile->colours[PF_WANG_TOP] = 1;

  pf_auto const PfLevel *outgrown = levels_reload (level, "outgrown.tmx");
  levels_assert_equal (outgrown, level);
}

static void
test_old_json_stays_old (void)
{
  pf_auto const PfLevel *level = levels_load_fixture ("version-1.0.json");
  const PfTileset *tileset = level->tilesets.items[0]->tileset;

  g_assert_cmpint (pf_properties_find (level->properties, "gravity")->type, ==, PF_PROPERTY_FLOAT);
  g_assert_true (pf_tileset_tile (tileset, 3)->properties.items[0]->flag);
  g_assert_cmpint (pf_tileset_tile (tileset, 2)->frames[0].tile, ==, 4);

  PfObject *added = pf_level_add_object (pf_edit (&level), 2, pf_object_new (PF_SHAPE_POINT));
  pf_list_append (&added->properties, pf_property_new ("lives", PF_PROPERTY_INT));

  g_autofree char *saved = encode_as (level, "saved.json");
  assert_has (saved, "\"version\": 1,");
  assert_has (saved, "\"properties\": {}");
  assert_has (saved, "\"properties\": {\"lives\": 0}, \"propertytypes\": {\"lives\": \"int\"}");
  assert_has (saved, "\"tilepropertytypes\"");
  assert_has (saved, "\"1\": {\"terrain\": [0, -1, 0, 0]}");
}

static void
test_old_wang_set (void)
{
  g_autofree char *fixture = levels_fixture ("version-1.4.tsx");
  g_autofree char *text = levels_read (fixture);
  g_autofree char *path = levels_write ("copy.xml", text);
  pf_auto const PfTileset *tileset = pf_tileset_load (path, NULL);

  g_assert_cmpmem (tileset->wang_sets.items[0]->tiles.items[0]->colours, 8, "\1\3\2\3\0\3\0\3", 8);
  g_assert_true (pf_tileset_save (tileset, NULL));

  g_autofree char *saved = levels_read (path);
  g_assert_cmpstr (saved, ==, text);

  /* An edge's colour on a corner needs the form of 1.5. */
  pf_list_edit (&pf_list_edit (&pf_edit (&tileset)->wang_sets, 0)->tiles, 0)->colours[1] = 1;
  g_assert_true (pf_tileset_save (tileset, NULL));

  g_autofree char *edited = levels_read (path);
  assert_has (edited, "wangid=\"1,1,2,3,0,3,0,3\"");
  assert_lacks (edited, "wangedgecolor");
}

static void
test_class_of_1_9 (void)
{
  pf_auto const PfLevel *level =
      load_text (MAP "><objectgroup><object id='1' class='coin'/></objectgroup></map>");

  g_assert_cmpstr (pf_level_find_object (level, 1).object->class_name, ==, "coin");
  pf_text_set (&pf_level_edit_object (pf_edit (&level), 1)->class_name, "gem");

  g_autofree char *saved = encode_as (level, "saved.tmx");
  assert_has (saved, "type=\"gem\" class=\"gem\"");
}

static void
test_version_1_12 (void)
{
  pf_auto const PfLevel *level = levels_load_fixture ("version-1.12.tmx");
  const PfLayer *ground = level->layers.items[0];
  const PfProperty *loot = pf_properties_find (level->properties, "loot");

  g_assert_cmpint (level->orientation, ==, PF_OBLIQUE);
  g_assert_cmpint (level->skew.y, ==, -2);
  g_assert_cmpint (ground->blend_mode, ==, PF_BLEND_MULTIPLY);
  g_assert_cmphex (pf_grid_get (&ground->cells, (PfCell){ -1, -1 }), ==, PF_GID_FLIP_X | 105);
  g_assert_cmpstr (loot->members.items[1]->members.items[0]->text, ==, "gold");
  g_assert_cmpint (pf_level_find_object (level, 1).object->shape, ==, PF_SHAPE_CAPSULE);
  g_assert_cmpstr (pf_level_find_object (level, 3).object->caption->text, ==, " Hello ");
  assert_has (level->tilesets.items[2]->tileset->problem, "gone.tsx: ");
  assert_has (pf_level_find_object (level, 6).object->template->problem, "gone.tx: ");
  assert_is_fixture (level, "version-1.12.tmx");
}

static void
test_json_carries_all_of_tmx (void)
{
  pf_auto const PfLevel *level = levels_load_fixture ("version-1.12.tmx");
  g_auto (GStrv) losses = pf_level_losses (level, "a.tmj");
  pf_auto const PfLevel *json = levels_reload (level, "a.tmj");
  g_autofree char *text = encode_as (level, "a.tmj");

  g_assert_null (losses[0]);
  assert_has (text, "\"compressionlevel\": 4,");
  assert_has (text, "\"hflip\": true,");
  assert_is_fixture (json, "version-1.12.tmx");
}

static void
test_unknown_keys (void)
{
  pf_auto const PfLevel *level = levels_load_fixture ("unknown.tmj");
  g_auto (GStrv) none = pf_level_losses (level, "a.json");
  g_auto (GStrv) losses = pf_level_losses (level, "a.TMX");
  g_autofree char *xml = encode_as (level, "a.TMX");

  assert_is_fixture (level, "unknown.tmj");
  g_assert_null (none[0]);
  g_assert_cmpuint (g_strv_length (losses), ==, 2);
  assert_has (losses[0], "“ai”");
  assert_has (losses[1], "“lights”");
  assert_has (xml, "seed=\"12\"");
}

static void
test_oddities_are_kept (void)
{
  static const char *const KEPT[] = {
    "<image source=\"\" width=\"7\" height=\"9\"/>",
    "first=\"1\"",
    "both=\"2\"",
    "<!--one-->",
    "<!--two-->",
    "<old><layer><data><tile gid=\"3\"/></data></layer></old>",
  };
  pf_auto const PfLevel *level =
      load_text (MAP "><tileset firstgid='1'><tile id='0' first='1' both='1'><!--one--></tile>"
                     "<tile id='0' both='2'><!--two--></tile></tileset>"
                     "<imagelayer><image source='' width='7' height='9'/></imagelayer>"
                     "<old><layer><data><tile gid='3'/></data></layer></old></map>");
  pf_auto const PfLevel *json = levels_reload (level, "odd.tmj");
  g_autofree char *direct = encode_as (level, "a.tmx");
  g_autofree char *by_json = encode_as (json, "a.tmx");

  for (size_t i = 0; i < G_N_ELEMENTS (KEPT); i++) {
    assert_has (direct, KEPT[i]);
    assert_has (by_json, KEPT[i]);
  }
}

/* They are written in slices, of which some have a loss or built-in art. */
static void
test_many_objects (void)
{
  static const char *const NAMES[] = { "many.tmj", "many.tmx" };
  pf_auto PfLevel *level = pf_level_new (1, 1, 8, 8);
  const int id = pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_OBJECTS, "Many"))->id;

  for (int i = 0; i < 13000; i++)
    pf_level_add_object (level, id, pf_object_new (PF_SHAPE_POINT))->x = i;
  for (size_t i = 0; i < G_N_ELEMENTS (NAMES); i++) {
    pf_auto const PfLevel *again = levels_reload (level, NAMES[i]);

    levels_assert_equal (again, level);
  }

  PfProperty *art = pf_property_new ("art", PF_PROPERTY_FILE);
  pf_text_set (&art->text, PF_BUILT_IN "art/meadow.png");
  pf_properties_put (&pf_level_edit_object (level, 3000)->properties, art);
  pf_text_set (&pf_level_edit_object (level, 7000)->name, "\a");

  g_auto (GStrv) losses = pf_level_losses (level, "many.tmx");
  g_autofree char *copy = support_scratch ("art/meadow.png");
  g_autofree char *path = support_scratch ("many.tmj");
  g_assert_true (pf_level_save (level, path, NULL));
  g_assert_cmpuint (g_strv_length (losses), ==, 1);
  g_assert_true (g_file_test (copy, G_FILE_TEST_EXISTS));
}

static void
test_the_model_wins_over_what_is_kept (void)
{
  pf_auto const PfLevel *level = load_text (MAP "backgroundcolor='teal'/>");
  g_autofree char *kept = encode_as (level, "saved.xml");

  pf_edit (&level)->background = (PfColour){ true, 0xff010203 };

  g_autofree char *edited = encode_as (level, "saved.xml");
  assert_has (kept, "backgroundcolor=\"teal\"");
  assert_has (edited, "backgroundcolor=\"#010203\"");
  assert_lacks (edited, "teal");
}

static void
test_control_characters_are_a_loss (void)
{
  pf_auto PfLevel *level = pf_level_new (1, 1, 8, 8);

  level->class_name = pf_text_new ("bell\a");

  g_auto (GStrv) losses = pf_level_losses (level, "a.tmx");
  pf_auto const PfLevel *xml = levels_reload (level, "a.tmx");
  pf_auto const PfLevel *json = levels_reload (level, "a.tmj");

  assert_has (losses[0], "control characters");
  g_assert_cmpstr (xml->class_name, ==, "bell\xef\xbf\xbd");
  levels_assert_equal (json, level);
}

static void
test_attributes_of_cells_are_a_loss (void)
{
  pf_auto const PfLevel *plain =
      load_text (MAP "><layer><data><tile gid='1'/><tile/></data></layer></map>");
  pf_auto const PfLevel *marked =
      load_text (MAP "><layer><data><tile gid='1' cost='2'/><tile/></data></layer></map>");
  g_auto (GStrv) none = pf_level_losses (plain, "a.tmx");
  g_auto (GStrv) losses = pf_level_losses (marked, "a.tmx");

  g_assert_null (none[0]);
  assert_has (losses[0], "single cells");
}

static void
test_a_blank_gid_is_an_empty_cell (void)
{
  pf_auto const PfLevel *level =
      load_text (MAP "><layer><data><tile gid=' ' cost='2'/><tile gid='7'/></data></layer></map>");

  g_assert_cmpuint (pf_grid_get (&level->layers.items[0]->cells, (PfCell){ 0, 0 }), ==, 0);
  g_assert_cmpuint (pf_grid_get (&level->layers.items[0]->cells, (PfCell){ 1, 0 }), ==, 7);
}

/* An array called "data" is first scanned as tiles, where such a number would be a flipped one. */
static void
test_large_numbers_stay_as_they_are (void)
{
  pf_auto const PfLevel *level = load_text (
      "{\"width\":2,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"layers\":[],"
      "\"hashes\":{\"data\":[-1000000001,1]},\"mixed\":{\"data\":[-1000000002,\"a\"]},"
      "\"properties\":[{\"name\":\"id\",\"type\":\"string\",\"value\":9007199254740993}]}");
  g_autofree char *json = encode_as (level, "a.tmj");

  assert_has (json, "-1000000001,");
  assert_has (json, "-1000000002,");
  assert_has (json, "\"9007199254740993\"");
}

static void
test_an_int_with_a_fraction_is_kept (void)
{
  pf_auto const PfLevel *level =
      load_text (MAP "><properties><property name='a' type='int' value='1.5'/></properties></map>");
  pf_auto const PfLevel *json = levels_reload (level, "a.tmj");
  g_autofree char *as_json = encode_as (json, "a.tmj");
  g_autofree char *as_xml = encode_as (json, "a.tmx");

  g_assert_cmpfloat (json->properties.items[0]->number, ==, 1.5);
  assert_has (as_json, "\"type\": \"int\", \"value\": 1.5}");
  assert_has (as_xml, "type=\"int\" value=\"1.5\"");

  pf_auto const PfLevel *old =
      load_text ("{\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8,"
                 "\"layers\":[],\"properties\":{\"a\":1.5},"
                 "\"propertytypes\":{\"a\":\"int\"}}");
  g_autofree char *as_old = encode_as (old, "a.tmj");
  g_autofree char *old_as_xml = encode_as (old, "a.tmx");

  assert_has (as_old, "\"a\": \"int\"");
  assert_has (old_as_xml, "type=\"int\" value=\"1.5\"");
}

static void
test_instances (void)
{
  pf_auto const PfLevel *level = levels_load_fixture ("version-1.12.tmx");
  const PfObject *plain = pf_level_find_object (level, 4).object;

  g_assert_cmpstr (plain->class_name, ==, "exit");
  g_assert_cmpfloat (plain->height, ==, 16);
  g_assert_true (pf_object_tile (level, plain).tileset == level->tilesets.items[1]->tileset);
  g_assert_cmpint (pf_object_tile (level, plain).id, ==, 2);
  g_assert_cmpint (pf_object_tile (level, pf_level_find_object (level, 5).object).id, ==, 1);
  g_assert_true (pf_object_property (level, plain, "locked")->flag);

  pf_level_edit_object (pf_edit (&level), 4)->width = 9;

  g_autofree char *saved = encode_as (level, "saved.tmx");
  assert_has (saved, "template=\"door.tx\" x=\"8\" y=\"8\" width=\"9\" height=\"16\"/>");
}

static void
test_repeated_ids (void)
{
  pf_auto const PfLevel *level = load_text (
      MAP "nextobjectid='2'><objectgroup><object id='7'/><object id='7'/></objectgroup></map>");
  g_autofree char *unchanged = encode_as (level, "saved.tmx");
  PfProperty *link = pf_property_new ("target", PF_PROPERTY_OBJECT);

  g_assert_cmpint (level->layers.items[0]->objects.items[1]->id, ==, 8);
  g_assert_cmpint (level->next_object_id, ==, 9);
  assert_has (unchanged, "nextobjectid=\"2\"");
  assert_lacks (unchanged, "id=\"8\"");

  link->integer = 8;
  pf_list_append (&pf_edit (&level)->properties, link);

  g_autofree char *linked = encode_as (level, "saved.tmx");
  assert_has (linked, "nextobjectid=\"9\"");
  assert_has (linked, "<object id=\"8\"");
}

static void
test_odd_references (void)
{
  pf_auto const PfLevel *level = load_text (
      MAP "><imagelayer><image source='//studio/art/a.png' width='-1' height='-1'/></imagelayer>"
          "<imagelayer><image source='C:\\art\\b.png'/></imagelayer>"
          "<imagelayer><image source='.\\art\\c.png'/></imagelayer></map>");
  g_autofree char *path = support_scratch ("saved.tmx");
  g_autofree char *saved = levels_encode (level, path);

  g_assert_cmpint (level->layers.items[0]->picture->width, ==, 0);
  assert_has (saved, "source=\"//studio/art/a.png\"");
  assert_has (saved, "source=\"C:\\art\\b.png\"");
  assert_has (saved, "source=\"art/c.png\"");
}

static void
test_one_tile_is_one_line (void)
{
  for (int i = 0; i < 2 * (PF_ENCODING_ZSTD + 1); i++) {
    const char *name = i % 2 == 0 ? "a.tmx" : "a.tmj";
    pf_auto PfLevel *level = pf_level_new (9, 9, 8, 8);
    PfLayer *layer = pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_TILES, "ground"));

    layer->encoding = i / 2;

    g_autofree char *before = encode_as (level, name);
    pf_grid_set (&layer->cells, (PfCell){ 8, 4 }, 123);

    g_autofree char *after = encode_as (level, name);
    g_auto (GStrv) old_lines = g_strsplit (before, "\n", -1);
    g_auto (GStrv) new_lines = g_strsplit (after, "\n", -1);
    int changed = 0;

    g_assert_cmpuint (g_strv_length (old_lines), ==, g_strv_length (new_lines));
    for (size_t line = 0; old_lines[line] != NULL; line++)
      changed += strcmp (old_lines[line], new_lines[line]) != 0;
    g_assert_cmpint (changed, ==, 1);
  }
}

static void
test_built_in_art_is_copied (void)
{
  pf_auto PfLevel *level = pf_level_new (1, 1, 40, 40);
  g_autofree char *path = support_scratch ("new.tmj");
  g_autofree char *folder = support_scratch ("art");

  g_assert_cmpint (g_mkdir_with_parents (folder, 0777), ==, 0);
  pf_list_append (&level->tilesets,
                  pf_tileset_use_new (1, pf_tileset_load (PF_BUILT_IN "art/meadow.tsj", NULL)));

  g_autofree char *own = levels_write ("art/meadow.png", "the user's own");
  pf_auto const PfLevel *draft = levels_reload (level, "draft.tmj");

  levels_assert_equal (draft, level);
  for (int round = 0; round < 2; round++) {
    g_assert_true (pf_level_save (level, path, NULL));

    g_autofree char *saved = levels_read (path);
    g_autofree char *untouched = levels_read (own);

    assert_has (saved, "\"image\": \"art/meadow-2.png\"");
    assert_lacks (saved, "resource:");
    g_assert_cmpstr (untouched, ==, "the user's own");
  }
}

static void
test_ordinary_spellings (void)
{
  static const char XML[] =
      MAP "class='é'><layer><data encoding='csv'>1,\r\n2,</data></layer></map>";
  size_t size = 0;
  g_autofree char *wide = g_convert (XML, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_autofree char *path = support_scratch ("wide.tmx");

  g_assert_true (g_file_set_contents (path, wide, (gssize)size, NULL));

  pf_auto const PfLevel *plain = load_text (XML);
  pf_auto const PfLevel *utf16 = levels_load (path);
  pf_auto const PfLevel *windows =
      load_text ("<?xml version='1.0' encoding='windows-1252'?>" MAP "class='\x80'/>");
  pf_auto const PfLevel *json = load_text (
      "\xef\xbb\xbf{\"layers\":[{\"data\" :\r\n[1.0, 2e0],\"type\":\"tilelayer\"}],"
      "\"width\":2.0,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"class\":\"\\u00e9\"}");

  levels_assert_equal (utf16, plain);
  levels_assert_equal (json, plain);
  g_assert_cmpuint (pf_grid_get (&plain->layers.items[0]->cells, (PfCell){ 1, 0 }), ==, 2);
  g_assert_cmpstr (windows->class_name, ==, "€");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/tiled/version-0", test_version_0);
  g_test_add_func ("/tiled/terrains", test_terrains_stay_terrains);
  g_test_add_func ("/tiled/old-json", test_old_json_stays_old);
  g_test_add_func ("/tiled/old-wang-set", test_old_wang_set);
  g_test_add_func ("/tiled/class-of-1.9", test_class_of_1_9);
  g_test_add_func ("/tiled/version-1.12", test_version_1_12);
  g_test_add_func ("/tiled/json-carries-tmx", test_json_carries_all_of_tmx);
  g_test_add_func ("/tiled/unknown-keys", test_unknown_keys);
  g_test_add_func ("/tiled/oddities", test_oddities_are_kept);
  g_test_add_func ("/tiled/many-objects", test_many_objects);
  g_test_add_func ("/tiled/model-wins", test_the_model_wins_over_what_is_kept);
  g_test_add_func ("/tiled/control-characters", test_control_characters_are_a_loss);
  g_test_add_func ("/tiled/attributes-of-cells", test_attributes_of_cells_are_a_loss);
  g_test_add_func ("/tiled/blank-gid", test_a_blank_gid_is_an_empty_cell);
  g_test_add_func ("/tiled/large-numbers", test_large_numbers_stay_as_they_are);
  g_test_add_func ("/tiled/int-with-a-fraction", test_an_int_with_a_fraction_is_kept);
  g_test_add_func ("/tiled/instances", test_instances);
  g_test_add_func ("/tiled/repeated-ids", test_repeated_ids);
  g_test_add_func ("/tiled/odd-references", test_odd_references);
  g_test_add_func ("/tiled/one-line", test_one_tile_is_one_line);
  g_test_add_func ("/tiled/built-in-art", test_built_in_art_is_copied);
  g_test_add_func ("/tiled/ordinary-spellings", test_ordinary_spellings);
  return g_test_run ();
}
