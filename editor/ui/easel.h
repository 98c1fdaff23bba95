/* Keeps the last picture of a level's layers, so that marks can change without its being drawn
 * again. A level that is crowded with objects is drawn by a worker, with a painter of its own;
 * until that is done the last picture stands in, and then the easel emits "painted". */
#pragma once

#include "play/painter.h"
#include "ui/camera.h"
#include "ui/mode.h"

#include <glib-object.h>

/* All that the picture depends on, but the time and the target's size. */
typedef struct {
  const PfLevel *level;
  unsigned art_version;
  EdCamera camera;
  double density;
  bool parallax, dark;
  int bright_layer; /* the others are dimmed, unless this is 0 */
  const EdMode *mode;
  EdFocus focus;
} EdShot;

/* What lies behind the layers. */
static inline uint32_t
ed_shot_paper (const EdShot *shot)
{
  if (shot->level->background.is_set)
    return shot->level->background.argb | 0xff000000;
  return shot->dark ? 0xff2c2c32 : 0xfff6f5f4;
}

/* Covers `target`, on any thread. Returns as pf_render_level() does. */
typedef int64_t EdPaintFunc (PfPainter *painter, PfImage *target, const EdShot *shot, int64_t time);

#define ED_TYPE_EASEL (ed_easel_get_type ())
G_DECLARE_FINAL_TYPE (EdEasel, ed_easel, ED, EASEL, GObject)

EdEasel *ed_easel_new (EdPaintFunc *paint);

/* The same as `paint`, except that `target` may be given a stand-in. */
int64_t ed_easel_show (EdEasel *self, PfPainter *painter, PfImage *target, const EdShot *shot,
                       int64_t time);
