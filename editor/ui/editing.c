#include "ui/editing.h"

#include "model/progress.h"
#include "ui/job.h"

#include <glib/gi18n-lib.h>

typedef struct {
  EdDesk *desk;
  const EdState *base;

  EdEdit edit;
  char *label;
  EdState *state;

  EdGesture *gesture; /* in place of those three */
} Editing;

static void
editing_free (void *data)
{
  Editing *editing = data;

  ed_gesture_free (editing->gesture);
  pf_unref (editing->state);
  g_free (editing->label);
  pf_unref (editing->edit.clip);
  pf_unref (editing->base);
  g_object_unref (editing->desk);
  g_free (editing);
}

static Editing *
editing_new (EdDesk *desk)
{
  Editing *editing = g_new0 (Editing, 1);

  editing->desk = g_object_ref (desk);
  editing->base = pf_ref (ed_desk_state (desk));
  return editing;
}

static void
work (void *data, EdJob *job, G_GNUC_UNUSED GError **error)
{
  const Editing *editing = data;

  if (job != NULL)
    ed_progress_watch (ed_job_watcher (job));
  if (editing->gesture != NULL && editing->gesture->slow_release)
    editing->gesture->tool->release (editing->gesture);
  else if (editing->gesture != NULL)
    ed_gesture_press (editing->gesture);
  else if (editing->edit.apply != NULL)
    editing->edit.apply (editing->state, &editing->edit);
  else
    editing->edit.apply_argument (editing->state, editing->edit.argument);
}

static void
commit (void *data, const GError *error)
{
  Editing *editing = data;
  EdDesk *desk = editing->desk;

  if (error != NULL)
    return;
  /* The user can do nothing meanwhile, but a file that changes on disk is still read again. */
  if (ed_desk_state (desk)->level != editing->base->level) {
    ed_desk_say (desk, _ ("The level changed on disk meanwhile, so the edit was not made"));
  } else if (editing->gesture != NULL) {
    ed_desk_take_press (desk, g_steal_pointer (&editing->gesture));
    ed_desk_release (desk);
  } else {
    ed_desk_commit (desk, g_steal_pointer (&editing->state), editing->label, editing->edit.series);
    if (editing->edit.then != NULL)
      editing->edit.then (desk);
  }
}

static const EdJobSteps STEPS = { work, commit, editing_free, .may_abandon = true };

void
ed_edit_run (void *owner, EdDesk *desk, const EdEdit *edit)
{
  Editing *editing = editing_new (desk);

  editing->edit = *edit;
  editing->edit.clip = pf_ref (edit->clip);
  editing->edit.label = editing->label = g_strdup (edit->label);
  editing->state = ed_desk_begin (desk);
  if (ed_level_is_large (editing->base->level)
      || (edit->clip != NULL && ed_level_is_large (edit->clip->level))) {
    ed_job_run (owner, edit->label, &STEPS, editing);
    return;
  }
  work (editing, NULL, NULL);
  commit (editing, NULL);
  editing_free (editing);
}

void
ed_edit_press (void *owner, EdDesk *desk, EdPointer pointer)
{
  EdHand *hand = &desk->hand;

  if (!ed_hand_is_slow (hand)) {
    ed_desk_press (desk, hand->tool, pointer);
    return;
  }

  Editing *editing = editing_new (desk);
  editing->gesture = ed_gesture_new (hand, hand->tool, pointer, false);
  ed_job_run (owner, _ (hand->tool->label), &STEPS, editing);
}

void
ed_edit_release (void *owner, EdDesk *desk)
{
  EdHand *hand = &desk->hand;

  if (!ed_hand_is_pressed (hand) || !hand->gesture->slow_release) {
    ed_desk_release (desk);
    return;
  }

  Editing *editing = editing_new (desk);
  editing->gesture = g_steal_pointer (&hand->gesture);
  ed_desk_moved (desk);
  ed_job_run (owner, _ (editing->gesture->label), &STEPS, editing);
}
