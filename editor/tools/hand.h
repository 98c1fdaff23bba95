/* Holds the chosen tool and the kit, and runs the tool on a document as the pointer moves. */
#pragma once

#include "model/document.h"
#include "tools/tool.h"

typedef struct {
  EdDocument *document; /* borrowed */
  const EdTool *tool;
  EdKit kit;            /* after changing it, call ed_hand_cancel() to drop the preview */
  EdGesture *gesture;   /* the preview or the gesture under way, or NULL */
  const PfLevel *level; /* the one that the kit was last fitted to */
} EdHand;

void ed_hand_init (EdHand *hand, EdDocument *document);
void ed_hand_clear (EdHand *hand);

/* Keeps the kit usable after the document has changed: a stamp, a terrain and a kind of object that
 * the level has, where it has any. */
void ed_hand_follow (EdHand *hand);

void ed_hand_choose (EdHand *hand, const EdTool *tool);

/* Previews with the button up and drags with it down. Returns whether anything may look different.
 */
bool ed_hand_move (EdHand *hand, EdPointer pointer);

/* `tool` is the hand's own, or another for this gesture alone. */
void ed_hand_press (EdHand *hand, const EdTool *tool, EdPointer pointer);
void ed_hand_release (EdHand *hand);
void ed_hand_cancel (EdHand *hand);

bool ed_hand_is_pressed (const EdHand *hand);

/* Whether a press of the chosen tool, and so its preview, may go over a great many cells. */
bool ed_hand_is_slow (const EdHand *hand);

/* Whether the gesture in hand already shows what ed_hand_move() would. */
bool ed_hand_shows (const EdHand *hand, EdPointer pointer);

/* The three steps of a press or a preview, so that another thread can take the second. The last
 * takes the gesture over. */
EdGesture *ed_gesture_new (const EdHand *hand, const EdTool *tool, EdPointer pointer,
                           bool hovering);
void ed_gesture_press (EdGesture *gesture);
void ed_hand_take (EdHand *hand, EdGesture *gesture);

void ed_gesture_free (EdGesture *gesture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EdGesture, ed_gesture_free)

/* Ends the polygon or polyline that is being drawn. Returns whether there was one. */
bool ed_hand_finish_path (EdHand *hand);

/* What the canvas should show. */
const EdState *ed_hand_state (const EdHand *hand);
