/* A stretch of JSON text on its way through json-c. Private to this folder.
 *
 * A piece can have gaps, where text was lifted out to be parsed some other way. */
#pragma once

#include "formats/tree.h"

typedef struct PfPiece PfPiece;

typedef struct {
  size_t offset;  /* in the text that is left */
  size_t lines;   /* that went with the cells */
  PfCells *cells; /* a whole array, or else */
  PfPiece *items; /* some items of an array, in brackets of their own */
} PfGap;

struct PfPiece {
  PfTree *tree;
  GString *text;
  GArray *gaps;
  size_t checked; /* how much of the text is known to be UTF-8 */
  size_t lines;   /* of the text, once it is parsed */

  /* Its first fault: in the text, or else of a node. */
  char *fault;
  size_t fault_offset;
  const PfNode *faulty_node;
};

PfPiece *pf_piece_new (const char *path);
void pf_piece_free (PfPiece *piece);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfPiece, pf_piece_free)

/* Leaves a gap at the end of the text, and takes over its items. */
void pf_piece_add_gap (PfPiece *piece, PfGap gap);

void pf_piece_fail (PfPiece *piece, size_t offset, const char *cause);

/* Builds its tree, into which those of its gaps go. They must have been parsed. */
void pf_piece_parse (PfPiece *piece);

/* Parses a whole file's piece, and gives its tree away. */
PfTree *pf_piece_finish (PfPiece *piece, GError **error);

/* The arrays that can be long, in Tiled's files and in LDtk's. */
typedef enum {
  PF_ARRAY_OTHER,
  PF_ARRAY_CELLS,
  PF_ARRAY_OBJECTS,
  PF_ARRAY_ENTITIES,
  PF_ARRAY_TILES,
  PF_ARRAY_LEVEL, /* the layers of one more level of a project */
} PfArrayKind;

/* What starts after a text, by the key that this ends with. */
PfArrayKind pf_array_kind (const char *text, size_t length);

/* Whether a text ends with `key`, which has its quotes, and a colon. */
bool pf_json_ends_with_key (const char *text, size_t length, const char *key);
