/* All that belongs to one open level, and what the widgets of its tab observe.
 *
 * "changed" says that the document, the tool, the kit, a view option or the art has changed; an
 * observer compares pointers to see whether that concerns it. "moved" says that only the camera,
 * the pointer or the preview has. "message" carries a sentence for the user. */
#pragma once

#include "model/disk.h"
#include "model/proof.h"
#include "model/subject.h"
#include "play/lint.h"
#include "play/painter.h"
#include "tools/hand.h"
#include "ui/camera.h"
#include "ui/easel.h"
#include "ui/ghost.h"
#include "ui/mode.h"

#include <gio/gio.h>

#define ED_TYPE_DESK (ed_desk_get_type ())
G_DECLARE_FINAL_TYPE (EdDesk, ed_desk, ED, DESK, GObject)

typedef enum {
  ED_SHOW_GRID,
  ED_SHOW_DIMMED,
  ED_SHOW_MINIMAP,
  ED_SHOW_PARALLAX,
  ED_SHOW_TRAIL,
  ED_SHOW_ARCS,
  ED_SHOW_FRAME,
  ED_SHOW_REACH,
  ED_SHOW_OPTIONS,
} EdShow;

/* The inputs of the latest playtest, from its first tick to where it was left. */
typedef struct {
  PfReplay *replay;     /* NULL until there has been one */
  const PfLevel *level; /* as it was played: "Play from Pointer" has moved the start in it */
  bool won;             /* edits during a pause may have helped, so run it again to be sure */
} EdLastRun;

struct _EdDesk {
  GObject parent;

  EdDocument *document;
  EdDisk *disk;
  EdProof *proof; /* its solution's `detail` is of the level's game */
  EdHand hand;
  PfPainter *painter;
  EdEasel *easel;       /* the canvas's; NULL until it is drawn */
  const EdMode *mode;   /* of the level's game, or NULL */
  unsigned art_version; /* goes up when an image has been read again */

  EdCamera camera;
  bool show[ED_SHOW_OPTIONS];
  bool pointing; /* the pointer is on the canvas, at `pointer` */
  EdPointer pointer;
  GCancellable
      *previewing; /* set while a worker makes a slow preview; cancelled if that is stale */

  EdSubjectKind subject;
  EdGhost ghost;
  guint ghost_timer;
  EdLastRun last_run;
  bool playing;
  bool saving;
  int edits_under_way;     /* see ui/editing.h */
  GCancellable *slow_save; /* borrowed, while a save takes long enough to show */
  double save_progress;    /* of that */
};

EdDesk *ed_desk_new (const PfLevel *level, const char *path, const char *name);

/* Calls `update` with `observer` now and on each "changed". The observer keeps the desk alive. */
void ed_desk_observe (EdDesk *self, void *observer, GCallback update);

/* Borrowed until the next change. */
const EdState *ed_desk_state (const EdDesk *self);
PfRenderer *ed_desk_renderer (const EdDesk *self);

/* The index in the level of the stamp's tileset, or -1. */
int ed_desk_tileset (const EdDesk *self);

/* An edit is a copy of the state, changed and then committed; see ed_document_commit(). */
EdState *ed_desk_begin (const EdDesk *self);
void ed_desk_commit (EdDesk *self, EdState *state, const char *label, const char *series);
void ed_desk_go_to (EdDesk *self, size_t step);

/* Selects its object, and centres its place. */
void ed_desk_go_to_finding (EdDesk *self, const PfFinding *finding);

/* Emits nothing: it is for the first observer of a change to call. */
void ed_desk_set_mode (EdDesk *self, const EdMode *mode);

/* The level pixels that the camera takes in to show it all. */
PfBox ed_desk_extent (const EdDesk *self);

/* Gives the camera its size, and the first time its view of the level. Emits nothing. */
void ed_desk_set_view_size (EdDesk *self, int width, int height);

void ed_desk_choose_tool (EdDesk *self, const EdTool *tool);

/* Takes over the reference. */
void ed_desk_set_stamp (EdDesk *self, const EdStamp *stamp);

/* Call after changing the kit or another member directly. */
void ed_desk_changed (EdDesk *self);

/* The same for a change that a gesture under way can outlive, such as a finished save. */
void ed_desk_announce (EdDesk *self);

void ed_desk_say (EdDesk *self, const char *message);

/* Plays a replay in the level's tab, with the timeline. `level` is the desk's own or one made from
 * it. Neither is taken over. It emits "watch", which the tab's playtest answers. */
void ed_desk_watch (EdDesk *self, const PfLevel *level, const PfReplay *replay);

/* Emits "moved" once the ghost is no longer busy. */
void ed_desk_await_ghost (EdDesk *self);

/* The pointer on the canvas. */
void ed_desk_point (EdDesk *self, EdPointer pointer);
void ed_desk_leave (EdDesk *self);
void ed_desk_press (EdDesk *self, const EdTool *tool, EdPointer pointer);
void ed_desk_release (EdDesk *self);

/* A press that has been worked out already. Takes the gesture over. */
void ed_desk_take_press (EdDesk *self, EdGesture *gesture);

/* Call after changing the camera. */
void ed_desk_moved (EdDesk *self);
