#include "formats/frozen-bubble.h"

#include "base/error.h"
#include "base/file.h"
#include "base/path.h"
#include "formats/source.h"
#include "formats/tiled.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SPACE " \t\r\v\f"

enum {
  COLUMNS = 8,
  ROWS = 10,
  BOARD_ROWS = 13,
  DROP_EVERY = 9,
  MAX_LEVELS = 5000,
};

typedef struct {
  PfGid cells[ROWS][COLUMNS];
} Board;

typedef struct {
  const char *path;
  GArray *boards;
  int line;
  int rows;       /* that the last board has so far */
  bool after_gap; /* the line before was blank */
  /* A blank line inside a board is harmless, unless the rows after it turn out not to fit. */
  int gap_line, rows_before_gap;
} Reader;

static const char *
skip_mark (const char *text)
{
  return g_str_has_prefix (text, "\xef\xbb\xbf") ? text + 3 : text;
}

bool
pf_frozen_bubble_recognises (const char *path)
{
  g_auto (PfSource) source = { 0 };

  if (pf_path_has_extension (path, ".tmj") || pf_path_has_extension (path, ".tmx")
      || pf_path_has_extension (path, ".json")
      || !pf_source_open (&source, path, (PfWatcher){ 0 }, NULL))
    return false;

  const char *start = skip_mark (source.pending->str);
  start += strspn (start, SPACE "\n");
  /* A wrong first cell is still a cell, and gets an error with its line. */
  return *start == '-' || g_str_has_prefix (start, "<<<<<<<") || g_ascii_isdigit (*start)
         || (g_ascii_isalpha (*start) && g_ascii_isspace (start[1]));
}

static bool G_GNUC_PRINTF (4, 5)
    fail (const Reader *reader, int line, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *problem = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *name = g_filename_display_name (reader->path);
  g_set_error (error, PF_ERROR, PF_ERROR_INVALID, _ ("%s: line %d: %s"), name, line, problem);
  return false;
}

static bool
fail_short (const Reader *reader, GError **error)
{
  return fail (reader, reader->gap_line, error,
               _ ("a level has %d rows, and this one ends after %d"), ROWS,
               reader->rows_before_gap);
}

static bool
start_board (Reader *reader, GError **error)
{
  if (!reader->after_gap && reader->gap_line > 0)
    return fail_short (reader, error);
  if (!reader->after_gap)
    return fail (reader, reader->line, error,
                 _ ("a level has %d rows, and a blank line must follow it"), ROWS);
  if (reader->boards->len == MAX_LEVELS)
    return fail (reader, reader->line, error, _ ("there are more than %d levels"), MAX_LEVELS);
  g_array_set_size (reader->boards, reader->boards->len + 1);
  reader->rows = reader->gap_line = 0;
  return true;
}

/* Notes that the rows may have ended with the line before this one. */
static void
note_gap (Reader *reader)
{
  if (!reader->after_gap && reader->rows < ROWS) {
    reader->gap_line = reader->line - 1;
    reader->rows_before_gap = reader->rows;
  }
  reader->after_gap = true;
}

static const char *
skip_space (const char *at, const char *end)
{
  while (at < end && g_ascii_isspace (*at))
    at++;
  return at;
}

static bool
read_row (Reader *reader, const char *at, const char *end, GError **error)
{
  PfGid *row = g_array_index (reader->boards, Board, reader->boards->len - 1).cells[reader->rows];
  const int wanted = COLUMNS - reader->rows % 2;
  int count = 0;

  for (; at < end; at = skip_space (at + 1, end), count++) {
    if ((*at != '-' && (*at < '0' || *at > '7')) || (at + 1 < end && !g_ascii_isspace (at[1])))
      return fail (reader, reader->line, error,
                   _ ("cell %d is an unknown colour: a cell is 0 to 7, or “-”"), count + 1);
    if (count < wanted)
      row[count] = *at == '-' ? 0 : *at - '0' + 1;
  }
  if (count == COLUMNS && wanted != COLUMNS && reader->after_gap)
    return fail_short (reader, error);
  if (count != wanted)
    return fail (reader, reader->line, error, _ ("this row must have %d cells, and has %d"), wanted,
                 count);
  reader->rows++;
  reader->after_gap = false;
  return true;
}

static bool
read_boards (Reader *reader, GBytes *contents, GError **error)
{
  const char *text = g_bytes_get_data (contents, NULL);
  const char *last = text + g_bytes_get_size (contents);

  for (const char *at = skip_mark (text); at < last; reader->line++) {
    const char *newline = memchr (at, '\n', last - at);
    const char *end = newline != NULL ? newline : last;

    at = skip_space (at, end);
    if (at == end)
      note_gap (reader);
    else if (pf_explain_conflict (at, end - at) != NULL)
      return fail (reader, reader->line, error, "%s", pf_explain_conflict (at, end - at));
    else if ((reader->rows == ROWS && !start_board (reader, error))
             || !read_row (reader, at, end, error))
      return false;
    at = end + 1;
  }
  note_gap (reader);
  if (reader->boards->len == 0)
    return fail (reader, 1, error, _ ("there are no levels"));
  return reader->rows == ROWS || fail_short (reader, error);
}

/* The built-in bubbles, as a tileset that holds its own picture. */
static const PfTileset *
make_tileset (void)
{
  const PfTileset *tileset = pf_tileset_load (PF_BUILT_IN "art/bubbles.tsj", NULL);
  PfPicture *picture = pf_edit (&pf_edit (&tileset)->picture);
  g_autoptr (GBytes) sheet = pf_file_read (picture->path, NULL);

  picture->data = pf_shared_copy (g_bytes_get_data (sheet, NULL), g_bytes_get_size (sheet));
  pf_take (&picture->path, NULL);
  pf_take (&pf_edit (&tileset)->path, NULL);
  return tileset;
}

static void
put_text (PfLevel *level, const char *name, const char *text)
{
  PfProperty *property = pf_property_new (name, PF_PROPERTY_STRING);

  pf_text_set (&property->text, text);
  pf_properties_put (&level->properties, property);
}

static const PfLevel *
make_level (const Board *board, const PfTileset *tileset, const char *title)
{
  PfLevel *level = pf_level_new (COLUMNS, BOARD_ROWS, tileset->tile_width, tileset->tile_height);
  PfProperty *drop_every = pf_property_new ("drop_every", PF_PROPERTY_INT);

  level->orientation = PF_HEXAGONAL;
  level->hex_side = tileset->tile_height * 3 / 4;
  drop_every->integer = DROP_EVERY;
  pf_properties_put (&level->properties, drop_every);
  put_text (level, "game", "bubbles");
  put_text (level, "title", title);
  pf_list_append (&level->tilesets, pf_tileset_use_new (1, pf_ref (tileset)));

  PfLayer *layer = pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_TILES, "Bubbles"));
  pf_grid_write (&layer->cells, (PfRect){ 0, 0, COLUMNS, ROWS }, (const PfGid *)board);
  return level;
}

bool
pf_frozen_bubble_read (const char *path, PfImport *import, PfWatcher watcher, GError **error)
{
  g_autoptr (GBytes) contents = pf_file_read (path, error);
  g_autoptr (GArray) boards = g_array_new (false, true, sizeof (Board));
  Reader reader = { .path = path, .boards = boards, .line = 1, .rows = ROWS, .after_gap = true };

  if (contents == NULL || !read_boards (&reader, contents, error))
    return false;

  pf_auto const PfTileset *tileset = make_tileset ();
  for (guint i = 0; i < boards->len; i++) {
    if (!pf_watcher_goes_on (&watcher, (double)i / boards->len, error))
      return false;

    g_autofree char *name = g_strdup_printf ("level-%03u", i + 1);
    g_autofree char *title = g_strdup_printf ("Level %u", i + 1);

    pf_import_add_level (import, name)->level =
        make_level (&g_array_index (boards, Board, i), tileset, title);
  }
  return true;
}
