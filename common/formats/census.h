/* Holds a level's file to the limits before it is parsed, in one quick pass that keeps nothing.
 *
 * It judges no syntax, and counts only what it is sure of. The parsers keep counts too, for what
 * does not show in a file's bytes, such as the objects in an XML entity. */
#pragma once

#include "formats/source.h"
#include "formats/tree.h"

typedef struct {
  size_t objects;
  size_t cells;       /* that are written out as numbers, in all */
  size_t layer_cells; /* the same in the present layer or chunk */
} PfCounts;

/* Complains, and gives false, if they are too many. */
bool pf_counts_check (const PfCounts *counts, PfTree *tree);

/* The same for a source that has just been opened, which is left so. A file that is too short to
 * hold more objects than are allowed is soon parsed, and is not looked at. */
bool pf_census_take (PfSource *source, bool xml, PfTree *tree);
