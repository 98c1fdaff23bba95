/* Reads the parts of one Tiled file from its tree, in the same way for JSON and XML.
 *
 * Whatever is taken from the tree is marked, and what a part leaves unmarked goes into its extra.
 * Faults are complaints in the tree, so reading always runs to its end. */
#pragma once

#include "base/watcher.h"
#include "formats/tiled/extra.h"
#include "level/level.h"

/* Where a part has a list of other parts. */
typedef struct {
  const char *key;     /* of the JSON array */
  const char *tag;     /* of each XML element */
  const char *wrapper; /* the element around those, or NULL */
} PfListing;

/* The files that one load has met, each read once. */
typedef struct {
  GHashTable *tilesets, *templates; /* by path */
  int depth;                        /* of files that are being read for others */
} PfLibrary;

enum {
  PF_PLAIN_EXTRAS = 31,
  PF_RECENT_CLASSES = 31,
  PF_OBJECT_WORK = 256, /* the cells that take as long to read or write */
};

typedef struct {
  const char *path;
  PfTree *tree;
  const PfNode *root;
  bool xml;
  unsigned habits; /* those of the whole file, so far */
  PfCell chunk_size;
  size_t page_count; /* that the layers have taken */
  PfWatcher watcher; /* of what follows the parsing */
  size_t work, done; /* of that, in cells */
  PfLibrary *library;
  GPtrArray *read_ahead; /* objects, read as the XML was parsed; their nodes are indices */
  GHashTable *paths;     /* references, resolved */
  const PfExtra *plain[PF_PLAIN_EXTRAS];  /* recent extras that keep nothing, for sharing */
  const char *classes[PF_RECENT_CLASSES]; /* the same for texts, by hash */
} PfReader;

/* One part while it is being read. */
typedef struct {
  PfReader *reader;
  const PfNode *node;
  uint64_t stated;
  unsigned habits;
} PfPart;

PfLibrary pf_library_new (void);
void pf_library_clear (PfLibrary *library);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PfLibrary, pf_library_clear)

typedef enum {
  PF_TILED_MAP,
  PF_TILED_TILESET,
  PF_TILED_TEMPLATE,
} PfTiledKind;

/* Parses a file, which must be of that kind. `path` is borrowed. */
bool pf_reader_open (PfReader *reader, const char *path, PfTiledKind kind, PfLibrary *library,
                     PfWatcher watcher, GError **error);
void pf_reader_clear (PfReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PfReader, pf_reader_clear)

/* Tells the watcher of that much more work. If it is to end, this complains and gives false. */
bool pf_reader_advance (PfReader *reader, size_t work);

/* The shared text of the path that a node refers to, borrowed; NULL if it is absent or empty. */
const char *pf_read_path (PfReader *reader, const PfNode *node);

static inline const PfNode *
pf_mark (const PfNode *node, PfMark mark)
{
  if (node != NULL)
    ((PfNode *)node)->mark = (uint8_t)mark;
  return node;
}

/* A key's value or an attribute, and a key's value or an element. */
const PfNode *pf_take_value (const PfNode *node, const char *name);
const PfNode *pf_take_child (const PfNode *node, const char *name);

/* pf_take_value(), except that a null is given as it is; see pf_node_find(). */
const PfNode *pf_take_number (const PfNode *node, const char *name);

/* A child whose unread members belong to the part that holds it. */
const PfNode *pf_take_wrapper (const PfNode *node, const char *name);

/* What is in an element: PF_NODE_CONTENT or PF_NODE_CELLS. */
const PfNode *pf_take_content (const PfNode *element, PfNodeKind kind);

/* for (const PfNode *item = NULL; pf_next_item (node, &LISTING, &item);) */
bool pf_next_item (const PfNode *node, const PfListing *listing, const PfNode **item);

/* Ends a part. The result is a new reference. */
const PfExtra *pf_part_extra (const PfPart *part);

/* Ends a part that has no extra, and notes if that drops anything. */
void pf_part_end_plain (const PfPart *part);
