/* A parsed JSON or XML file, and the one typed way to read it.
 *
 * Reading never stops the caller. A value of the wrong type gives the fallback and leaves a
 * complaint in the tree, which names the JSON path or the XML line; only the first is kept. So read
 * all that you need, then call pf_tree_check(). Every function takes NULL for a node that is
 * absent, and nodes and their texts last as long as the tree.
 *
 *   int ticks = pf_node_int (pf_node_require (step, "ticks"), 1, 1, G_MAXINT); */
#pragma once

#include "formats/cells.h"

#include <stdbool.h>

typedef struct PfTree PfTree;
typedef struct PfNode PfNode;

typedef enum {
  PF_NODE_NULL,
  PF_NODE_FLAG,
  PF_NODE_INTEGER,
  PF_NODE_NUMBER, /* written with a point or an exponent */
  PF_NODE_TEXT,
  PF_NODE_ARRAY,
  PF_NODE_OBJECT,
  PF_NODE_CELLS, /* tile data; see pf_json_parse_level() */
  PF_NODE_ELEMENT,
  PF_NODE_ATTRIBUTE, /* a text that can be read as any type */
  PF_NODE_CONTENT,   /* the text between tags */
  PF_NODE_MARKUP,    /* a comment, instruction or document type, with its brackets */
} PfNodeKind;

struct PfNode {
  PfNode *parent, *next;
  const char *name; /* its key or tag; empty if it has none */
  union {
    bool flag;
    int64_t integer;
    double number;
    const char *text;
    PfNode *first; /* of an array, object or element */
    PfCells *cells;
  };
  int line;     /* in XML */
  uint8_t kind; /* a PfNodeKind */
  uint8_t mark; /* for the reader's own use */
};

/* Names are a few letters, and most differ in the first: a call to strcmp() would cost more. */
static inline bool
pf_names_equal (const char *a, const char *b)
{
  for (; *a == *b; a++, b++)
    if (*a == '\0')
      return true;
  return false;
}

void pf_tree_free (PfTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfTree, pf_tree_free)

const PfNode *pf_tree_root (const PfTree *tree);

/* False if there was a complaint, which `error` then receives. */
bool pf_tree_check (const PfTree *tree, GError **error);

/* Complains of a node, as "FILE: where: " and the message. */
void pf_node_fail (const PfNode *node, const char *format, ...) G_GNUC_PRINTF (2, 3);
void pf_node_fail_too_large (const PfNode *node, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* An object's member, or an element's attribute or else first child of that name. NULL if there is
 * none or it is null, of which pf_node_require() complains. */
const PfNode *pf_node_get (const PfNode *node, const char *name);
const PfNode *pf_node_require (const PfNode *node, const char *name);

/* The same, except that a null is given as it is. For numbers: JSON writers put null for one that
 * is not finite, so the functions below complain of it. */
const PfNode *pf_node_find (const PfNode *node, const char *name);

/* Whole numbers may be written as 40.0. */
int64_t pf_node_int64 (const PfNode *node, int64_t fallback, int64_t minimum, int64_t maximum);
int pf_node_int (const PfNode *node, int fallback, int minimum, int maximum);
double pf_node_number (const PfNode *node, double fallback); /* always finite */
bool pf_node_flag (const PfNode *node, bool fallback);
const char *pf_node_text (const PfNode *node, const char *fallback); /* always UTF-8 */

/* The place of a text among `names`, which end with NULL, in any letter case. */
int pf_node_choice (const PfNode *node, int fallback, const char *const *names);

/* The first item of an array; `next` leads to the others:
 *
 *   for (const PfNode *item = pf_node_items (array); item != NULL; item = item->next) */
const PfNode *pf_node_items (const PfNode *array);

/* The same for the members of an object, or all that is in an element. */
const PfNode *pf_node_members (const PfNode *object);

/* For parsers. The root's parent is a node that stands for the file. */
PfTree *pf_tree_new (const char *path);
PfNode *pf_tree_file (PfTree *tree);

/* Adds a node to `parent`, after its child `previous` or else as the first. */
PfNode *pf_tree_add (PfTree *tree, PfNode *parent, PfNode *previous, PfNodeKind kind,
                     const char *name);
const char *pf_tree_copy_text (PfTree *tree, const char *text, size_t length);
PfCells *pf_tree_new_cells (PfTree *tree);

/* Turns an element into a number, and uses the memory of what was in it again. All that has been
 * added to the tree since the element must be within it. */
void pf_tree_reduce (PfTree *tree, PfNode *node, int64_t number);

/* Keeps `other` alive for as long as `tree`, which has been given nodes of it. */
void pf_tree_adopt (PfTree *tree, PfTree *other);

/* Complains that the file could not be read. That it was cancelled stays the error that it is. */
void pf_tree_fail_with (PfTree *tree, const GError *error);

void pf_tree_fail_at_line (PfTree *tree, int line, const char *cause);

/* Complains of bad syntax at `text`, where a marker left by a merge is named for what it is. */
void pf_tree_fail_syntax (PfTree *tree, int line, const char *text, size_t length,
                          const char *cause);

enum {
  /* A group takes two levels of JSON, and so does a property within the deepest one. */
  PF_TREE_MAX_DEPTH = 4 * PF_MAX_NESTING + 16,
};
