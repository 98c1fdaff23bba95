/* Compares how imported levels are drawn with a plain compositor that reads LDtk's own files. */
#include "base/path.h"
#include "formats/import.h"
#include "formats/json.h"
#include "formats/tiled.h"
#include "gfx/blit.h"
#include "gfx/image-file.h"
#include "render/renderer.h"
#include "support/support.h"

typedef struct {
  const char *path;
  const PfNode *definitions;
  PfImage *canvas;
} Reference;

static double
number (const PfNode *node, const char *name)
{
  return pf_node_number (pf_node_get (node, name), 0);
}

static double
item (const PfNode *node, const char *name, int index)
{
  const PfNode *found = pf_node_items (pf_node_get (node, name));

  while (index-- > 0)
    found = found->next;
  return pf_node_number (found, 0);
}

static const PfNode *
find (const PfNode *parent, const char *list, const char *key, double value)
{
  const PfNode *node = pf_node_items (pf_node_get (parent, list));

  while (node != NULL && number (node, key) != value)
    node = node->next;
  return node;
}

static PfImage *
load_image (const Reference *reference, const PfNode *name)
{
  g_autofree char *path = pf_path_resolve (reference->path, pf_node_text (name, ""));

  return pf_image_load (path, NULL);
}

static uint32_t
pixel_at (const PfImage *image, int x, int y)
{
  return pf_rect_contains (pf_image_bounds (image), (PfCell){ x, y }) ? pf_image_row (image, y)[x]
                                                                      : 0;
}

static void
plot (const Reference *reference, const PfNode *layer, PfCell at, uint32_t pixel, double alpha)
{
  const double opacity = alpha * pf_node_number (pf_node_get (layer, "__opacity"), 1);

  pf_blit_blend (reference->canvas, at.x + (int)number (layer, "__pxTotalOffsetX"),
                 at.y + (int)number (layer, "__pxTotalOffsetY"), &(PfImage){ &pixel, 1, 1, 1 },
                 PF_BLIT_UPRIGHT, (uint8_t)lround (opacity * PF_OPAQUE));
}

static void
draw_tiles (const Reference *reference, const PfNode *layer, const char *list)
{
  const PfNode *tileset =
      find (reference->definitions, "tilesets", "uid", number (layer, "__tilesetDefUid"));
  g_autoptr (PfImage) sheet = load_image (reference, pf_node_get (tileset, "relPath"));
  const int side = (int)number (tileset, "tileGridSize");
  const int last = (int)number (layer, "__gridSize") - 1;
  const PfNode *definition =
      find (reference->definitions, "layers", "uid", number (layer, "layerDefUid"));
  const PfCell inset = { (int)number (definition, "tilePivotX") * (last + 1 - side),
                         (int)number (definition, "tilePivotY") * (last + 1 - side) };

  for (const PfNode *tile = pf_node_items (pf_node_get (layer, list)); tile; tile = tile->next) {
    const int flips = (int)number (tile, "f");
    const PfCell to = { (int)item (tile, "px", 0), (int)item (tile, "px", 1) };
    const PfCell from = { (int)item (tile, "src", 0), (int)item (tile, "src", 1) };

    for (int y = 0; y < side; y++)
      for (int x = 0; x < side; x++)
        plot (reference, layer,
              (PfCell){ to.x + (flips & 1 ? last - inset.x - x : inset.x + x),
                        to.y + (flips & 2 ? last - inset.y - y : inset.y + y) },
              pixel_at (sheet, from.x + x, from.y + y),
              pf_node_number (pf_node_get (tile, "a"), 1));
  }
}

static void
draw_values (const Reference *reference, const PfNode *layer)
{
  const PfNode *definition =
      find (reference->definitions, "layers", "uid", number (layer, "layerDefUid"));
  const int grid = (int)number (layer, "__gridSize");
  const int width = (int)number (layer, "__cWid");
  int index = 0;

  for (const PfNode *cell = pf_node_items (pf_node_get (layer, "intGridCsv")); cell != NULL;
       cell = cell->next, index++) {
    const PfNode *value = find (definition, "intGridValues", "value", pf_node_number (cell, 0));
    const char *colour = pf_node_text (pf_node_get (value, "color"), NULL);

    for (int i = 0; colour != NULL && i < grid * grid; i++)
      plot (reference, layer,
            (PfCell){ index % width * grid + i % grid, index / width * grid + i / grid },
            0xff000000 | (uint32_t)g_ascii_strtoull (colour + 1, NULL, 16), 1);
  }
}

/* The list runs from the top down. */
static void
draw_layers (const Reference *reference, const PfNode *layer)
{
  if (layer == NULL)
    return;
  draw_layers (reference, layer->next);
  if (!pf_node_flag (pf_node_get (layer, "visible"), true))
    return;
  if (pf_node_get (layer, "__tilesetDefUid") == NULL) {
    draw_values (reference, layer);
  } else {
    draw_tiles (reference, layer, "gridTiles");
    draw_tiles (reference, layer, "autoLayerTiles");
  }
}

static void
draw_background (const Reference *reference, const PfNode *level)
{
  const PfNode *position = pf_node_get (level, "__bgPos");
  g_autoptr (PfImage) image = load_image (reference, pf_node_get (level, "bgRelPath"));
  const bool repeats = pf_text_matches (pf_node_text (pf_node_get (level, "bgPos"), ""), "Repeat");

  for (int i = 0; image != NULL && i < reference->canvas->width * reference->canvas->height; i++) {
    const int at[] = { i % reference->canvas->width, i / reference->canvas->width };
    int from[2];

    for (int axis = 0; axis < 2; axis++) {
      const double scale = item (position, "scale", axis);
      const double cropped = round (item (position, "cropRect", axis) * scale);

      from[axis] =
          pf_floor ((at[axis] + 0.5 - item (position, "topLeftPx", axis) + cropped) / scale + 1e-9);
      if (repeats)
        from[axis] = pf_floor_mod (from[axis], axis == 0 ? image->width : image->height);
    }
    pf_image_row (reference->canvas, at[1])[at[0]] = pixel_at (image, from[0], from[1]);
  }
}

static double
all_but_entities (const PfLayerWalk *walk, G_GNUC_UNUSED void *data)
{
  return walk->visible && !walk->layer->colour.is_set;
}

static void
assert_drawn_as (const PfLevel *level, const PfImage *expected)
{
  g_autoptr (PfRenderer) renderer = pf_renderer_new ();
  g_autoptr (PfImage) drawn = pf_image_new (expected->width, expected->height);

  pf_render_level (renderer, drawn, level, &(PfView){ .scale = 1 },
                   &(PfRenderHooks){ .layer_strength = all_but_entities });
  for (int y = 0; y < drawn->height; y++)
    for (int x = 0; x < drawn->width; x++)
      for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t ours = pixel_at (drawn, x, y);
        const uint32_t theirs = pixel_at (expected, x, y);

        if (ABS ((int)(ours >> shift & 0xff) - (int)(theirs >> shift & 0xff)) > 3)
          g_error ("pixel (%d, %d) is %08x, not %08x", x, y, ours, theirs);
      }
}

/* Checks the level both in memory and as it was written. */
static void
check_level (Reference reference, const PfNode *node, const PfImportedLevel *imported)
{
  g_autofree char *own_path =
      pf_path_resolve (reference.path, pf_node_text (pf_node_get (node, "externalRelPath"), ""));
  g_autoptr (PfTree) own = pf_json_load (own_path, NULL);
  g_autoptr (PfImage) canvas =
      pf_image_new ((int)number (node, "pxWid"), (int)number (node, "pxHei"));
  g_autofree char *name = g_strconcat ("game/", imported->name, ".tmj", NULL);
  g_autofree char *path = support_scratch (name);
  pf_auto const PfLevel *written = pf_level_load (path, NULL);

  g_test_message ("%s: %s", reference.path, imported->name);
  node = own != NULL ? pf_tree_root (own) : node;
  reference.canvas = canvas;
  draw_background (&reference, node);
  draw_layers (&reference, pf_node_items (pf_node_get (node, "layerInstances")));
  assert_drawn_as (imported->level, canvas);
  g_assert_nonnull (written);
  assert_drawn_as (written, canvas);
}

static void
check_project (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PfImport) import = pf_import_read (path, &error);
  g_autoptr (PfTree) tree = pf_json_load (path, NULL);
  g_autofree char *folder = support_scratch ("game");
  guint count = 0;

  g_assert_no_error (error);
  g_assert_true (pf_import_write (import, folder, true, NULL));

  const PfNode *root = pf_tree_root (tree);
  const PfNode *worlds = pf_node_items (pf_node_get (root, "worlds"));
  for (const PfNode *world = worlds != NULL ? worlds : root; world != NULL; world = world->next)
    for (const PfNode *node = pf_node_items (pf_node_get (world, "levels")); node;
         node = node->next)
      check_level ((Reference){ path, pf_node_get (root, "defs"), NULL }, node,
                   &g_array_index (import->levels, PfImportedLevel, count++));
  g_assert_cmpuint (count, ==, import->levels->len);
}

static void
test_every_sample_looks_the_same (void)
{
  g_autofree char *samples = support_corpus ("ldtk-samples");
  int count = 0;

  if (samples == NULL)
    return;

  g_autoptr (GDir) folder = g_dir_open (samples, 0, NULL);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *path = g_build_filename (samples, name, NULL);

    if (pf_import_recognises (path)) {
      check_project (path);
      count++;
    }
  }
  g_assert_cmpint (count, >, 0);
}

static void
test_backgrounds_and_values_look_the_same (void)
{
  g_autofree char *path = support_fixture ("ldtk/worlds.ldtk");

  check_project (path);
}

static int
up_to (int most)
{
  return g_test_rand_int_range (0, most + 1);
}

static void
append_random_layer (GString *text, int grid, int side, int padding, int spacing)
{
  const int scatter = up_to (3);

  g_string_append_printf (text,
                          "{'__identifier':'L','__type':'AutoLayer','__gridSize':%d,'__opacity':%s,"
                          "'__pxTotalOffsetX':%d,'__pxTotalOffsetY':%d,'__tilesetDefUid':1,"
                          "'layerDefUid':2,'visible':%s,'autoLayerTiles':[",
                          grid, up_to (2) ? "1" : "0.6", up_to (1) * (up_to (10) - 5),
                          up_to (1) * (up_to (10) - 5), up_to (9) ? "true" : "false");
  for (int left = up_to (150); left > 0; left--) {
    const int shift = up_to (3) < scatter ? (up_to (4) ? grid / 2 : up_to (grid)) : 0;

    g_string_append_printf (text, "{'px':[%d,%d],'src':[%d,%d],'f':%d,'a':%s}%s",
                            (up_to (7) - 1) * grid + shift, (up_to (6) - 1) * grid + shift,
                            padding + up_to (24 / (side + spacing)) * (side + spacing),
                            padding + up_to (19 / (side + spacing)) * (side + spacing), up_to (3),
                            up_to (5) ? "1" : "0.4", left > 1 ? "," : "");
  }
  g_string_append (text, "]}");
}

static void
test_random_layers_look_the_same (void)
{
  g_autofree char *sheet = support_fixture ("ldtk/sheet.png");
  g_autofree char *path = support_scratch ("random.ldtk");
  g_autoptr (GString) text = g_string_new (NULL);

  for (int round = 0; round < 100; round++) {
    const int grid = 4 + 2 * up_to (2);
    const int side = up_to (1) ? grid : 3 + up_to (9);
    const int padding = up_to (1);
    const int spacing = up_to (2);

    g_string_printf (text,
                     "{'jsonVersion':'1.5.3','defaultGridSize':%d,'defs':{'tilesets':[{'uid':1,"
                     "'identifier':'Sheet','relPath':'%s','pxWid':26,'pxHei':21,'tileGridSize':%d,"
                     "'padding':%d,'spacing':%d}],'layers':[{'uid':2,'gridSize':%d,'tilePivotX':%d,"
                     "'tilePivotY':%d}]},'levels':[{'identifier':'Random','pxWid':%d,"
                     "'pxHei':%d,'layerInstances':[",
                     grid, sheet, side, padding, spacing, grid, up_to (1), up_to (1),
                     20 + up_to (20), 20 + up_to (20));
    append_random_layer (text, grid, side, padding, spacing);
    append_random_layer (g_string_append_c (text, ','), 3 + up_to (13), side, padding, spacing);
    g_strdelimit (g_string_append (text, "]}]}")->str, "'", '"');
    g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
    check_project (path);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/ldtk-look/every-sample-looks-the-same", test_every_sample_looks_the_same);
  g_test_add_func ("/ldtk-look/backgrounds-and-values-look-the-same",
                   test_backgrounds_and_values_look_the_same);
  g_test_add_func ("/ldtk-look/random-layers-look-the-same", test_random_layers_look_the_same);
  return g_test_run ();
}
