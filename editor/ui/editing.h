/* Makes the edits that can be slow: at once on an ordinary level, and as a job on a large one. */
#pragma once

#include "ui/desk.h"

typedef struct EdEdit EdEdit;

struct EdEdit {
  const char *label, *series; /* for ed_document_commit() */

  /* Changes a copy of the desk's state, on any thread. There is one of the two. */
  void (*apply) (EdState *state, const EdEdit *edit);
  void (*apply_argument) (EdState *state, int argument);

  /* For their use. */
  int argument;
  PfRect area;
  PfPoint point;
  const EdState *clip;
  void *data;
  GDestroyNotify free_data; /* on the main thread; may be NULL */

  /* For a value that is typed or spun: the widget around the controls, which goes on taking input
   * during the job. The edit is made on the state as it is when its turn comes, and not at all if
   * a later one of its series is waiting by then. */
  void *form;

  /* Once it has been made, and not if it is cancelled. May be NULL. */
  void (*then) (EdDesk *desk, const EdEdit *edit);
};

/* `owner` is the window or a widget in it. The edit is copied, and may be made after this returns.
 */
void ed_edit_run (void *owner, EdDesk *desk, const EdEdit *edit);

/* Whether edits from that form have yet to be made. Its controls are then ahead of the level, and
 * should be left alone; the desk's state changes once more when the last has ended. */
bool ed_edit_is_awaited (void *form);

/* As ed_desk_press() with the chosen tool. One that is slow is a whole click, which needs no
 * release. */
void ed_edit_press (void *owner, EdDesk *desk, EdPointer pointer);

/* As ed_desk_release(). */
void ed_edit_release (void *owner, EdDesk *desk);
