/* Tilesets and their tiles. JSON before Tiled 1.2 has the tiles keyed by id, and their properties
 * apart from them. */
#include "formats/tiled.h"
#include "formats/tiled/parts.h"
#include "gfx/image-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const char *const ANCHORS[] = {
  "unspecified", "topleft",    "top",    "topright",    "left", "center",
  "right",       "bottomleft", "bottom", "bottomright", NULL,
};
static const char *const RENDER_SIZES[] = { "tile", "grid", NULL };
static const char *const FILL_MODES[] = { "stretch", "preserve-aspect-fit", NULL };
static const PfListing TILES = { "tiles", "tile", NULL };
static const PfListing FRAMES = { "animation", "frame", "animation" };

PF_FIELDS (TILESET, 1, PF_FIELD (PfTileset, name, "name", TEXT, .flags = PF_ALWAYS),
           PF_FIELD (PfTileset, class_name, "class", TEXT, ),
           PF_FIELD (PfTileset, tile_width, "tilewidth", PIXELS,
                     .flags = PF_ALWAYS | PF_MAY_BE_UNKNOWN),
           PF_FIELD (PfTileset, tile_height, "tileheight", PIXELS,
                     .flags = PF_ALWAYS | PF_MAY_BE_UNKNOWN),
           PF_FIELD (PfTileset, spacing, "spacing", PIXELS, .flags = PF_USUAL_IN_JSON),
           PF_FIELD (PfTileset, margin, "margin", PIXELS, .flags = PF_USUAL_IN_JSON));
PF_FIELDS (COUNTS, 7, PF_FIELD (PfTileset, tile_count, "tilecount", COUNT, .flags = PF_USUAL),
           PF_FIELD (PfTileset, columns, "columns", COUNT, .flags = PF_USUAL | PF_MAY_BE_UNKNOWN));
PF_FIELDS (DRAWING, 9, PF_FIELD (PfTileset, anchor, "objectalignment", CHOICE, .names = ANCHORS),
           PF_FIELD (PfTileset, fit_to_grid, "tilerendersize", EITHER, .names = RENDER_SIZES),
           PF_FIELD (PfTileset, keep_aspect, "fillmode", EITHER, .names = FILL_MODES));
PF_FIELDS (OFFSET, 12, PF_FIELD (PfCell, x, "x", PLACE, .flags = PF_ALWAYS),
           PF_FIELD (PfCell, y, "y", PLACE, .flags = PF_ALWAYS));
PF_FIELDS (AREA, 0, PF_FIELD (PfRect, x, "x", PIXELS, ), PF_FIELD (PfRect, y, "y", PIXELS, ),
           PF_FIELD (PfRect, width, "width", PIXELS, .flags = PF_MAY_BE_UNKNOWN),
           PF_FIELD (PfRect, height, "height", PIXELS, .flags = PF_MAY_BE_UNKNOWN));
PF_FIELDS (CHANCE, 4, PF_FIELD (PfTile, probability, "probability", NUMBER, .fallback = 1));
PF_FIELDS (FRAME, 0, PF_FIELD (PfFrame, tile, "tileid", PLACE, .flags = PF_ALWAYS),
           PF_FIELD (PfFrame, duration, "duration", ID, .flags = PF_ALWAYS));

/* Something that a file says of a tile. */
typedef struct {
  int id;
  const PfNode *tile;               /* all of it, or else */
  const PfNode *properties, *types; /* its properties in old JSON */
} Mention;

static void
read_frames (PfPart *tile_part, PfTile *tile)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (PfFrame));

  for (const PfNode *node = NULL; pf_next_item (tile_part->node, &FRAMES, &node);) {
    PfPart part = { tile_part->reader, node, 0, 0 };
    PfFrame frame = { 0, 0 };

    pf_read_fields (&part, node, &FRAME, &frame);
    pf_part_end_plain (&part);
    g_array_append_val (frames, frame);
  }
  if (frames->len > 0)
    pf_tile_set_frames (tile, (const PfFrame *)frames->data, frames->len);
}

/* A tile that is listed twice has what both say. */
static void
read_tile (PfReader *reader, const PfNode *node, PfTileset *tileset, PfTile *tile)
{
  PfPart part = { reader, node, 0, 0 };
  const PfNode *collision = pf_take_child (node, "objectgroup");
  const PfPicture *picture = pf_read_picture (&part, false);

  pf_read_class (&part, &tile->class_name);
  pf_read_fields (&part, node, &AREA, &tile->area);
  pf_read_fields (&part, node, &CHANCE, tile);
  pf_read_properties (&part, &tile->properties);
  pf_read_tile_terrain (&part, tileset, tile->id);
  read_frames (&part, tile);
  if (picture != NULL)
    pf_take (&tile->picture, picture);
  if (collision != NULL)
    pf_take (&tile->collision, pf_read_collision (reader, collision));

  pf_auto const PfExtra *earlier = pf_steal (&tile->extra);
  tile->extra = pf_part_extra (&part);
  if (earlier != NULL)
    pf_kept_merge (&pf_edit (&tile->extra)->kept, earlier->kept);
}

static int
id_from_key (const PfNode *node)
{
  guint64 id = 0;

  if (!g_ascii_string_to_unsigned (node->name, 10, 0, PF_MAX_COORDINATE - 1, &id, NULL))
    pf_node_fail (node, _ ("expected a tile's id as the key"));
  return (int)id;
}

static void
find_keyed_mentions (PfPart *part, GArray *mentions)
{
  const PfNode *properties = pf_take_child (part->node, "tileproperties");
  g_autoptr (GHashTable) types = pf_index_members (pf_take_child (part->node, "tilepropertytypes"));

  for (const PfNode *node = pf_node_members (properties); node != NULL; node = node->next) {
    const Mention mention = { id_from_key (node), NULL, node,
                              pf_indexed_member (types, node->name) };

    g_array_append_val (mentions, mention);
  }
  part->habits |= properties != NULL ? PF_HABIT_KEYED_TILES : 0;
}

static void
find_mentions (PfPart *part, GArray *mentions)
{
  const PfNode *tiles = part->reader->xml ? NULL : pf_take_child (part->node, TILES.key);

  if (!part->reader->xml)
    find_keyed_mentions (part, mentions);
  if (tiles != NULL && tiles->kind == PF_NODE_OBJECT) {
    for (const PfNode *node = tiles->first; node != NULL; node = node->next)
      g_array_append_vals (mentions, &(Mention){ .id = id_from_key (node), .tile = node }, 1);
    part->habits |= PF_HABIT_KEYED_TILES;
    part->reader->habits |= PF_HABIT_KEYED_PROPERTIES;
    return;
  }
  for (const PfNode *node = NULL; pf_next_item (part->node, &TILES, &node);) {
    const PfNode *id = pf_mark (pf_node_require (node, "id"), PF_MARK_READ);

    g_array_append_vals (
        mentions, &(Mention){ .id = pf_node_int (id, 0, 0, PF_MAX_COORDINATE - 1), .tile = node },
        1);
    part->habits |= PF_HABIT_LISTED_TILES;
  }
}

static int
compare_mentions (const void *a, const void *b)
{
  return ((const Mention *)a)->id - ((const Mention *)b)->id;
}

static void
read_tiles (PfPart *part, PfTileset *tileset)
{
  g_autoptr (GArray) mentions = g_array_new (FALSE, FALSE, sizeof (Mention));

  find_mentions (part, mentions);
  g_array_sort (mentions, compare_mentions);
  for (guint i = 0; i < mentions->len; i++) {
    const Mention *mention = &g_array_index (mentions, Mention, i);
    PfTile *tile = pf_tileset_edit_tile (tileset, mention->id);

    if (mention->tile != NULL)
      read_tile (part->reader, mention->tile, tileset, tile);
    else
      pf_read_keyed_properties (part->reader, mention->properties, mention->types,
                                &tile->properties);
  }
}

/* Old files leave these out, and the oldest the picture's size too. */
static void
work_out_counts (PfTileset *tileset)
{
  const PfPicture *picture = tileset->picture;

  if (picture == NULL) {
    tileset->tile_count =
        tileset->tile_count > 0 ? tileset->tile_count : (int)tileset->tiles.length;
    return;
  }
  if (tileset->columns > 0 && tileset->tile_count > 0)
    return;

  PfCell size = { picture->width, picture->height };
  if (size.x == 0 || size.y == 0) {
    g_autoptr (GBytes) data = g_bytes_new_static (picture->data, pf_shared_size (picture->data));
    g_autoptr (PfImage) image = picture->path != NULL ? pf_image_load (picture->path, NULL)
                                                      : pf_image_decode (data, "", NULL);

    size = image != NULL ? (PfCell){ image->width, image->height } : size;
  }

  const PfCell slices = pf_tileset_slice (tileset, size.x, size.y);
  if (tileset->columns == 0)
    tileset->columns = slices.x;
  if (tileset->tile_count == 0)
    tileset->tile_count = (int)MIN ((int64_t)slices.x * slices.y, PF_MAX_COORDINATE);
}

PfTileset *
pf_read_tileset (PfPart *part)
{
  PfTileset *tileset = pf_tileset_new ("");

  pf_read_fields (part, part->node, &TILESET, tileset);
  pf_read_fields (part, part->node, &COUNTS, tileset);
  pf_read_fields (part, part->node, &DRAWING, tileset);
  pf_read_fields (part, pf_take_wrapper (part->node, "tileoffset"), &OFFSET, &tileset->offset);
  pf_read_properties (part, &tileset->properties);
  tileset->picture = pf_read_picture (part, false);
  if (tileset->picture != NULL && (tileset->tile_width == 0 || tileset->tile_height == 0))
    pf_node_fail (part->node, _ ("a tileset with an image needs “tilewidth” and “tileheight”"));
  pf_read_terrains (part, tileset);
  read_tiles (part, tileset);
  pf_read_wang_sets (part, tileset);

  const PfCell filed = { tileset->columns, tileset->tile_count };
  work_out_counts (tileset);
  tileset->extra =
      part->node == part->reader->root ? pf_read_file_extra (part) : pf_part_extra (part);
  pf_edit (&tileset->extra)->columns = (PfRenumbering){ filed.x, tileset->columns };
  pf_edit (&tileset->extra)->tile_count = (PfRenumbering){ filed.y, tileset->tile_count };
  return tileset;
}

static bool
says_yes (const PfKept *settings, const char *name)
{
  const PfKept *kept = settings != NULL ? pf_kept_find (settings->members, name) : NULL;

  return kept != NULL && kept->kind == PF_NODE_FLAG && kept->flag;
}

/* Nothing edits them, so they are kept as they were filed. */
PfTransformations
pf_tileset_transformations (const PfTileset *tileset)
{
  const PfKept *kept = pf_extra_find (tileset->extra, "transformations");

  return (PfTransformations){ says_yes (kept, "hflip"), says_yes (kept, "vflip"),
                              says_yes (kept, "rotate"), says_yes (kept, "preferuntransformed") };
}

static void
write_frames (PfWriter *writer, const PfTile *tile)
{
  if (tile->frames == NULL)
    return;
  pf_write_open_list (writer, &FRAMES);
  for (size_t i = 0; i < pf_tile_frame_count (tile); i++) {
    pf_write_open_inline (writer, FRAMES.tag, NULL);
    pf_write_fields (writer, &FRAME, &tile->frames[i]);
    pf_write_close (writer);
  }
  pf_write_close_list (writer, &FRAMES);
}

static void
write_tile (PfWriter *writer, const PfTile *tile, const PfWangTile *terrain, bool is_keyed)
{
  char key[16];

  g_snprintf (key, sizeof key, "%d", tile->id);
  (tile->collision != NULL ? pf_write_open : pf_write_open_inline) (
      writer, is_keyed ? key : TILES.tag, tile->extra);
  if (!is_keyed)
    pf_write_integer (writer, "id", tile->id);
  pf_write_class (writer, tile->class_name, false);
  pf_write_fields_fully (writer, &AREA, &tile->area, !pf_rect_is_empty (tile->area));
  if (terrain != NULL)
    pf_write_tile_terrain (writer, terrain);
  pf_write_fields (writer, &CHANCE, tile);
  if (!is_keyed)
    pf_write_properties (writer, tile->properties);
  pf_write_picture (writer, tile->picture);
  if (tile->collision != NULL)
    pf_write_layer (writer, NULL, tile->collision);
  write_frames (writer, tile);
  pf_write_close (writer);
}

static void
write_keyed_properties (PfWriter *writer, const PfTileset *tileset, bool as_types)
{
  bool is_open = false;

  PF_FOREACH (tile, tileset->tiles) {
    char key[16];

    if (as_types ? !pf_properties_need_types (tile->properties) : tile->properties.length == 0)
      continue;
    if (!is_open)
      pf_write_open (writer, as_types ? "tilepropertytypes" : "tileproperties", NULL);
    is_open = true;
    g_snprintf (key, sizeof key, "%d", tile->id);
    (as_types ? pf_write_keyed_types : pf_write_keyed_values) (writer, key, tile->properties);
  }
  if (is_open)
    pf_write_close (writer);
}

/* Whether old JSON has more to say of it than its properties. */
static bool
has_entry (const PfTile *tile)
{
  return tile->extra != NULL || tile->class_name != NULL || tile->probability != 1
         || tile->picture != NULL || tile->frames != NULL || tile->collision != NULL
         || !pf_rect_is_empty (tile->area) || tile->properties.length == 0;
}

static void
write_tiles (PfWriter *writer, const PfTileset *original, const PfWangSet *terrains)
{
  const bool is_keyed =
      !writer->xml
      && (pf_extra_has (original->extra, PF_HABIT_KEYED_TILES)
          || (writer->habits & PF_HABIT_KEYED_PROPERTIES) != 0)
      && !(pf_extra_has (original->extra, PF_HABIT_LISTED_TILES) && pf_writer_is_native (writer));
  g_autoptr (GHashTable) corners = g_hash_table_new (NULL, NULL);
  pf_auto const PfTileset *tileset = pf_ref (original);

  /* A tile that was given a terrain may have no entry yet. */
  for (size_t i = 0; terrains != NULL && i < terrains->tiles.length; i++) {
    const PfWangTile *tile = terrains->tiles.items[i];

    g_hash_table_insert (corners, GINT_TO_POINTER (tile->tile), (void *)tile);
    pf_tileset_edit_tile (pf_edit (&tileset), tile->tile);
  }
  if (tileset->tiles.length == 0)
    return;
  if (is_keyed) {
    write_keyed_properties (writer, tileset, false);
    write_keyed_properties (writer, tileset, true);
    pf_write_open (writer, TILES.key, NULL);
  } else {
    pf_write_open_list (writer, &TILES);
  }
  PF_FOREACH (tile, tileset->tiles) {
    const PfWangTile *terrain = g_hash_table_lookup (corners, GINT_TO_POINTER (tile->id));

    if (!is_keyed || terrain != NULL || has_entry (tile))
      write_tile (writer, tile, terrain, is_keyed);
  }
  pf_write_close_list (writer, &TILES);
}

static void
write_counts (PfWriter *writer, const PfTileset *tileset)
{
  PfTileset filed = *tileset;

  if (pf_writer_is_native (writer)) {
    filed.columns = pf_filed_number (tileset->extra->columns, tileset->columns);
    filed.tile_count = pf_filed_number (tileset->extra->tile_count, tileset->tile_count);
  }
  pf_write_fields (writer, &COUNTS, &filed);
}

void
pf_write_tileset (PfWriter *writer, const PfTileset *tileset)
{
  const PfWangSet *terrains = pf_terrain_set (tileset);

  pf_write_fields (writer, &TILESET, tileset);
  write_counts (writer, tileset);
  pf_write_kept (writer, "backgroundcolor");
  pf_write_fields (writer, &DRAWING, tileset);
  pf_write_kept (writer, "editorsettings");
  if (tileset->offset.x != 0 || tileset->offset.y != 0
      || (tileset->extra != NULL && (tileset->extra->stated >> OFFSET.first_bit & 3) != 0)) {
    pf_write_open_wrapper (writer, "tileoffset");
    pf_write_fields (writer, &OFFSET, &tileset->offset);
    pf_write_close (writer);
  }
  pf_write_kept (writer, "grid");
  pf_write_kept (writer, "transformations");
  pf_write_properties (writer, tileset->properties);
  pf_write_picture (writer, tileset->picture);
  if (terrains != NULL)
    pf_write_terrains (writer, terrains);
  write_tiles (writer, tileset, terrains);
  pf_write_wang_sets (writer, tileset);
}
