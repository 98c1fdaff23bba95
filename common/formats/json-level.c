/* Takes the long arrays out of a level's JSON as it is read.
 *
 * json-c needs about a kilobyte for an object and 70 bytes for a number. So tiles bypass it, and
 * objects go through it in batches that fit the processor's cache, on as many threads as there are.
 * Nothing here judges syntax: what is not understood stays in the text, for json-c to refuse. */
#include "formats/bytes.h"
#include "formats/census.h"
#include "formats/json-piece.h"
#include "formats/json.h"

#include <string.h>

enum {
  /* An array that turns out to hold something other than gids is left to json-c up to here. */
  LONGEST_OTHER_ARRAY = 1 << 20,
  LONGEST_ITEM = 1 << 16, /* with its spaces */
  BATCH_BYTES = 1 << 15,
  WAITING_BATCHES = 16, /* beyond which the scanner parses them itself */
};

typedef struct {
  PfSource *source;
  size_t used; /* of the source's pending bytes */
  PfPiece *piece;
  PfCounts counts;
  GThreadPool *pool; /* parses the batches */
} Scanner;

static bool
refill (Scanner *scanner)
{
  g_string_erase (scanner->source->pending, 0, (gssize)scanner->used);
  scanner->used = 0;
  return pf_source_read (scanner->source);
}

/* Moves the text up to the next of `stops` into the piece, and returns that one, which is used up
 * but not moved. At the end of the file it returns zero. */
static char
copy_until (Scanner *scanner, const char *stops)
{
  const GString *pending = scanner->source->pending;

  while (scanner->used < pending->len || refill (scanner)) {
    const char *start = pending->str + scanner->used;
    const size_t length = start[0] != '\0' ? strcspn (start, stops) : 1;

    g_string_append_len (scanner->piece->text, start, (gssize)length);
    scanner->used += length;
    if (start[length] != '\0' && strchr (stops, start[length]) != NULL)
      return pending->str[scanner->used++];
  }
  return '\0';
}

/* Steps `length` back over spaces and `token`, if the text ends so. */
static bool
strip_token (const char *text, size_t *length, const char *token)
{
  const size_t size = strlen (token);

  while (*length > 0 && g_ascii_isspace (text[*length - 1]))
    (*length)--;
  if (*length < size || memcmp (text + *length - size, token, size) != 0)
    return false;
  *length -= size;
  return true;
}

/* Within a string, the key's quotes would have backslashes, so no state is needed to tell. */
bool
pf_json_ends_with_key (const char *text, size_t length, const char *key)
{
  return strip_token (text, &length, ":") && strip_token (text, &length, key);
}

PfArrayKind
pf_array_kind (const char *text, size_t length)
{
  static const struct {
    const char *key;
    PfArrayKind kind;
  } KEYS[] = {
    { "\"data\"", PF_ARRAY_CELLS },           { "\"objects\"", PF_ARRAY_OBJECTS },
    { "\"intGridCsv\"", PF_ARRAY_CELLS },     { "\"entityInstances\"", PF_ARRAY_ENTITIES },
    { "\"gridTiles\"", PF_ARRAY_TILES },      { "\"autoLayerTiles\"", PF_ARRAY_TILES },
    { "\"layerInstances\"", PF_ARRAY_LEVEL },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (KEYS); i++)
    if (pf_json_ends_with_key (text, length, KEYS[i].key))
      return KEYS[i].kind;
  return PF_ARRAY_OTHER;
}

/* Scans gids from after an opening bracket. True if that used the closing bracket up. */
static bool
scan_array (Scanner *scanner, PfCells *cells, size_t *lines)
{
  GString *pending = scanner->source->pending;

  do {
    char *start = pending->str + scanner->used;
    char *bracket = memchr (start, ']', pending->len - scanner->used);
    const size_t length = (bracket != NULL ? bracket + 1 : pending->str + pending->len) - start;

    if (bracket != NULL)
      *bracket = ',';

    const size_t scanned = pf_cells_scan (cells, start, length);
    *lines += pf_count_bytes (start, scanned, '\n');
    scanner->used += scanned;
    scanner->counts.cells += pf_cells_count (cells) - scanner->counts.layer_cells;
    scanner->counts.layer_cells = pf_cells_count (cells);
    if (bracket != NULL) {
      *bracket = ']';
      return scanned == length;
    }
    if (length - scanned > LONGEST_ITEM || memchr (start + scanned, ',', length - scanned) != NULL)
      return false;
  } while (pf_counts_check (&scanner->counts, scanner->piece->tree) && refill (scanner));
  return false;
}

static void
lift_cells (Scanner *scanner)
{
  PfPiece *piece = scanner->piece;
  PfGap gap = { .cells = pf_tree_new_cells (piece->tree) };

  scanner->counts.layer_cells = 0;
  if (scan_array (scanner, gap.cells, &gap.lines)) {
    pf_piece_add_gap (piece, gap);
  } else if (pf_cells_count (gap.cells) <= LONGEST_OTHER_ARRAY) {
    pf_cells_print_all (g_string_append_c (piece->text, '['), gap.cells);
    for (size_t i = 0; i < gap.lines; i++)
      g_string_append_c (piece->text, '\n');
  } else {
    const char *rest = scanner->source->pending->str + scanner->used;

    pf_piece_add_gap (piece, gap);
    pf_piece_fail (piece, piece->text->len + strspn (rest, " \t\r\n"),
                   pf_cells_complaint (gap.cells));
    g_string_append (piece->text, rest);
  }
}

/* The text from `start` on is whole objects. */
static void
lift_batch (Scanner *scanner, size_t start)
{
  GString *text = scanner->piece->text;
  PfPiece *batch = pf_piece_new (scanner->source->path);

  g_string_append_c (batch->text, '[');
  g_string_append_len (batch->text, text->str + start, (gssize)(text->len - start));
  g_string_append_c (batch->text, ']');
  g_string_truncate (text, start);
  pf_piece_add_gap (scanner->piece, (PfGap){ .items = batch });
  if (g_thread_pool_unprocessed (scanner->pool) < WAITING_BATCHES)
    g_thread_pool_push (scanner->pool, batch, NULL);
  else
    pf_piece_parse (batch);
}

/* Follows the brackets of an array from after its first. An odd number of quotes so far means that
 * a bracket is only part of a string. */
static void
lift_objects (Scanner *scanner, bool counts)
{
  GString *text = g_string_append_c (scanner->piece->text, '[');
  size_t start = 0; /* of the batch, once it has begun */
  size_t quotes = 0;
  bool is_escaped = false;

  for (long depth = 0; depth >= 0;) {
    const size_t from = text->len;
    const char stop = copy_until (scanner, "[]{}\\");
    const size_t skipped = is_escaped && text->len > from;

    quotes += pf_count_bytes (text->str + from + skipped, text->len - from - skipped, '"');
    is_escaped = stop == '\\' && !(is_escaped && text->len == from);
    if (stop == '\0')
      return;
    g_string_append_c (text, stop);
    if (quotes % 2 == 1 || stop == '\\')
      continue;
    scanner->counts.objects += counts && depth == 0 && stop == '{';
    if (depth == 0 && stop == '{' && start == 0)
      start = text->len - 1;
    depth += stop == '{' || stop == '[' ? 1 : -1;
    if (depth == 0 && start > 0 && text->len - start >= BATCH_BYTES) {
      lift_batch (scanner, start);
      start = 0;
      if (!pf_counts_check (&scanner->counts, scanner->piece->tree))
        return;
    }
  }
}

static void
parse_batch (void *batch, G_GNUC_UNUSED void *data)
{
  pf_piece_parse (batch);
}

/* Only in a project does the count start afresh with each level. */
static PfTree *
parse (PfSource *source, bool is_project, GError **error)
{
  g_autoptr (PfPiece) piece = pf_piece_new (source->path);
  Scanner scanner = { .source = source, .piece = piece };

  pf_census_take (source, false, piece->tree);
  scanner.pool =
      g_thread_pool_new (parse_batch, NULL, MAX ((int)g_get_num_processors () - 1, 1), FALSE, NULL);
  while (piece->fault == NULL && pf_counts_check (&scanner.counts, piece->tree)
         && pf_tree_check (piece->tree, NULL) && copy_until (&scanner, "[") != '\0') {
    const PfArrayKind kind = pf_array_kind (piece->text->str, piece->text->len);

    if (kind == PF_ARRAY_LEVEL && is_project)
      scanner.counts = (PfCounts){ 0 };
    if (kind == PF_ARRAY_CELLS)
      lift_cells (&scanner);
    else if (kind == PF_ARRAY_OTHER || kind == PF_ARRAY_LEVEL)
      g_string_append_c (piece->text, '[');
    else
      lift_objects (&scanner, kind != PF_ARRAY_TILES);
  }
  g_thread_pool_free (scanner.pool, FALSE, TRUE);
  if (source->error != NULL)
    pf_tree_fail_with (piece->tree, source->error);
  return pf_piece_finish (piece, error);
}

PfTree *
pf_json_parse_level (PfSource *source, GError **error)
{
  return parse (source, false, error);
}

PfTree *
pf_json_load_project (const char *path, PfWatcher watcher, GError **error)
{
  g_auto (PfSource) source = { 0 };

  return pf_source_open (&source, path, watcher, error) ? parse (&source, true, error) : NULL;
}
