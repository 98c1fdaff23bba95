#include "formats/census.h"

#include "formats/bytes.h"
#include "formats/census-tally.h"
#include "level/grid.h"

#include <glib/gi18n-lib.h>

/* Each of these gives the message for the limit that is broken, or NULL. */

static const char *
judge_cells (size_t in_layer, size_t in_level)
{
  if (in_layer > PF_MAX_LAYER_CELLS)
    return _ ("the layer has more cells than the limit of 2^26");
  if (in_level > PF_MAX_LEVEL_CELLS)
    return _ ("the level has more cells than the limit of 2^28");
  return NULL;
}

static const char *
judge_counts (const PfCounts *counts)
{
  if (counts->objects > PF_MAX_OBJECTS)
    return _ ("there are more objects than the limit of 2 million");
  return judge_cells (counts->layer_cells, counts->cells);
}

bool
pf_counts_check (const PfCounts *counts, PfTree *tree)
{
  const char *fault = judge_counts (counts);

  if (fault != NULL)
    pf_node_fail_too_large (pf_tree_file (tree), "%s", fault);
  return fault == NULL;
}

void
pf_tally_enter (PfTally *tally, PfRole role)
{
  const PfScope *outer = tally->scope++;

  *tally->scope = (PfScope){ .role = role,
                             .layers = outer->layers + (role == PF_ROLE_LAYER),
                             .properties = outer->properties + (role == PF_ROLE_PROPERTY) };
  if (role == PF_ROLE_CELLS || role == PF_ROLE_CHUNK)
    tally->counts.layer_cells = 0;
  if (tally->scope > tally->scopes + PF_TREE_MAX_DEPTH
      || MAX (tally->scope->layers, tally->scope->properties) > PF_MAX_NESTING) {
    tally->fault = _ ("the nesting is deeper than the limit of 64");
  } else if (role == PF_ROLE_OBJECT) {
    tally->counts.objects++;
    tally->fault = judge_counts (&tally->counts);
  }
}

static size_t
in_whole_pages (int side)
{
  return side + (size_t)pf_floor_mod (-side, PF_PAGE_SIDE);
}

void
pf_tally_leave (PfTally *tally)
{
  const PfScope *ended = tally->scope;

  tally->scope -= ended > tally->scopes;
  if (!ended->has_cells)
    return;

  const size_t cells = (size_t)ended->width * ended->height;
  tally->declared_cells += ended->role == PF_ROLE_CHUNK
                               ? cells
                               : in_whole_pages (ended->width) * in_whole_pages (ended->height);
  tally->fault = judge_cells (cells, tally->declared_cells);
}

void
pf_tally_add_cells (PfTally *tally, size_t count)
{
  tally->counts.layer_cells += count;
  tally->counts.cells += count;
  tally->fault = judge_counts (&tally->counts);
}

int
pf_tally_read_side (const char *text)
{
  const double side = g_ascii_strtod (text, NULL);

  return side > 0 && side <= PF_MAX_COORDINATE ? (int)side : 0;
}

static void
add_margin (GString *text)
{
  g_string_append_printf (text, "%*s", PF_CENSUS_MARGIN + PF_WINDOW, "");
}

/* Returns the line on which it ended. */
static int
scan (PfTally *tally, PfSource *source, bool xml)
{
  GString *text = source->pending;
  size_t lines = 0;

  for (bool more = true; more && tally->fault == NULL;) {
    more = pf_source_read (source);
    if (!more)
      add_margin (text);

    const char *start = text->str + PF_CENSUS_MARGIN;
    const char *end = start + (text->len - 2 * (size_t)PF_CENSUS_MARGIN) / PF_WINDOW * PF_WINDOW;
    const size_t scanned =
        (xml ? pf_census_scan_xml : pf_census_scan_json) (tally, start, end) - start;

    lines += pf_count_bytes (start, scanned, '\n');
    g_string_erase (text, 0, (gssize)scanned);
  }
  return (int)lines + 1;
}

bool
pf_census_take (PfSource *source, bool xml, PfTree *tree)
{
  const bool is_wide = strlen (source->pending->str) < source->pending->len; /* as UTF-16 is */

  if (source->size <= strlen (xml ? "<object/>" : "{},") * PF_MAX_OBJECTS || is_wide
      || source->error != NULL)
    return true;

  g_autoptr (GString) text = g_string_new (NULL);
  PfSource pass = *source;
  PfTally tally = { .scope = tally.scopes };

  add_margin (text);
  pass.pending = g_string_append_len (text, source->pending->str, (gssize)source->pending->len);
  pass.watcher = pf_watcher_part (&source->watcher, 0, 0);

  const int line = scan (&tally, &pass, xml);
  source->error = pass.error;
  if (source->error == NULL)
    g_seekable_seek (G_SEEKABLE (source->stream), (goffset)source->pending->len, G_SEEK_SET, NULL,
                     &source->error);
  if (tally.fault != NULL) {
    pf_tree_file (tree)->line = line;
    pf_node_fail_too_large (pf_tree_file (tree), "%s", tally.fault);
  }
  return tally.fault == NULL;
}
