/* What the parts of the LDtk reader share. Lengths are level pixels unless they are called cells.
 * Bad data leaves a complaint in the tree that is being read: see formats/tree.h. */
#pragma once

#include "formats/import.h"
#include "formats/tree.h"
#include "gfx/image.h"

enum {
  /* No position or size is larger, so that a sum of a few cannot overflow. */
  PF_LDTK_REACH = 1 << 24,
  PF_LDTK_MAX_GRID = 4096,
};

/* One of the project's tilesets. */
typedef struct {
  int uid;
  const PfTileset *sheet;   /* as Tiled cuts it, which leaves out part tiles at the edges */
  const PfTileset *entries; /* what is known of its tiles, by LDtk's ids */
  int columns;              /* as LDtk counts them, part tiles included */
  PfImage *image;           /* NULL if it cannot be read */
  char *problem;            /* then, the note for the user */
} PfLdtkAtlas;

typedef struct {
  const char *path;
  PfImport *import;
  const PfNode *definitions;
  int grid;                      /* of every map */
  GPtrArray *atlases;            /* of PfLdtkAtlas */
  GHashTable *atlas_uids;        /* the same, by uid */
  GHashTable *layers, *entities; /* their definitions, by uid */
  GHashTable *pictures;          /* from the bytes of a PfLdtkLook to its PfPicture */
  int64_t drawn_pixels;          /* in those */
  GHashTable *level_names;       /* from a level's iid to its name in the import */
} PfLdtkProject;

/* A level in the making. */
typedef struct {
  PfLdtkProject *project;
  const PfNode *node;
  PfLevel *level;
  PfCell size;
  int64_t cells;          /* in its tile layers so far */
  GHashTable *object_ids; /* from an entity's iid */
  GHashTable *first_gids; /* from a PfTileset */
  int next_entity_id;
  PfTileset *pieces;     /* a collection of the art that no sheet has as a whole tile */
  GHashTable *piece_ids; /* from a PfPicture */
  PfGid next_gid;        /* where the next tileset starts; `pieces` comes last */
} PfLdtkLevel;

/* One layer of that level, as LDtk has it. */
typedef struct {
  const PfNode *node, *definition;
  const char *name;
  int grid;
  PfCell offset;
  const PfLdtkAtlas *atlas; /* NULL if it has none */
  const PfNode *tiles;      /* the first of them */
  PfLayer *values;          /* of an IntGrid layer */
} PfLdtkLayer;

/* A picture made from a part of an atlas, pixel for pixel. Equal bytes mean equal pictures. */
typedef struct {
  int atlas_uid;
  PfRect area;
  PfCell size;   /* of the picture */
  PfCell corner; /* where the area goes in it, unless it repeats */
  int repeats;
  int top, right, bottom, left; /* borders that stay at the edges when it repeats */
  int opacity;                  /* up to PF_OPAQUE */
} PfLdtkLook;

/* nodes.c */
int pf_ldtk_pixels (const PfNode *node);
int pf_ldtk_size (const PfNode *parent, const char *name);
int pf_ldtk_grid (const PfNode *parent, const char *name);
int pf_ldtk_uid (const PfNode *parent, const char *name); /* -1 if there is none */
double pf_ldtk_fraction (const PfNode *node, double fallback);
PfColour pf_ldtk_colour (const PfNode *node);
const PfNode *pf_ldtk_item (const PfNode *array, int index); /* a number that has to be there */
PfCell pf_ldtk_pair (const PfNode *array);
GHashTable *pf_ldtk_by_uid (const PfNode *array); /* the first item with each */
const PfNode *pf_ldtk_find (GHashTable *by_uid, int uid);

/* fields.c. The `add` functions append a property, and pass over an empty text or colour. */
void pf_ldtk_add_int (PfProperties *properties, const char *name, int64_t value);
void pf_ldtk_add_number (PfProperties *properties, const char *name, double value);
void pf_ldtk_add_text (PfProperties *properties, const char *name, const char *text);
void pf_ldtk_add_colour (PfProperties *properties, const char *name, PfColour colour);
void pf_ldtk_read_fields (PfLdtkLevel *level, const PfLdtkLayer *layer, const PfNode *owner,
                          PfProperties *properties);

/* atlas.c */
PfLdtkAtlas *pf_ldtk_atlas_read (const PfNode *node, const char *project_path);
void pf_ldtk_atlas_free (PfLdtkAtlas *atlas);
const PfLdtkAtlas *pf_ldtk_atlas_find (const PfLdtkProject *project, int uid);
int pf_ldtk_sheet_id (const PfLdtkAtlas *atlas, PfRect area); /* -1 unless it is a whole tile */
const PfTile *pf_ldtk_atlas_entry (const PfLdtkAtlas *atlas, PfRect area);

/* art.c */
PfPicture *pf_ldtk_picture_new (const PfImage *image);
void pf_ldtk_repeat (PfImage *target, PfCell corner, const PfImage *pattern);
PfLdtkLook pf_ldtk_look (const PfLdtkAtlas *atlas, PfRect area);
PfGid pf_ldtk_gid (PfLdtkLevel *level, const PfLdtkLook *look); /* 0 if it is too large */

/* level.c */
const PfLevel *pf_ldtk_read_level (PfLdtkProject *project, const PfNode *node);
PfGid pf_ldtk_use_tileset (PfLdtkLevel *level, const PfTileset *tileset); /* its first gid */
bool pf_ldtk_claim_cells (PfLdtkLevel *level); /* for one more tile layer */
PfObject *pf_ldtk_add_object (PfLayer *layer, int id, PfBox box, PfGid gid);

/* One file each. They give a layer that is not yet in the level. */
PfLayer *pf_ldtk_read_background (PfLdtkLevel *level); /* NULL if there is none */
PfLayer *pf_ldtk_read_entities (PfLdtkLevel *level, const PfLdtkLayer *layer);
PfLayer *pf_ldtk_read_tiles (PfLdtkLevel *level, const PfLdtkLayer *layer, const char *name);
PfLayer *pf_ldtk_read_values (PfLdtkLevel *level, const PfLdtkLayer *layer);
