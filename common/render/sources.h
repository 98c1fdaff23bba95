/* The images that levels refer to, each read once, and the tiles in them. Private to render.
 *
 * A piece of art is a view onto such an image, and lasts until pf_sources_forget(). */
#pragma once

#include "gfx/image.h"
#include "level/resolve.h"

typedef struct {
  GHashTable *pictures;
  GHashTable *reels;    /* the timing of animations, by their frames */
  PfImage *placeholder; /* stands in for whatever is missing */
} PfSources;

void pf_sources_init (PfSources *sources);
void pf_sources_destroy (PfSources *sources);
void pf_sources_forget (PfSources *sources, const char *path);

/* Moves over those of the other's pictures that `sources` has not read. */
void pf_sources_adopt (PfSources *sources, PfSources *other);

const PfImage *pf_sources_picture (PfSources *sources, const PfPicture *picture, GError **error);

/* A tile's own art, whatever its animation; all zero if that is missing. */
PfImage pf_sources_tile (PfSources *sources, PfTileRef tile);

/* What a tile shows at some moment, and the times between which that holds. */
typedef struct {
  PfImage art; /* never empty */
  int64_t since, until;
} PfShowing;

PfShowing pf_sources_showing (PfSources *sources, PfTileRef tile, int64_t time);

/* An image layer need not have an image yet. */
static inline bool
pf_picture_is_set (const PfPicture *picture)
{
  return picture != NULL && (picture->data != NULL || pf_text_or_empty (picture->path)[0] != '\0');
}
