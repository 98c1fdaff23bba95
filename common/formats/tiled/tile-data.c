/* The cells of a tile layer, in every encoding, whole or in chunks.
 *
 * A file counts them from the layer's own x and y, and the model from the map's corner. */
#include "formats/tiled/packing.h"
#include "formats/tiled/parts.h"
#include "formats/tiled/text.h"
#include "formats/xml.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  DEFAULT_CHUNK_SIDE = 16,
  SMALLEST_CHUNK_SIDE = 4,
  LARGEST_CHUNK_SIDE = 1024,
};

/* An encoding, as the two names that a file has for it. */
typedef struct {
  enum {
    AS_ELEMENTS,
    AS_CSV,
    AS_BASE64,
  } form;
  int compression;   /* counted from PF_ENCODING_BASE64 */
  bool was_elements; /* in JSON, which has no such form */
} Encoding;

static const char *const FORMS[] = { "", "csv", "base64", NULL };
static const char *const COMPRESSIONS[] = { "", "zlib", "gzip", "zstd", NULL };
static const PfListing CHUNKS = { "chunks", "chunk", NULL };

PF_FIELDS (AREA, 20, PF_FIELD (PfRect, x, "x", PLACE, .flags = PF_USUAL_IN_JSON),
           PF_FIELD (PfRect, y, "y", PLACE, .flags = PF_USUAL_IN_JSON),
           PF_FIELD (PfRect, width, "width", COUNT, .flags = PF_ALWAYS),
           PF_FIELD (PfRect, height, "height", COUNT, .flags = PF_ALWAYS));
PF_FIELDS (START, 24, PF_FIELD (PfRect, x, "startx", PLACE, ),
           PF_FIELD (PfRect, y, "starty", PLACE, ));
PF_FIELDS (XML_ENCODING, 26, PF_FIELD (Encoding, form, "encoding", CHOICE, .names = FORMS),
           PF_FIELD (Encoding, compression, "compression", CHOICE, .names = COMPRESSIONS));
PF_FIELDS (JSON_ENCODING, 26,
           PF_FIELD (Encoding, form, "encoding", CHOICE, .names = FORMS, .fallback = AS_CSV),
           PF_FIELD (Encoding, compression, "compression", CHOICE, .names = COMPRESSIONS),
           PF_FIELD (Encoding, was_elements, PF_KEPT_PREFIX "elements", FLAG, ));
/* JSON gives an infinite layer the size of what is painted, and so has no place for TMX's. */
PF_FIELDS (NOMINAL_SIZE, 29, PF_FIELD (PfRect, width, PF_KEPT_PREFIX "width", COUNT, ),
           PF_FIELD (PfRect, height, PF_KEPT_PREFIX "height", COUNT, ));
PF_FIELDS (CHUNK, 0, PF_FIELD (PfRect, x, "x", PLACE, .flags = PF_ALWAYS),
           PF_FIELD (PfRect, y, "y", PLACE, .flags = PF_ALWAYS),
           PF_FIELD (PfRect, width, "width", COUNT, .flags = PF_REQUIRED),
           PF_FIELD (PfRect, height, "height", COUNT, .flags = PF_REQUIRED));

static size_t
cell_count (PfRect area)
{
  return (size_t)area.width * area.height;
}

static PfRect
moved (PfRect area, int x, int y)
{
  return (PfRect){ area.x + x, area.y + y, area.width, area.height };
}

static PfRect
pages_of (PfRect area)
{
  return pf_rect_between (
      pf_page_of ((PfCell){ area.x, area.y }),
      pf_page_of ((PfCell){ area.x + area.width - 1, area.y + area.height - 1 }));
}

size_t
pf_count_pages (PfRect area)
{
  return pf_rect_is_empty (area) ? 0 : cell_count (pages_of (area));
}

/* A lower bound, from the pages that chunks start in or else from their cells. */
size_t
pf_count_chunk_pages (PfReader *reader, const PfNode *layer)
{
  const PfNode *holder = reader->xml ? pf_node_get (layer, "data") : layer;
  g_autoptr (GHashTable) starts = g_hash_table_new (NULL, NULL);
  size_t cells = 0;

  for (const PfNode *node = NULL; pf_next_item (holder, &CHUNKS, &node);) {
    PfRect area = { 0 };

    pf_read_fields (&(PfPart){ reader, node, 0, 0 }, node, &CHUNK, &area);

    const PfCell page = pf_page_of ((PfCell){ area.x, area.y });
    if (pf_check_area (node, area) && !pf_rect_is_empty (area))
      g_hash_table_add (starts, GUINT_TO_POINTER ((guint)page.x * 65599 + (guint)page.y));
    cells += MIN (cell_count (area), PF_MAX_LAYER_CELLS);
  }
  return MAX (g_hash_table_size (starts), cells / ((size_t)PF_PAGE_SIDE * PF_PAGE_SIDE));
}

bool
pf_check_pages (const PfNode *node, size_t count)
{
  const bool fits = count <= PF_MAX_LEVEL_CELLS / (PF_PAGE_SIDE * PF_PAGE_SIDE);

  if (!fits)
    pf_node_fail_too_large (node, _ ("the level has more cells than the limit of 2^28"));
  return fits;
}

bool
pf_check_area (const PfNode *node, PfRect area)
{
  if (cell_count (area) > PF_MAX_LAYER_CELLS)
    pf_node_fail_too_large (node, _ ("%d × %d is more cells than the limit of 2^26 a layer"),
                            area.width, area.height);
  else if (!pf_rect_is_empty (area)
           && !pf_rect_equal (pf_rect_intersect (area, PF_EVERY_CELL), area))
    pf_node_fail_too_large (node, _ ("cells lie further out than the limit of 2^28"));
  else
    return true;
  return false;
}

PfRect
pf_read_tile_area (PfPart *part, const PfLevel *level)
{
  PfRect area = { 0, 0, level->width, level->height };

  pf_read_fields (part, part->node, &AREA, &area);
  return area;
}

static bool
check_count (const PfNode *node, size_t count, PfRect area)
{
  if (count != cell_count (area))
    pf_node_fail (node,
                  g_dngettext (GETTEXT_PACKAGE, "there is %zu tile, but %d × %d cells need %zu",
                               "there are %zu tiles, but %d × %d cells need %zu", count),
                  count, area.width, area.height, cell_count (area));
  return count == cell_count (area);
}

/* A band of pages at a time, so that the grid takes over the memory that the scanner frees. */
static void
read_scanned (const PfNode *node, PfRect area, PfLayer *layer)
{
  /* Tiled lets the last <tile> elements be left out. */
  const bool may_end_early =
      layer->encoding == PF_ENCODING_ELEMENTS && pf_cells_count (node->cells) < cell_count (area);

  if (!may_end_early && !check_count (node, pf_cells_count (node->cells), area))
    return;

  g_autofree uint32_t *cells =
      g_new (uint32_t, (size_t)area.width * MIN (area.height, PF_PAGE_SIDE));

  for (int y = 0; y < area.height && pf_cells_count (node->cells) > 0; y += PF_PAGE_SIDE) {
    const PfRect band = { area.x, area.y + y, area.width, MIN (area.height - y, PF_PAGE_SIDE) };
    const size_t count = MIN (cell_count (band), pf_cells_count (node->cells));

    pf_cells_take (node->cells, cells, count);
    memset (cells + count, 0, (cell_count (band) - count) * sizeof (uint32_t));
    pf_grid_write (&layer->cells, band, cells);
  }
}

/* An array that the scanner declined, most often for a fault that this finds. */
static void
read_array (const PfNode *node, PfRect area, PfLayer *layer)
{
  size_t count = 0;

  for (const PfNode *item = pf_node_items (node); item != NULL; item = item->next, count++) {
    const PfGid gid = pf_read_gid (item);

    if (count < cell_count (area))
      pf_grid_set (
          &layer->cells,
          (PfCell){ area.x + (int)(count % area.width), area.y + (int)(count / area.width) }, gid);
  }
  check_count (node, count, area);
}

static void
read_packed (const PfNode *node, PfRect area, PfLayer *layer)
{
  g_autoptr (GBytes) packed = pf_parse_base64 (node->text);

  if (packed == NULL)
    pf_node_fail (node, _ ("the tiles are not base64"));
  if (packed == NULL || g_bytes_get_size (packed) == 0)
    return;

  g_autofree uint32_t *cells = g_new (uint32_t, cell_count (area) + 1);
  if (pf_unpack_cells (layer->encoding, packed, cells, cell_count (area)))
    pf_grid_write (&layer->cells, area, cells);
  else
    pf_node_fail (node, _ ("the tiles are damaged, or are not those of %d × %d cells"), area.width,
                  area.height);
}

/* Pages are what takes the memory, and a chunk of one cell can take one. */
static bool
reserve (PfReader *reader, const PfNode *node, PfRect area, const PfGrid *grid)
{
  const PfRect pages = pf_rect_is_empty (area) ? area : pages_of (area);

  for (int y = pages.y; y < pages.y + pages.height; y++)
    for (int x = pages.x; x < pages.x + pages.width; x++)
      reader->page_count += pf_grid_page (grid, (PfCell){ x, y }) == NULL && cell_count (area) > 0;
  return pf_check_pages (node, reader->page_count) && pf_reader_advance (reader, cell_count (area));
}

/* `holder` is a layer or a chunk in JSON, and <data> or <chunk> in XML. */
static bool
read_cells (PfReader *reader, const PfNode *holder, PfRect area, PfLayer *layer)
{
  const bool is_packed = layer->encoding >= PF_ENCODING_BASE64;
  const PfNode *stray =
      reader->xml && !is_packed ? pf_take_content (holder, PF_NODE_CONTENT) : NULL;
  const PfNode *node = !reader->xml
                           ? pf_take_value (holder, "data")
                           : pf_take_content (holder, is_packed ? PF_NODE_CONTENT : PF_NODE_CELLS);

  if (stray != NULL && stray->text[strspn (stray->text, " \t\r\n")] != '\0')
    pf_node_fail (holder, _ ("“%s” is missing"), "encoding");
  if (node != NULL && strcmp (node->name, PF_XML_SAID_MORE) == 0)
    reader->habits |= PF_HABIT_DROPPED;
  if (node == NULL || !pf_tree_check (reader->tree, NULL) || !pf_check_area (holder, area)
      || !reserve (reader, holder, area, &layer->cells))
    return node != NULL;
  if (is_packed && pf_node_text (node, NULL) != NULL)
    read_packed (node, area, layer);
  else if (node->kind == PF_NODE_CELLS)
    read_scanned (node, area, layer);
  else if (!is_packed)
    read_array (node, area, layer);
  return true;
}

static PfEncoding
read_encoding (PfPart *part, const PfNode *holder)
{
  const bool xml = part->reader->xml;
  Encoding encoding = { xml ? AS_ELEMENTS : AS_CSV, 0, false };

  pf_read_fields (part, holder, xml ? &XML_ENCODING : &JSON_ENCODING, &encoding);
  if (encoding.form == AS_BASE64)
    return PF_ENCODING_BASE64 + encoding.compression;
  return encoding.form == AS_ELEMENTS || encoding.was_elements ? PF_ENCODING_ELEMENTS
                                                               : PF_ENCODING_CSV;
}

static void
read_chunks (PfReader *reader, const PfNode *holder, const PfLevel *level, PfLayer *layer)
{
  const PfCell origin = { layer->area.x, layer->area.y };

  for (const PfNode *node = NULL;
       pf_next_item (holder, &CHUNKS, &node) && pf_tree_check (reader->tree, NULL);) {
    PfPart part = { reader, node, 0, 0 };
    PfRect area = { 0 };

    pf_read_fields (&part, node, &CHUNK, &area);
    read_cells (reader, node, moved (area, origin.x, origin.y), layer);
    pf_part_end_plain (&part);
    if (reader->chunk_size.x == 0)
      reader->chunk_size = (PfCell){ area.width, area.height };
  }
  if (!level->infinite && pf_tree_check (reader->tree, NULL)) {
    layer->area = pf_rect_union (layer->area, pf_grid_bounds (&layer->cells));
    pf_check_area (holder, layer->area);
  }
}

void
pf_read_tile_data (PfPart *part, const PfLevel *level, PfLayer *layer)
{
  PfReader *reader = part->reader;
  const PfNode *holder = reader->xml ? pf_take_wrapper (part->node, "data") : part->node;
  PfRect start = { 0 };

  layer->area = pf_read_tile_area (part, level);
  layer->encoding = read_encoding (part, holder);
  if (!reader->xml)
    pf_read_fields (part, holder, &START, &start);

  const PfRect area = moved (layer->area, start.x, start.y);
  /* A misspelt key would otherwise be an empty layer. */
  if (!reader->xml && !level->infinite && pf_node_get (holder, CHUNKS.key) == NULL)
    pf_node_require (holder, "data");
  if (!read_cells (reader, holder, area, layer))
    read_chunks (reader, holder, level, layer);
  else if (!level->infinite)
    layer->area = area;
  if (level->infinite && !reader->xml) {
    layer->area.width = level->width;
    layer->area.height = level->height;
    pf_read_fields (part, holder, &NOMINAL_SIZE, &layer->area);
  }
}

typedef struct {
  PfCell origin, size;
  GHashTable *seen;
  GArray *chunks; /* PfRect, from the origin */
} ChunkFinder;

static void
add_chunks (PfGridRun run, void *data)
{
  ChunkFinder *finder = data;
  const PfCell size = finder->size;
  const PfCell start = { run.start.x - finder->origin.x, run.start.y - finder->origin.y };

  for (int x = start.x - pf_floor_mod (start.x, size.x); x < start.x + run.length; x += size.x) {
    const PfRect chunk = { x, start.y - pf_floor_mod (start.y, size.y), size.x, size.y };

    if (!g_hash_table_contains (finder->seen, &chunk)) {
      g_hash_table_add (finder->seen, g_memdup2 (&chunk, sizeof chunk));
      g_array_append_val (finder->chunks, chunk);
    }
  }
}

static guint
hash_chunk (const void *chunk)
{
  return (guint)((const PfRect *)chunk)->y * 40503 + (guint)((const PfRect *)chunk)->x;
}

static int
compare_chunks (const void *first, const void *second)
{
  const PfRect *a = first;
  const PfRect *b = second;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static gboolean
same_chunk (const void *a, const void *b)
{
  return compare_chunks (a, b) == 0;
}

static int
usable_side (int side)
{
  return side >= SMALLEST_CHUNK_SIDE && side <= LARGEST_CHUNK_SIDE ? side : DEFAULT_CHUNK_SIDE;
}

/* Those that have a tile, in Tiled's order. */
static GArray *
find_chunks (const PfLevel *level, const PfLayer *layer)
{
  const PfCell size = level->extra != NULL ? level->extra->chunk_size : (PfCell){ 0, 0 };
  g_autoptr (GHashTable) seen = g_hash_table_new_full (hash_chunk, same_chunk, g_free, NULL);
  ChunkFinder finder = {
    .origin = { layer->area.x, layer->area.y },
    .size = { usable_side (size.x), usable_side (size.y) },
    .seen = seen,
    .chunks = g_array_new (FALSE, FALSE, sizeof (PfRect)),
  };

  pf_grid_foreach (&layer->cells, add_chunks, &finder);
  g_array_sort (finder.chunks, compare_chunks);
  return finder.chunks;
}

void
pf_write_tile_area (PfWriter *writer, const PfLevel *level, const PfLayer *layer)
{
  if (writer->xml || !level->infinite)
    pf_write_fields (writer, &AREA, &layer->area);
}

static void
write_rows (PfWriter *writer, const PfLayer *layer, PfRect area)
{
  g_autofree uint32_t *row = g_new (uint32_t, area.width);

  if (!writer->xml)
    pf_write_open_array (writer, "data");
  for (int y = area.y;
       y < area.y + area.height && area.width > 0 && pf_writer_advance (writer, area.width); y++) {
    pf_grid_read (&layer->cells, (PfRect){ area.x, y, area.width, 1 }, row);
    if (!writer->xml || layer->encoding == PF_ENCODING_CSV) {
      if (writer->xml)
        pf_write_content (writer, "\n");
      pf_cells_print (writer->xml ? writer->text : pf_write_line (writer), row, area.width);
      g_string_truncate (writer->text, writer->text->len - (y + 1 == area.y + area.height));
      continue;
    }
    for (int x = 0; x < area.width; x++) {
      /* Old engines need the gid even where it is 0. */
      pf_print_integer (g_string_append (pf_write_line (writer), "<tile gid=\""), row[x]);
      g_string_append (writer->text, "\"/>");
    }
  }
  if (!writer->xml)
    pf_write_close (writer);
  else if (layer->encoding == PF_ENCODING_CSV)
    pf_write_content (writer, "\n");
}

static void
write_cells (PfWriter *writer, const PfLayer *layer, PfRect area, const PfPacker *packer)
{
  if (layer->encoding < PF_ENCODING_BASE64) {
    write_rows (writer, layer, area);
    return;
  }
  if (!pf_writer_advance (writer, cell_count (area)))
    return;

  uint32_t *cells = g_new (uint32_t, cell_count (area) + 1);
  pf_grid_read (&layer->cells, area, cells);

  g_autoptr (GBytes) packed = pf_pack_cells (packer, cells, cell_count (area));
  pf_print_base64 (writer->xml ? pf_write_line (writer) : pf_write_open_text (writer, "data"),
                   g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));
  if (!writer->xml)
    pf_write_close_text (writer);
}

static void
write_chunks (PfWriter *writer, const PfLevel *level, const PfLayer *layer, const PfPacker *packer)
{
  g_autoptr (GArray) chunks = find_chunks (level, layer);
  PfRect bounds = { 0 };

  for (guint i = 0; i < chunks->len; i++)
    bounds = pf_rect_union (bounds, g_array_index (chunks, PfRect, i));
  if (!writer->xml) {
    pf_write_fields (writer, &AREA,
                     &(PfRect){ layer->area.x, layer->area.y, MIN (bounds.width, PF_MAX_COORDINATE),
                                MIN (bounds.height, PF_MAX_COORDINATE) });
    pf_write_fields_fully (writer, &START, &bounds, true);
    if (layer->area.width != level->width || layer->area.height != level->height)
      pf_write_fields_fully (writer, &NOMINAL_SIZE, &layer->area, true);
  }
  pf_write_open_list (writer, &CHUNKS);
  for (guint i = 0; i < chunks->len && writer->error == NULL; i++) {
    const PfRect chunk = g_array_index (chunks, PfRect, i);

    pf_write_open (writer, CHUNKS.tag, NULL);
    pf_write_fields (writer, &CHUNK, &chunk);
    write_cells (writer, layer, moved (chunk, layer->area.x, layer->area.y), packer);
    pf_write_close (writer);
  }
  pf_write_close_list (writer, &CHUNKS);
}

void
pf_write_tile_data (PfWriter *writer, const PfLevel *level, const PfLayer *layer)
{
  const PfKept *effort = pf_extra_find (level->extra, "compressionlevel");
  const bool has_elements = layer->encoding == PF_ENCODING_ELEMENTS;
  Encoding encoding = { has_elements && writer->xml ? AS_ELEMENTS : AS_CSV, 0, has_elements };

  if (layer->encoding >= PF_ENCODING_BASE64)
    encoding = (Encoding){ AS_BASE64, (int)layer->encoding - PF_ENCODING_BASE64, false };
  if (writer->xml)
    pf_write_open_wrapper (writer, "data");
  pf_write_fields (writer, writer->xml ? &XML_ENCODING : &JSON_ENCODING, &encoding);
  if (!writer->is_trial) {
    g_auto (PfPacker) packer = pf_packer_new (
        layer->encoding,
        effort != NULL && effort->kind == PF_NODE_INTEGER ? (int)effort->integer : 0);

    if (level->infinite)
      write_chunks (writer, level, layer, &packer);
    else
      write_cells (writer, layer, layer->area, &packer);
  }
  if (writer->xml)
    pf_write_close (writer);
}
