/* Wang sets.
 *
 * Before Tiled 1.5 a set had one list of colours for its edges and one for its corners. Such a set
 * is saved that way for as long as it fits. */
#include "formats/tiled/parts.h"
#include "formats/tiled/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MOST_COLOURS = 255,
  MOST_OLD_COLOURS = 15,
};

static const char *const KINDS[] = { "mixed", "corner", "edge", NULL };
static const PfListing SETS = { "wangsets", "wangset", "wangsets" };
static const PfListing COLOURS = { "colors", "wangcolor", NULL };
static const PfListing TILES = { "wangtiles", "wangtile", NULL };

/* By a place's number being even or odd. */
static const PfListing OLD_COLOURS[] = {
  { "edgecolors", "wangedgecolor", NULL },
  { "cornercolors", "wangcornercolor", NULL },
};
static const unsigned OLD_HABITS[] = { PF_HABIT_EDGES, PF_HABIT_CORNERS };

PF_FIELDS (SET, 0, PF_FIELD (PfWangSet, name, "name", TEXT, .flags = PF_ALWAYS),
           PF_FIELD (PfWangSet, class_name, "class", TEXT, ));
PF_FIELDS (SET_KIND, 2,
           PF_FIELD (PfWangSet, kind, "type", CHOICE, .names = KINDS, .flags = PF_USUAL));
PF_FIELDS (SET_TILE, 3,
           PF_FIELD (PfWangSet, tile, "tile", PLACE, .fallback = -1, .flags = PF_USUAL));
PF_FIELDS (COLOUR, 0, PF_FIELD (PfWangColour, name, "name", TEXT, .flags = PF_ALWAYS),
           PF_FIELD (PfWangColour, class_name, "class", TEXT, ),
           PF_FIELD (PfWangColour, colour, "color", COLOUR, ),
           PF_FIELD (PfWangColour, tile, "tile", PLACE, .fallback = -1, .flags = PF_USUAL));
PF_FIELDS (CHANCE, 4, PF_FIELD (PfWangColour, probability, "probability", NUMBER, .fallback = 1));
PF_FIELDS (TILE, 0, PF_FIELD (PfWangTile, tile, "tileid", COUNT, .flags = PF_REQUIRED));

/* The colours of an old set's edges and corners, each counted from 1 in the model's one list. */
typedef struct {
  int count[2];
  uint8_t colours[2][MOST_COLOURS];
} OldLists;

bool
pf_read_numbers (const PfNode *node, int *numbers, int count)
{
  int found = 0;

  if (node != NULL && node->kind == PF_NODE_ARRAY) {
    for (const PfNode *item = node->first; item != NULL; item = item->next, found++) {
      const double number = item->kind != PF_NODE_NULL ? pf_node_number (item, -1) : -1;

      if (found == count || number < -1 || number >= G_MAXINT || number != floor (number))
        return false;
      numbers[found] = (int)number;
    }
  } else if (node != NULL && node->kind == PF_NODE_ATTRIBUTE) {
    g_auto (GStrv) places = g_strsplit (node->text, ",", count + 1);

    for (gint64 number = -1; places[found] != NULL; found++, number = -1) {
      if (g_strstrip (places[found])[0] != '\0'
          && !g_ascii_string_to_signed (places[found], 10, -1, G_MAXINT - 1, &number, NULL))
        return false;
      if (found < count)
        numbers[found] = (int)number;
    }
  }
  return found == count;
}

void
pf_write_numbers (PfWriter *writer, const char *name, const int *numbers, int count)
{
  if (!writer->xml) {
    pf_write_open_array (writer, name);
    writer->part->is_inline = true;
    for (int i = 0; i < count; i++)
      pf_write_integer (writer, "", numbers[i]);
    pf_write_close (writer);
    return;
  }

  GString *text = pf_write_open_text (writer, name);
  for (int i = 0; i < count; i++) {
    if (numbers[i] >= 0)
      pf_print_integer (text, numbers[i]);
    g_string_append (text, i + 1 < count ? "," : "");
  }
  pf_write_close_text (writer);
}

PfWangColour *
pf_read_wang_colour (PfReader *reader, const PfNode *node, unsigned habits)
{
  PfWangColour *colour = pf_wang_colour_new ("");
  PfPart part = { reader, node, 0, habits };

  pf_read_fields (&part, node, &COLOUR, colour);
  pf_read_fields (&part, node, &CHANCE, colour);
  pf_read_properties (&part, &colour->properties);
  colour->extra = pf_part_extra (&part);
  return colour;
}

static void
read_colours (PfPart *part, const PfListing *listing, unsigned habit, PfWangSet *set)
{
  for (const PfNode *node = NULL; pf_next_item (part->node, listing, &node);) {
    if (set->colours.length == MOST_COLOURS)
      pf_node_fail (node, _ ("a terrain set cannot have more than %d terrains"), MOST_COLOURS);
    else
      pf_list_append (&set->colours, pf_read_wang_colour (part->reader, node, habit));
    part->habits |= habit;
  }
}

/* A colour that was added since goes where the set's kind says. */
static OldLists
old_lists_of (const PfWangSet *set)
{
  OldLists lists = { 0 };

  for (size_t i = 0; i < MIN (set->colours.length, MOST_COLOURS); i++) {
    const PfExtra *extra = set->colours.items[i]->extra;
    const int side = pf_extra_has (extra, PF_HABIT_EDGES | PF_HABIT_CORNERS)
                         ? pf_extra_has (extra, PF_HABIT_CORNERS)
                         : set->kind != PF_WANG_EDGE;

    lists.colours[side][lists.count[side]++] = (uint8_t)(i + 1);
  }
  return lists;
}

static PfWangKind
old_kind_of (const OldLists *lists)
{
  if ((lists->count[0] > 0) == (lists->count[1] > 0))
    return PF_WANG_MIXED;
  return lists->count[0] > 0 ? PF_WANG_EDGE : PF_WANG_CORNER;
}

/* Old XML has a hexadecimal digit for each place, with the top last. */
static bool
read_wang_id (const PfNode *node, int places[PF_WANG_PLACES])
{
  guint64 digits = 0;

  if (node == NULL || node->kind != PF_NODE_ATTRIBUTE || strchr (node->text, ',') != NULL)
    return pf_read_numbers (node, places, PF_WANG_PLACES);

  const bool is_valid = g_ascii_string_to_unsigned (
      node->text + (g_ascii_strncasecmp (node->text, "0x", 2) == 0 ? 2 : 0), 16, 0, UINT32_MAX,
      &digits, NULL);
  for (int i = 0; i < PF_WANG_PLACES; i++)
    places[i] = (int)(digits >> 4 * i & 0xf);
  return is_valid;
}

static PfWangTile *
read_tile (PfReader *reader, const PfNode *node, const PfWangSet *set, const OldLists *lists)
{
  PfWangTile *tile = pf_wang_tile_new (0);
  PfPart part = { reader, node, 0, 0 };
  int places[PF_WANG_PLACES] = { 0 };
  bool is_valid = read_wang_id (pf_take_value (node, "wangid"), places);

  for (int i = 0; i < PF_WANG_PLACES && is_valid; i++) {
    is_valid = places[i] >= 0 && places[i] <= (int)set->colours.length;
    tile->colours[i] = places[i] > 0 && places[i] <= lists->count[i % 2]
                           ? lists->colours[i % 2][places[i] - 1]
                           : (uint8_t)(is_valid ? places[i] : 0);
  }
  if (!is_valid)
    pf_node_fail (node, _ ("“wangid” must name eight of the set's %zu terrains, or 0 for none"),
                  set->colours.length);
  pf_read_fields (&part, node, &TILE, tile);
  tile->extra = pf_part_extra (&part);
  return tile;
}

static PfWangSet *
read_set (PfReader *reader, const PfNode *node)
{
  PfWangSet *set = pf_wang_set_new ("", PF_WANG_MIXED);
  PfPart part = { reader, node, 0, 0 };
  /* Tiled numbers them in the order in which it meets them. */
  const PfNode *first_edge = reader->xml ? pf_node_get (node, OLD_COLOURS[0].tag) : NULL;
  const PfNode *first_corner = reader->xml ? pf_node_get (node, OLD_COLOURS[1].tag) : NULL;
  const int first =
      first_edge != NULL && first_corner != NULL && first_corner->line < first_edge->line;
  OldLists lists = { 0 };

  pf_read_fields (&part, node, &SET, set);
  pf_read_fields (&part, node, &SET_KIND, set);
  pf_read_fields (&part, node, &SET_TILE, set);
  pf_read_properties (&part, &set->properties);
  read_colours (&part, &OLD_COLOURS[first], OLD_HABITS[first], set);
  read_colours (&part, &OLD_COLOURS[!first], OLD_HABITS[!first], set);
  if (set->colours.length > 0) {
    lists = old_lists_of (set);
    set->kind = old_kind_of (&lists);
  }
  read_colours (&part, &COLOURS, 0, set);
  for (const PfNode *tile = NULL; pf_next_item (node, &TILES, &tile);)
    pf_list_append (&set->tiles, read_tile (reader, tile, set, &lists));
  set->extra = pf_part_extra (&part);
  return set;
}

void
pf_read_wang_sets (PfPart *part, PfTileset *tileset)
{
  for (const PfNode *node = NULL; pf_next_item (part->node, &SETS, &node);)
    pf_list_append (&tileset->wang_sets, read_set (part->reader, node));
}

void
pf_write_wang_colour (PfWriter *writer, const char *tag, const PfWangColour *colour)
{
  pf_write_open_inline (writer, tag, colour->extra);
  pf_write_fields (writer, &COLOUR, colour);
  /* Tiled takes a Wang colour without one for a colour that is never painted. */
  pf_write_fields_fully (writer, &CHANCE, colour, g_str_has_prefix (tag, "wang"));
  pf_write_properties (writer, colour->properties);
  pf_write_close (writer);
}

/* A tile's colour at a place, as the file counts it; -1 if the old list for that place lacks it. */
static int
filed_colour (const OldLists *lists, const PfWangTile *tile, int place)
{
  if (lists == NULL || tile->colours[place] == 0)
    return tile->colours[place];

  const uint8_t *list = lists->colours[place % 2];
  const uint8_t *found = memchr (list, tile->colours[place], lists->count[place % 2]);
  return found != NULL ? (int)(found - list) + 1 : -1;
}

static bool
fits_old_form (const PfWriter *writer, const PfWangSet *set, const OldLists *lists)
{
  /* JSON has the edges' colours first, and must not renumber them. */
  const bool keeps_order = writer->xml || lists->count[0] == 0 || lists->colours[0][0] == 1;

  if (!pf_extra_has (set->extra, PF_HABIT_EDGES | PF_HABIT_CORNERS) || !keeps_order
      || old_kind_of (lists) != set->kind
      || MAX (lists->count[0], lists->count[1]) > MOST_OLD_COLOURS)
    return false;
  PF_FOREACH (tile, set->tiles)
    for (int i = 0; i < PF_WANG_PLACES; i++)
      if (filed_colour (lists, tile, i) < 0)
        return false;
  return true;
}

static void
write_tile (PfWriter *writer, const PfWangTile *tile, const OldLists *lists)
{
  int places[PF_WANG_PLACES];
  uint32_t digits = 0;

  for (int i = 0; i < PF_WANG_PLACES; i++) {
    places[i] = filed_colour (lists, tile, i);
    digits |= (uint32_t)places[i] << 4 * i;
  }
  pf_write_open_inline (writer, TILES.tag, tile->extra);
  pf_write_fields (writer, &TILE, tile);
  if (lists != NULL && writer->xml) {
    g_string_append_printf (pf_write_open_text (writer, "wangid"), "0x%x", digits);
    pf_write_close_text (writer);
  } else {
    pf_write_numbers (writer, "wangid", places, PF_WANG_PLACES);
  }
  pf_write_close (writer);
}

static void
write_old_colours (PfWriter *writer, const PfWangSet *set, const OldLists *lists, int side)
{
  pf_write_open_list (writer, &OLD_COLOURS[side]);
  for (int i = 0; i < lists->count[side]; i++)
    pf_write_wang_colour (writer, OLD_COLOURS[side].tag,
                          set->colours.items[lists->colours[side][i] - 1]);
  pf_write_close_list (writer, &OLD_COLOURS[side]);
}

static void
write_set (PfWriter *writer, const PfWangSet *set)
{
  const OldLists lists = old_lists_of (set);
  const bool is_old = fits_old_form (writer, set, &lists);
  const int first = lists.colours[1][0] == 1;

  pf_write_open (writer, SETS.tag, set->extra);
  pf_write_fields (writer, &SET, set);
  if (!is_old)
    pf_write_fields (writer, &SET_KIND, set);
  pf_write_fields (writer, &SET_TILE, set);
  if (is_old) {
    write_old_colours (writer, set, &lists, first);
    write_old_colours (writer, set, &lists, !first);
  } else {
    pf_write_open_list (writer, &COLOURS);
    PF_FOREACH (colour, set->colours)
      pf_write_wang_colour (writer, COLOURS.tag, colour);
    pf_write_close_list (writer, &COLOURS);
  }
  pf_write_open_list (writer, &TILES);
  PF_FOREACH (tile, set->tiles)
    write_tile (writer, tile, is_old ? &lists : NULL);
  pf_write_close_list (writer, &TILES);
  pf_write_properties (writer, set->properties);
  pf_write_close (writer);
}

void
pf_write_wang_sets (PfWriter *writer, const PfTileset *tileset)
{
  const size_t first = pf_terrain_set (tileset) != NULL;

  if (tileset->wang_sets.length == first)
    return;
  pf_write_open_list (writer, &SETS);
  for (size_t i = first; i < tileset->wang_sets.length; i++)
    write_set (writer, tileset->wang_sets.items[i]);
  pf_write_close_list (writer, &SETS);
}
