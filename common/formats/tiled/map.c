/* A level as a whole file. */
#include "base/file.h"
#include "formats/tiled.h"
#include "formats/tiled/parts.h"

#include <glib/gi18n-lib.h>

static const char *const ORIENTATIONS[] = {
  "orthogonal", "isometric", "staggered", "hexagonal", "oblique", NULL,
};
static const char *const RENDER_ORDERS[] = { "right-down", "right-up", "left-down", "left-up",
                                             NULL };
static const char *const STAGGER_AXES[] = { "y", "x", NULL };
static const char *const STAGGER_INDICES[] = { "odd", "even", NULL };
static const PfListing TILESETS = { "tilesets", "tileset", NULL };

PF_FIELDS (KIND, 0, PF_FIELD (PfLevel, class_name, "class", TEXT, ),
           PF_FIELD (PfLevel, orientation, "orientation", CHOICE, .names = ORIENTATIONS,
                     .flags = PF_ALWAYS),
           PF_FIELD (PfLevel, render_order, "renderorder", CHOICE, .names = RENDER_ORDERS,
                     .flags = PF_USUAL));
PF_FIELDS (SIZE, 3, PF_FIELD (PfLevel, width, "width", COUNT, .flags = PF_ALWAYS),
           PF_FIELD (PfLevel, height, "height", COUNT, .flags = PF_ALWAYS),
           PF_FIELD (PfLevel, tile_width, "tilewidth", PIXELS, .flags = PF_REQUIRED),
           PF_FIELD (PfLevel, tile_height, "tileheight", PIXELS, .flags = PF_REQUIRED),
           PF_FIELD (PfLevel, infinite, "infinite", FLAG, .flags = PF_USUAL));
PF_FIELDS (HEXAGON, 8, PF_FIELD (PfLevel, hex_side, "hexsidelength", PLACE, ));
PF_FIELDS (STAGGER, 9, PF_FIELD (PfLevel, stagger_x, "staggeraxis", EITHER, .names = STAGGER_AXES),
           PF_FIELD (PfLevel, stagger_even, "staggerindex", EITHER, .names = STAGGER_INDICES));
PF_FIELDS (REST, 11, PF_FIELD (PfLevel, skew.x, "skewx", PLACE, ),
           PF_FIELD (PfLevel, skew.y, "skewy", PLACE, ),
           PF_FIELD (PfLevel, parallax_origin.x, "parallaxoriginx", NUMBER, ),
           PF_FIELD (PfLevel, parallax_origin.y, "parallaxoriginy", NUMBER, ),
           PF_FIELD (PfLevel, background, "backgroundcolor", COLOUR, ),
           PF_FIELD (PfLevel, next_layer_id, "nextlayerid", ID, .flags = PF_ALWAYS),
           PF_FIELD (PfLevel, next_object_id, "nextobjectid", ID, .flags = PF_ALWAYS));

const char *
pf_tiled_orientation_name (PfOrientation orientation)
{
  return ORIENTATIONS[orientation];
}

static void
read_attributes (PfPart *part, PfLevel *level)
{
  static const PfFields *const TABLES[] = { &KIND, &SIZE, &HEXAGON, &STAGGER, &REST };

  level->next_layer_id = level->next_object_id = 0;
  for (size_t i = 0; i < G_N_ELEMENTS (TABLES); i++)
    pf_read_fields (part, part->node, TABLES[i], level);
  if (level->tile_width == 0 || level->tile_height == 0)
    pf_node_fail (part->node, _ ("“tilewidth” and “tileheight” must be at least 1"));
  if (!level->infinite) {
    pf_node_require (part->node, "width");
    pf_node_require (part->node, "height");
    pf_check_area (part->node, (PfRect){ 0, 0, level->width, level->height });
  }
}

static int
compare_uses (const void *a, const void *b)
{
  return (int)(*(const PfTilesetUse *const *)a)->first_gid
         - (int)(*(const PfTilesetUse *const *)b)->first_gid;
}

static void
read_tilesets (PfPart *part, PfLevel *level)
{
  g_autoptr (GPtrArray) uses = g_ptr_array_new ();

  for (const PfNode *node = NULL; pf_next_item (part->node, &TILESETS, &node);)
    g_ptr_array_add (uses, pf_read_tileset_use (part->reader, node));
  g_ptr_array_sort (uses, compare_uses);
  for (guint i = 0; i < uses->len; i++)
    pf_list_append (&level->tilesets, (const PfTilesetUse *)uses->pdata[i]);
}

/* The size that the map asks for, or else that of its first chunk. */
static PfCell
read_chunk_size (const PfReader *reader)
{
  const PfNode *size = pf_node_get (pf_node_get (reader->root, "editorsettings"), "chunksize");

  return (PfCell){ pf_node_int (pf_node_get (size, "width"), reader->chunk_size.x, 0, G_MAXINT),
                   pf_node_int (pf_node_get (size, "height"), reader->chunk_size.y, 0, G_MAXINT) };
}

const PfLevel *
pf_level_load (const char *path, GError **error)
{
  return pf_level_load_watched (path, (PfWatcher){ 0 }, error);
}

const PfLevel *
pf_level_load_watched (const char *path, PfWatcher watcher, GError **error)
{
  g_auto (PfLibrary) library = pf_library_new ();
  g_auto (PfReader) reader = { 0 };

  if (!pf_reader_open (&reader, path, PF_TILED_MAP, &library, watcher, error))
    return NULL;

  pf_auto PfLevel *level = pf_level_new (0, 0, 0, 0);
  PfPart part = { &reader, reader.root, 0, 0 };

  read_attributes (&part, level);
  pf_read_properties (&part, &level->properties);
  read_tilesets (&part, level);
  pf_read_layers (&part, level);
  if (!pf_tree_check (reader.tree, error))
    return NULL;
  level->extra = pf_read_file_extra (&part);
  pf_edit (&level->extra)->chunk_size = read_chunk_size (&reader);
  pf_settle_ids (level);
  return pf_tree_check (reader.tree, error) ? pf_steal (&level) : NULL;
}

void
pf_write_level (PfWriter *writer, const PfLevel *level)
{
  const bool is_hexagonal = level->orientation == PF_HEXAGONAL;
  PfLevel filed = *level;

  writer->keeps_filed_ids = pf_can_keep_filed_ids (level);
  if (level->extra != NULL) {
    filed.next_layer_id = pf_filed_number (level->extra->next_layer_id, level->next_layer_id);
    if (writer->keeps_filed_ids)
      filed.next_object_id = pf_filed_number (level->extra->next_object_id, level->next_object_id);
  }
  pf_write_file_head (writer, "map", level->extra);
  pf_write_fields (writer, &KIND, level);
  pf_write_kept (writer, "compressionlevel");
  pf_write_fields (writer, &SIZE, level);
  pf_write_fields_fully (writer, &HEXAGON, level, is_hexagonal);
  pf_write_fields_fully (writer, &STAGGER, level,
                         is_hexagonal || level->orientation == PF_STAGGERED);
  pf_write_fields (writer, &REST, &filed);
  pf_write_kept (writer, "editorsettings");
  pf_write_properties (writer, level->properties);
  pf_write_open_list (writer, &TILESETS);
  PF_FOREACH (use, level->tilesets)
    pf_write_tileset_use (writer, use);
  pf_write_close_list (writer, &TILESETS);
  pf_write_layers (writer, level, level->layers);
  pf_write_close (writer);
}

static GStrv
list_losses (PfWriter *writer, const PfLevel *level)
{
  if (pf_extra_has (level->extra, PF_HABIT_DROPPED))
    pf_writer_lose (writer,
                    _ ("Unknown keys and comments on single cells, points, animation frames "
                       "and chunks are left out."));
  return g_strdupv ((char **)writer->losses->pdata);
}

GBytes *
pf_level_encode (const PfLevel *level, const char *path, GError **error)
{
  g_auto (PfWriter) writer;

  pf_writer_init (&writer, path, level->extra);
  pf_write_level (&writer, level);
  return pf_writer_finish (&writer, error);
}

static size_t
work_to_write (const PfLevel *level)
{
  size_t work = 0;

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    work += walk.layer->objects.length * PF_OBJECT_WORK;
    if (!level->infinite)
      work += (size_t)walk.layer->area.width * walk.layer->area.height;
    else
      PF_FOREACH (band, walk.layer->cells.bands)
        work += band->pages.length * PF_PAGE_SIDE * PF_PAGE_SIDE;
  }
  return work;
}

static bool
save (const PfLevel *level, const char *path, PfWatcher watcher, GStrv *losses, GError **error)
{
  const double encoded = 0.9;
  g_auto (PfWriter) writer;

  pf_writer_init (&writer, path, level->extra);
  writer.is_saving = true;
  writer.watcher = pf_watcher_part (&watcher, 0, encoded);
  writer.work = work_to_write (level);
  pf_write_level (&writer, level);
  if (losses != NULL)
    *losses = list_losses (&writer, level);

  g_autoptr (GBytes) contents = pf_writer_finish (&writer, error);
  return contents != NULL && pf_watcher_goes_on (&watcher, encoded, error)
         && pf_file_write (path, contents, error);
}

bool
pf_level_save (const PfLevel *level, const char *path, GError **error)
{
  return save (level, path, (PfWatcher){ 0 }, NULL, error);
}

bool
pf_level_save_watched (const PfLevel *level, const char *path, PfWatcher watcher, GError **error)
{
  return save (level, path, watcher, NULL, error);
}

bool
pf_level_save_with_losses (const PfLevel *level, const char *path, GStrv *losses, GError **error)
{
  return save (level, path, (PfWatcher){ 0 }, losses, error);
}

GStrv
pf_level_losses (const PfLevel *level, const char *path)
{
  g_auto (PfWriter) writer;

  pf_writer_init (&writer, path, level->extra);
  writer.is_trial = true;
  pf_write_level (&writer, level);
  return list_losses (&writer, level);
}
