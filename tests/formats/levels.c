#include "levels.h"

#include <glib/gstdio.h>
#include <string.h>

#define SAME(field) g_assert_cmpfloat (a->field, ==, b->field)
#define SAME_TEXT(field)                                                                           \
  g_assert_cmpstr (pf_text_or_empty (a->field), ==, pf_text_or_empty (b->field))
#define SAME_BYTES(field) g_assert_cmpmem (&a->field, sizeof a->field, &b->field, sizeof b->field)
#define SAME_BLOCK(field)                                                                          \
  g_assert_cmpmem (a->field, (int)pf_shared_size (a->field), b->field,                             \
                   (int)pf_shared_size (b->field))
#define SAME_COLOUR(field) compare_colours (a->field, b->field)
#define SAME_PART(field, compare)                                                                  \
  g_assert_true ((a->field == NULL) == (b->field == NULL));                                        \
  if (a->field != NULL && b->field != NULL)                                                        \
  compare (a->field, b->field)
#define SAME_LIST(field, compare)                                                                  \
  g_assert_cmpuint (a->field.length, ==, b->field.length);                                         \
  for (size_t i = 0; i < a->field.length; i++)                                                     \
  compare (a->field.items[i], b->field.items[i])

const PfLevel *
levels_load (const char *path)
{
  g_autoptr (GError) error = NULL;
  const PfLevel *level = pf_level_load (path, &error);

  g_assert_no_error (error);
  return level;
}

char *
levels_fixture (const char *name)
{
  g_autofree char *folder = support_fixture ("formats");

  return g_canonicalize_filename (name, folder);
}

const PfLevel *
levels_load_fixture (const char *name)
{
  g_autofree char *path = levels_fixture (name);

  return levels_load (path);
}

char *
levels_write (const char *name, const char *text)
{
  char *path = support_scratch (name);

  g_unlink (path);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
  return path;
}

char *
levels_read (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

char *
levels_encode (const PfLevel *level, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pf_level_encode (level, path, &error);

  g_assert_no_error (error);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

const PfLevel *
levels_reload (const PfLevel *level, const char *name)
{
  g_autofree char *path = support_scratch (name);
  g_autofree char *text = levels_encode (level, path);

  g_free (levels_write (name, text));

  const PfLevel *reloaded = levels_load (path);
  g_autofree char *again = levels_encode (reloaded, path);

  g_assert_cmpstr (again, ==, text);
  return reloaded;
}

static void
compare_colours (PfColour a, PfColour b)
{
  g_assert_cmpint (a.is_set, ==, b.is_set);
  g_assert_cmphex (a.argb, ==, b.argb);
}

static void
compare_properties (const PfProperty *a, const PfProperty *b)
{
  SAME_TEXT (name);
  SAME (type);
  SAME_TEXT (custom_type);
  SAME_TEXT (text);
  if (a->type == PF_PROPERTY_COLOUR)
    SAME_COLOUR (colour);
  else
    g_assert_cmpint (a->integer, ==, b->integer);
  SAME_LIST (members, compare_properties);
}

static void
compare_pictures (const PfPicture *a, const PfPicture *b)
{
  SAME_TEXT (path);
  SAME_BLOCK (data);
  SAME (width);
  SAME (height);
  SAME_COLOUR (transparent);
}

static void
compare_captions (const PfCaption *a, const PfCaption *b)
{
  SAME_TEXT (text);
  SAME_TEXT (font_family);
  SAME (pixel_size);
  SAME_COLOUR (colour);
  SAME (wrap);
  SAME (bold);
  SAME (italic);
  SAME (underline);
  SAME (strikeout);
  SAME (kerning);
  SAME (horizontal);
  SAME (vertical);
}

static void
compare_templates (const PfTemplate *a, const PfTemplate *b)
{
  SAME_TEXT (path);
}

static void
compare_objects (const PfObject *a, const PfObject *b)
{
  SAME (id);
  SAME (shape);
  SAME_TEXT (name);
  SAME_TEXT (class_name);
  SAME (x);
  SAME (y);
  SAME (width);
  SAME (height);
  SAME (rotation);
  SAME (opacity);
  SAME (visible);
  SAME (gid);
  SAME_BLOCK (points);
  SAME_PART (caption, compare_captions);
  SAME_PART (template, compare_templates);
  SAME_LIST (properties, compare_properties);
}

static void
compare_layers (const PfLayer *a, const PfLayer *b)
{
  SAME (id);
  SAME (kind);
  SAME_TEXT (name);
  SAME_TEXT (class_name);
  SAME (visible);
  SAME (locked);
  SAME (opacity);
  SAME_COLOUR (tint);
  SAME (blend_mode);
  SAME_BYTES (offset);
  SAME_BYTES (parallax);
  SAME_BYTES (area);
  SAME (encoding);
  g_assert_true (pf_grid_equal (&a->cells, &b->cells));
  SAME (draw_by_index);
  SAME_COLOUR (colour);
  SAME (repeat_x);
  SAME (repeat_y);
  SAME_PART (picture, compare_pictures);
  SAME_LIST (objects, compare_objects);
  SAME_LIST (layers, compare_layers);
  SAME_LIST (properties, compare_properties);
}

static void
compare_tiles (const PfTile *a, const PfTile *b)
{
  SAME (id);
  SAME_TEXT (class_name);
  SAME (probability);
  SAME_BYTES (area);
  SAME_BLOCK (frames);
  SAME_PART (picture, compare_pictures);
  SAME_PART (collision, compare_layers);
  SAME_LIST (properties, compare_properties);
}

static void
compare_wang_colours (const PfWangColour *a, const PfWangColour *b)
{
  SAME_TEXT (name);
  SAME_TEXT (class_name);
  SAME_COLOUR (colour);
  SAME (tile);
  SAME (probability);
  SAME_LIST (properties, compare_properties);
}

static void
compare_wang_tiles (const PfWangTile *a, const PfWangTile *b)
{
  SAME (tile);
  SAME_BYTES (colours);
}

static void
compare_wang_sets (const PfWangSet *a, const PfWangSet *b)
{
  SAME_TEXT (name);
  SAME_TEXT (class_name);
  SAME (kind);
  SAME (tile);
  SAME_LIST (colours, compare_wang_colours);
  SAME_LIST (tiles, compare_wang_tiles);
  SAME_LIST (properties, compare_properties);
}

static void
compare_tilesets (const PfTileset *a, const PfTileset *b)
{
  SAME_TEXT (path);
  SAME_TEXT (name);
  SAME_TEXT (class_name);
  SAME (tile_width);
  SAME (tile_height);
  SAME (margin);
  SAME (spacing);
  SAME (columns);
  SAME (tile_count);
  SAME_BYTES (offset);
  SAME (anchor);
  SAME (fit_to_grid);
  SAME (keep_aspect);
  SAME_PART (picture, compare_pictures);
  SAME_LIST (tiles, compare_tiles);
  SAME_LIST (wang_sets, compare_wang_sets);
  SAME_LIST (properties, compare_properties);
}

static void
compare_uses (const PfTilesetUse *a, const PfTilesetUse *b)
{
  SAME (first_gid);
  compare_tilesets (a->tileset, b->tileset);
}

void
levels_assert_equal (const PfLevel *a, const PfLevel *b)
{
  SAME_TEXT (class_name);
  SAME (orientation);
  SAME (render_order);
  SAME (infinite);
  SAME (width);
  SAME (height);
  SAME (tile_width);
  SAME (tile_height);
  SAME (stagger_x);
  SAME (stagger_even);
  SAME (hex_side);
  SAME_BYTES (skew);
  SAME_BYTES (parallax_origin);
  SAME_COLOUR (background);
  SAME (next_layer_id);
  SAME (next_object_id);
  SAME_LIST (tilesets, compare_uses);
  SAME_LIST (layers, compare_layers);
  SAME_LIST (properties, compare_properties);
}
