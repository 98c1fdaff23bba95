/* Finds tilesets whose image no longer has the columns that they were saved with. */
#pragma once

#include "render/renderer.h"

typedef struct {
  const PfTileset *tileset; /* borrowed from the level */
  PfCell image_size;        /* as it is now */
  size_t next;              /* the index at which the search goes on */
} PfResized;

/* Moves `resized`, which starts as all zero, on to the next such tileset. False if there is none.
 */
bool pf_resized_next (PfRenderer *renderer, const PfLevel *level, PfResized *resized);

/* A sentence that says how it has changed. Free it with g_free(). */
char *pf_resized_describe (PfResized resized);
