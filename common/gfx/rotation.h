/* A picture turned once to each of its headings (gfx/headings.h), and only blitted after that.
 *
 * Each frame is turned about the picture's centre, has all the room that its corners need, and is
 * trimmed to what shows. A square's quarter turns are exact. A rotation never changes, so threads
 * may share it, and drawing allocates nothing. */
#pragma once

#include "gfx/headings.h"
#include "gfx/sprite.h"

typedef struct PfRotation PfRotation;

typedef struct {
  PfSprite *sprite;
  PfCell offset; /* of its corner, from that of the upright picture */
} PfRotationFrame;

/* `density` is how many of the image's pixels, each way, make one of a frame: 1 for a bitmap, and
 * 2 for art that was drawn at twice its size to stay sharp. It must divide both sides. */
PfRotation *pf_rotation_new (const PfImage *image, int density, int headings);
void pf_rotation_free (PfRotation *rotation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfRotation, pf_rotation_free)

int pf_rotation_headings (const PfRotation *rotation);
PfRotationFrame pf_rotation_frame (const PfRotation *rotation, int heading);

/* (x, y) is where the top left corner of the upright picture would be. */
void pf_rotation_draw (PfImage *target, int x, int y, const PfRotation *rotation, int heading,
                       uint8_t opacity);
