/* Holds what drawing a game needs, a renderer and a sprite cache, and draws objects at rest for an
 * editor. Keep one for as long as you draw. It belongs to one thread at a time. */
#pragma once

#include "play/game.h"
#include "render/renderer.h"

typedef struct PfPainter PfPainter;

PfPainter *pf_painter_new (void);
void pf_painter_free (PfPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfPainter, pf_painter_free)

/* One that has already read the level's images, and the art of its objects. That is the slow part
 * of a first frame, and can be done on another thread. `game` may be NULL. */
PfPainter *pf_painter_new_for_level (const PfGame *game, const PfLevel *level);

/* These belong to the painter. */
PfRenderer *pf_painter_renderer (PfPainter *painter);
PfSpriteCache *pf_painter_sprites (PfPainter *painter);

/* Room for a frame's own use, which lasts until the next call. It allocates only to grow. */
int *pf_painter_scratch (PfPainter *painter, size_t count);

/* Draws an object in its kind's built-in art, for the renderer's draw_object hook. False, with
 * nothing drawn, if `game` is NULL or the object has no kind, has no art or wears a tile. An object
 * that is a path is drawn where it starts, with the path too if the view has outlines. */
bool pf_painter_draw_object (PfPainter *painter, PfImage *target, const PfView *view,
                             const PfGame *game, const PfLevel *level, const PfObject *object,
                             double opacity);

/* Draws a picture of a kind over `target`, as large as fits. A kind with no art is a dashed box. */
void pf_painter_draw_kind (PfPainter *painter, PfImage *target, const PfKind *kind);

/* Replaces all of `target` with the level on its background colour, with objects in the art of
 * `game`, which may be NULL. */
void pf_painter_draw_level (PfPainter *painter, PfImage *target, const PfView *view,
                            const PfGame *game, const PfLevel *level);
