/* Parses JSON into a tree, to be read with the typed functions of formats/tree.h.
 *
 * A byte-order mark is skipped. Bad syntax, text that is not UTF-8 and numbers that are not finite
 * are refused, with the line or the JSON path. */
#pragma once

#include "formats/source.h"
#include "formats/tree.h"

PfTree *pf_json_load (const char *path, GError **error);

/* The same for a file's contents. `path` is for messages. */
PfTree *pf_json_parse (GBytes *contents, const char *path, GError **error);

/* The same, except that an array of gids under the key "data" becomes one PF_NODE_CELLS. */
PfTree *pf_json_parse_level (PfSource *source, GError **error);

/* The same for a file of LDtk's, which can hold many levels. */
PfTree *pf_json_load_project (const char *path, PfWatcher watcher, GError **error);
