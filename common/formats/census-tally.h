/* What a census has found so far. Private to it.
 *
 * The scanner of each syntax tells of every bracket or tag by its role, and the limits are checked
 * here. */
#pragma once

#include "formats/census.h"

typedef enum {
  PF_ROLE_OTHER,
  PF_ROLE_MAP,
  PF_ROLE_LAYER,
  PF_ROLE_CHUNK,
  PF_ROLE_CELLS,
  PF_ROLE_OBJECT,
  PF_ROLE_PROPERTY,

  /* The arrays of JSON. */
  PF_ROLE_LAYERS,
  PF_ROLE_CHUNKS,
  PF_ROLE_OBJECTS,
  PF_ROLE_PROPERTIES,
} PfRole;

/* A part of the file that is still open. */
typedef struct {
  PfRole role;
  int layers, properties; /* that it is within, with itself */

  /* What a layer or chunk declares. */
  int width, height;
  bool has_cells;
} PfScope;

typedef struct {
  const char *fault; /* the first limit that is broken, for the user; the tally then stands still */
  PfCounts counts;
  size_t declared_cells;
  PfScope *scope; /* the innermost, of `scopes` */
  PfScope scopes[PF_TREE_MAX_DEPTH + 2];

  bool in_string, is_escaped; /* JSON */
  const char *awaited;        /* XML: what ends the open comment or the like, or NULL */
  bool is_infinite;           /* XML: so a layer's size is not that of its cells */
} PfTally;

enum {
  PF_CENSUS_MARGIN = 1024, /* bytes that a scanner may look at on either side of its text */
};

void pf_tally_enter (PfTally *tally, PfRole role);
void pf_tally_leave (PfTally *tally);
void pf_tally_add_cells (PfTally *tally, size_t count);

/* A width or height that is written at `text`, or 0 if it is not plainly one. */
int pf_tally_read_side (const char *text);

/* These go through whole windows, and return where they ended or met a fault. */
const char *pf_census_scan_json (PfTally *tally, const char *at, const char *end);
const char *pf_census_scan_xml (PfTally *tally, const char *at, const char *end);
