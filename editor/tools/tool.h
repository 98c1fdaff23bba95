/* A tool turns one gesture of the pointer into one edit.
 *
 * It changes the gesture's own copy of the state, which the canvas shows while the gesture lasts.
 * Releasing the button commits that copy and cancelling drops it. A preview is a press that is
 * never committed, so it cannot differ from what the click does. */
#pragma once

#include "model/state.h"
#include "tools/kit.h"

typedef struct {
  PfPoint point;       /* level pixels */
  PfPoint view_centre; /* for parallax: the level pixel in the middle of the view */
  bool parallax;       /* whether the view shows it */
  double reach;        /* level pixels within which a handle is hit */
  bool shift, control;
  bool twice; /* the second press of a double click */
} EdPointer;

typedef struct EdTool EdTool;

typedef struct {
  const EdTool *tool;
  const EdTool *held_tool; /* the chosen one, if this gesture borrows another */
  const EdState *base;     /* as it was before the press */
  EdState *state;
  EdKit kit; /* a copy too, kept if the gesture is */
  EdPointer start, last, now;
  bool hovering;

  /* What the tool has to say, besides `state`. */
  const char *label;   /* untranslated, for the history */
  const char *refusal; /* translated: why it does nothing here */
  const char *cursor;  /* a CSS name, or NULL */
  PfGrid marks;        /* cells to outline */
  int marked_object;
  bool has_band;
  PfBox band;
  bool slow_release; /* `release` has much to do, and clears this; it may be called again after */
  const EdTool *next_tool; /* to switch to afterwards */

  void *memory; /* the tool's own: `memory_size` bytes of zeros */
} EdGesture;

typedef enum {
  ED_WORKS_ON_CELLS, /* its preview changes only from one cell to the next */
  ED_WORKS_ON_AREAS, /* the same, and stays good all over the marked cells */
  ED_WORKS_ON_POINTS,
} EdGrain;

struct EdTool {
  const char *label; /* untranslated, like `hint` */
  const char *hint;
  EdGrain grain;
  bool needs_tile_layer; /* one is made active, and the press is refused if it is not open */
  bool paints;           /* it changes tiles, and only within the selected area */
  bool uses_stamp;
  bool drags_area; /* the size of its marks is worth showing */
  size_t memory_size;

  void (*press) (EdGesture *gesture);
  void (*drag) (EdGesture *gesture); /* may be NULL, like `release` */
  void (*release) (EdGesture *gesture);
};

extern const EdTool ed_tool_brush, ed_tool_eraser, ed_tool_fill, ed_tool_shapes, ed_tool_terrain,
    ed_tool_pick, ed_tool_select_rectangle, ed_tool_select_area, ed_tool_select_same, ed_tool_move,
    ed_tool_objects;

/* Where the pointer is on a layer, with its offset and parallax taken off. */
PfPoint ed_pointer_on_layer (const EdPointer *pointer, const PfLayerWalk *walk);

/* The same on the state's active layer, and the cell there. */
PfPoint ed_pointer_point (const EdPointer *pointer, const EdState *state);
PfCell ed_pointer_cell (const EdPointer *pointer, const EdState *state);

/* A gesture's `refusal` for a layer that is locked or hidden, and otherwise NULL. */
const char *ed_why_not_open (const PfLayerWalk *walk);

/* Starts again from the state before the press. */
void ed_gesture_restart (EdGesture *gesture);

/* Whether the pointer is further from the press than a shaky click would take it. */
bool ed_gesture_has_travelled (const EdGesture *gesture);

/* For work that cannot keep up with the pointer: the gesture shows only an outline, which follows
 * the drag if it is `carried`, and has a `slow_release`. */
void ed_gesture_defer (EdGesture *gesture, PfBox outline, bool carried);

/* Does that if `cells` are too many, and says whether they are. */
bool ed_gesture_defers (EdGesture *gesture, PfRect cells, bool carried);

/* Whether points go to the grid: as the kit says, or with Ctrl the other way. */
bool ed_gesture_snaps (const EdGesture *gesture);

/* The nearest corner of a cell if points go to the grid, and otherwise the nearest whole pixel. */
PfPoint ed_gesture_snap (const EdGesture *gesture, PfPoint point);
