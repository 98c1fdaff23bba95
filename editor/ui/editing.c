#include "ui/editing.h"

#include "model/progress.h"
#include "ui/job.h"

#include <glib/gi18n-lib.h>

#define LATEST "ed-latest-editing" /* on a form, while any from it is to be made */

typedef struct {
  EdDesk *desk;
  const EdState *base;

  EdEdit edit;
  char *label, *series;
  EdState *state;
  bool superseded;

  EdGesture *gesture; /* in place of all those */
} Editing;

static void
editing_free (void *data)
{
  Editing *editing = data;

  ed_gesture_free (editing->gesture);
  pf_unref (editing->state);
  g_free (editing->label);
  g_free (editing->series);
  if (editing->edit.free_data != NULL)
    editing->edit.free_data (editing->edit.data);
  g_clear_object (&editing->edit.form);
  pf_unref (editing->edit.clip);
  pf_unref (editing->base);
  g_object_unref (editing->desk);
  g_free (editing);
}

static Editing *
editing_new (EdDesk *desk)
{
  Editing *editing = g_new0 (Editing, 1);

  desk->edits_under_way++;
  editing->desk = g_object_ref (desk);
  editing->base = pf_ref (ed_desk_state (desk));
  return editing;
}

static bool
start (void *data)
{
  Editing *editing = data;

  if (editing->superseded)
    return false;
  if (editing->edit.form != NULL)
    pf_set (&editing->base, ed_desk_state (editing->desk));
  editing->state = ed_state_copy (editing->base);
  return true;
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
  const EdEdit *edit = &editing->edit;
  EdDesk *desk = editing->desk;
  const bool ends_wait = edit->form != NULL && g_object_get_data (edit->form, LATEST) == editing;
  /* The user can do next to nothing meanwhile, but a file that changes on disk is read again. */
  const bool outdated = ed_desk_state (desk)->level != editing->base->level;

  desk->edits_under_way--;
  if (ends_wait)
    g_object_set_data (edit->form, LATEST, NULL);
  if (error != NULL || editing->state == NULL || (outdated && editing->superseded)) {
    if (ends_wait)
      ed_desk_commit (desk, ed_desk_begin (desk), NULL, NULL);
  } else if (outdated && edit->form != NULL && gtk_widget_get_root (edit->form) != NULL) {
    ed_edit_run (edit->form, desk, edit);
    editing->edit.free_data = NULL;
  } else if (outdated) {
    ed_desk_say (desk, _ ("The level changed on disk meanwhile, so the edit was not made"));
  } else if (editing->gesture != NULL) {
    ed_desk_take_press (desk, g_steal_pointer (&editing->gesture));
    ed_desk_release (desk);
  } else {
    ed_desk_commit (desk, g_steal_pointer (&editing->state), edit->label, edit->series);
    if (edit->then != NULL)
      edit->then (desk, edit);
  }
}

static const EdJobSteps STEPS = { work, commit, editing_free, .may_abandon = true, .start = start };

static void
run_from_form (Editing *editing)
{
  GObject *form = editing->edit.form;
  Editing *earlier = g_object_get_data (form, LATEST);
  EdJobSteps steps = STEPS;

  if (earlier != NULL && earlier->series != NULL)
    earlier->superseded = g_strcmp0 (earlier->series, editing->series) == 0;
  g_object_set_data (form, LATEST, editing);
  steps.leaves_owner_open = true;
  ed_job_run (form, editing->label, &steps, editing);
}

void
ed_edit_run (void *owner, EdDesk *desk, const EdEdit *edit)
{
  Editing *editing = editing_new (desk);
  const bool is_slow = ed_level_is_large (editing->base->level)
                       || (edit->clip != NULL && ed_level_is_large (edit->clip->level));

  editing->edit = *edit;
  editing->edit.clip = pf_ref (edit->clip);
  editing->edit.label = editing->label = g_strdup (edit->label);
  editing->edit.series = editing->series = g_strdup (edit->series);
  editing->edit.form = edit->form != NULL ? g_object_ref (edit->form) : NULL;
  /* A control may give its last value while its tab is being taken apart. */
  if (gtk_widget_get_root (owner) == NULL || !(is_slow || ed_job_is_running (owner))) {
    start (editing);
    work (editing, NULL, NULL);
    commit (editing, NULL);
    editing_free (editing);
  } else if (edit->form != NULL) {
    run_from_form (editing);
  } else {
    ed_job_run (owner, edit->label, &STEPS, editing);
  }
}

bool
ed_edit_is_awaited (void *form)
{
  return g_object_get_data (form, LATEST) != NULL;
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
