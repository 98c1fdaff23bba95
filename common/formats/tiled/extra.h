/* What a Tiled file said about one part of a level beyond the model's fields.
 *
 * Nothing here can override the model. A kept value is written only under a name that the model did
 * not write, and a habit only chooses between spellings that read back the same. */
#pragma once

#include "base/geometry.h"
#include "formats/tree.h"
#include "level/property.h"

/* XML has more places than JSON. So that JSON can carry what stands in them, it is kept as ordinary
 * values under names that start so: unknown elements and comments as text, under PF_KEPT_MARKUP and
 * PF_XML_BEFORE, and what is unknown in a wrapper, such as <image>, as an object "tmx:image". */
#define PF_KEPT_PREFIX "tmx:"
#define PF_KEPT_MARKUP "tmx:markup"

typedef struct PfKept PfKept;
typedef PF_LIST_OF (PfKept) PfKeptList;

/* A key or attribute that the model has no field for, as a JSON value. */
struct PfKept {
  const char *name;
  PfNodeKind kind;
  bool is_path; /* its text is a path; see base/path.h */
  union {
    bool flag;
    int64_t integer;
    double number;
  };
  const char *text;
  PfKeptList members;
};

typedef enum {
  PF_HABIT_XML = 1 << 0,

  /* Of a whole file, so that parts added to it suit the engine that reads it. */
  PF_HABIT_KEYED_PROPERTIES = 1 << 1, /* JSON before 1.2 */
  PF_HABIT_LISTED_PROPERTIES = 1 << 2,
  PF_HABIT_CLASS_KEY = 1 << 3, /* 1.9 */
  PF_HABIT_DROPPED = 1 << 4,   /* it had something unknown where nothing can be kept */

  PF_HABIT_KEYED_TILES = 1 << 5,      /* a tileset in JSON before 1.2 */
  PF_HABIT_TERRAINS = 1 << 6,         /* a Wang set that stands for terrains */
  PF_HABIT_EDGES = 1 << 7,            /* a Wang colour from before 1.5, or a set with such */
  PF_HABIT_CORNERS = 1 << 8,          /* the same */
  PF_HABIT_OFFSET_AS_X_Y = 1 << 9,    /* an image layer before 0.15 */
  PF_HABIT_UNTYPED = 1 << 10,         /* a property that named no type that fits */
  PF_HABIT_BARE = 1 << 11,            /* an item of a list that was only a value */
  PF_HABIT_VALUE_ATTRIBUTE = 1 << 12, /* a property whose text was not its element's content */
  PF_HABIT_NO_PROPERTIES = 1 << 13,   /* JSON that said so, which old engines rely on */
  PF_HABIT_DATA_URI = 1 << 14,        /* XML that had an embedded picture as its source */
  PF_HABIT_LISTED_TILES = 1 << 15,
  PF_HABIT_FRACTIONAL_INT = 1 << 16, /* a property that is a float, but was called an int */
} PfHabit;

/* A number that had to change on reading. It is saved as filed for as long as it is as given. */
typedef struct {
  int filed, given;
} PfRenumbering;

struct PfExtra {
  uint64_t stated; /* a bit for each field that the file had; see field.h */
  unsigned habits;
  PfKeptList kept;

  PfPropertyType guessed_type;                 /* of an untyped property */
  PfPoint position;                            /* the x and y of a layer without cells */
  PfCell chunk_size;                           /* of an infinite map, or zero */
  PfRenumbering id;                            /* that another layer or object had too */
  PfRenumbering next_layer_id, next_object_id; /* that were in use */
  PfRenumbering columns, tile_count;           /* that a tileset left out */
};

PfExtra *pf_extra_new (void);

/* These take NULL for an extra. */
static inline bool
pf_extra_has (const PfExtra *extra, unsigned habits)
{
  return extra != NULL && (extra->habits & habits) != 0;
}

const PfKept *pf_extra_find (const PfExtra *extra, const char *name);
const PfKept *pf_kept_find (PfKeptList list, const char *name);

/* Its name, without the "@" that kept it apart from a key of JSON's own. */
const char *pf_kept_xml_name (const PfKept *kept);

/* How a reader marks the nodes that it has dealt with. */
typedef enum {
  PF_MARK_UNREAD,
  PF_MARK_READ,
  PF_MARK_WRAPPER, /* read, but for any members that are not marked */
} PfMark;

/* Adds the members of `node` that are unread. `path` is the file's. */
void pf_kept_collect (PfKeptList *list, const PfNode *node, const char *path);

/* Adds what `earlier` has under other names, and its comments and unknown elements. */
void pf_kept_merge (PfKeptList *list, PfKeptList earlier);

/* Whether it is one of Tiled's own groups of settings, which are objects in JSON and elements in
 * XML. */
bool pf_kept_is_settings (const char *name);
