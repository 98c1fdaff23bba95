#include "ui/desk.h"

#include "model/progress.h"
#include "model/selection.h"
#include "model/tilesets.h"
#include "ui/ghost-marks.h"

G_DEFINE_FINAL_TYPE (EdDesk, ed_desk, G_TYPE_OBJECT)

static void
ed_desk_finalize (GObject *object)
{
  EdDesk *self = ED_DESK (object);

  ed_desk_set_mode (self, NULL);
  g_clear_handle_id (&self->ghost_timer, g_source_remove);
  ed_ghost_clear (&self->ghost);
  g_clear_pointer (&self->last_run.replay, pf_replay_free);
  pf_unref (self->last_run.level);
  ed_hand_clear (&self->hand);
  ed_document_free (self->document);
  ed_proof_release (self->proof);
  ed_disk_free (self->disk);
  pf_painter_free (self->painter);
  g_clear_object (&self->easel);
  G_OBJECT_CLASS (ed_desk_parent_class)->finalize (object);
}

static void
ed_desk_class_init (EdDeskClass *class)
{
  G_OBJECT_CLASS (class)->finalize = ed_desk_finalize;
  g_signal_new ("changed", ED_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("moved", ED_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("message", ED_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("watch", ED_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_POINTER, G_TYPE_POINTER);
}

static void
ed_desk_init (EdDesk *self)
{
  self->camera.zoom = 1;
  self->disk = ed_disk_new ();
  self->painter = pf_painter_new ();
  self->proof = ed_proof_new ();
  g_signal_connect_object (self->proof, "changed", G_CALLBACK (ed_desk_announce), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->proof, "message", G_CALLBACK (ed_desk_say), self,
                           G_CONNECT_SWAPPED);
  self->show[ED_SHOW_GRID] = true;
  self->show[ED_SHOW_MINIMAP] = true;
  self->show[ED_SHOW_PARALLAX] = true;
  self->show[ED_SHOW_TRAIL] = true;
}

EdDesk *
ed_desk_new (const PfLevel *level, const char *path, const char *name)
{
  EdDesk *self = g_object_new (ED_TYPE_DESK, NULL);

  self->document = ed_document_new (level, path, name);
  ed_disk_note (self->disk, level, path);
  ed_hand_init (&self->hand, self->document);
  return self;
}

void
ed_desk_observe (EdDesk *self, void *observer, GCallback update)
{
  g_object_set_data_full (observer, "ed-desk", g_object_ref (self), g_object_unref);
  g_signal_connect_object (self, "changed", update, observer, G_CONNECT_SWAPPED);
  ((void (*) (void *))update) (observer);
}

const EdState *
ed_desk_state (const EdDesk *self)
{
  return ed_document_state (self->document);
}

PfRenderer *
ed_desk_renderer (const EdDesk *self)
{
  return pf_painter_renderer (self->painter);
}

int
ed_desk_tileset (const EdDesk *self)
{
  const PfTileset *tileset = ed_stamp_first (self->hand.kit.stamp).tileset;

  return tileset != NULL ? ed_tilesets_find (ed_desk_state (self)->level, tileset) : -1;
}

static bool follow_pointer (EdDesk *self);

static bool
is_wanted (G_GNUC_UNUSED double done, void *cancellable)
{
  return !g_cancellable_is_cancelled (cancellable);
}

static void
make_preview (GTask *task, G_GNUC_UNUSED void *desk, void *gesture, GCancellable *cancellable)
{
  ed_progress_watch ((PfWatcher){ .goes_on = is_wanted, .data = cancellable });
  ed_gesture_press (gesture);
  ed_progress_watch ((PfWatcher){ 0 });
  g_task_return_boolean (task, true);
}

static void
on_previewed (G_GNUC_UNUSED GObject *source, GAsyncResult *result, void *data)
{
  g_autoptr (EdDesk) self = data;
  g_autoptr (GCancellable) previewing = g_steal_pointer (&self->previewing);
  EdGesture *gesture = g_task_get_task_data (G_TASK (result));
  const bool wanted = self->pointing && !self->playing && !ed_hand_is_pressed (&self->hand);

  if (wanted && !g_cancellable_is_cancelled (previewing) && gesture->base == ed_desk_state (self))
    ed_hand_take (&self->hand, gesture);
  else
    ed_gesture_free (gesture);
  if (wanted) {
    follow_pointer (self);
    ed_desk_moved (self);
  }
}

/* As ed_hand_move(), but a slow preview shows once a worker has made it. */
static bool
follow_pointer (EdDesk *self)
{
  EdHand *hand = &self->hand;

  if (ed_hand_is_pressed (hand) || ed_hand_shows (hand, self->pointer) || !ed_hand_is_slow (hand))
    return ed_hand_move (hand, self->pointer);
  ed_hand_cancel (hand);
  if (self->previewing == NULL) {
    self->previewing = g_cancellable_new ();

    g_autoptr (GTask) task = g_task_new (NULL, self->previewing, on_previewed, g_object_ref (self));
    g_task_set_task_data (task, ed_gesture_new (hand, hand->tool, self->pointer, true), NULL);
    g_task_run_in_thread (task, make_preview);
  }
  return true;
}

void
ed_desk_changed (EdDesk *self)
{
  g_cancellable_cancel (self->previewing);
  ed_hand_cancel (&self->hand);
  ed_hand_follow (&self->hand);
  ed_disk_note (self->disk, ed_desk_state (self)->level, NULL);
  if (self->pointing && !self->playing)
    follow_pointer (self);
  ed_desk_announce (self);
}

void
ed_desk_announce (EdDesk *self)
{
  g_signal_emit_by_name (self, "changed");
}

void
ed_desk_moved (EdDesk *self)
{
  g_signal_emit_by_name (self, "moved");
}

void
ed_desk_say (EdDesk *self, const char *message)
{
  g_signal_emit_by_name (self, "message", message);
}

void
ed_desk_watch (EdDesk *self, const PfLevel *level, const PfReplay *replay)
{
  g_signal_emit_by_name (self, "watch", level, replay);
}

EdState *
ed_desk_begin (const EdDesk *self)
{
  return ed_state_copy (ed_desk_state (self));
}

void
ed_desk_commit (EdDesk *self, EdState *state, const char *label, const char *series)
{
  ed_document_commit (self->document, state, label, series);
  ed_desk_changed (self);
}

void
ed_desk_go_to (EdDesk *self, size_t step)
{
  ed_document_go_to (self->document, step);
  ed_desk_changed (self);
}

void
ed_desk_go_to_finding (EdDesk *self, const PfFinding *finding)
{
  EdState *state = ed_desk_begin (self);

  if (finding->object_id != 0) {
    ed_selection_clear (state);
    ed_selection_mark_object (state, finding->object_id, true);
    ed_selection_prune (state);
  }
  if (finding->object_id != 0 || finding->place.width > 0)
    self->camera.centre = pf_box_centre (finding->place);
  ed_desk_commit (self, state, NULL, NULL);
}

void
ed_desk_set_mode (EdDesk *self, const EdMode *mode)
{
  EdHand *hand = &self->hand;

  if (mode == self->mode)
    return;
  ed_hand_cancel (hand);
  if (self->mode != NULL && hand->tool == self->mode->tool)
    hand->tool = &ed_tool_brush;
  if (self->mode != NULL && hand->kit.mode_memory != NULL)
    self->mode->memory_free (hand->kit.mode_memory);
  hand->kit.mode_memory = mode != NULL && mode->memory_new != NULL ? mode->memory_new () : NULL;
  self->mode = mode;
  if (mode != NULL && mode->tool != NULL && !mode->uses_terrain
      && ed_desk_state (self)->level->tilesets.length == 0)
    hand->tool = mode->tool;
}

PfBox
ed_desk_extent (const EdDesk *self)
{
  const PfLevel *level = ed_desk_state (self)->level;

  return self->mode != NULL && self->mode->extent != NULL ? self->mode->extent (level)
                                                          : ed_level_box (level);
}

void
ed_desk_set_view_size (EdDesk *self, int width, int height)
{
  const bool first = self->camera.width == 0;

  self->camera.width = width;
  self->camera.height = height;
  if (first)
    ed_camera_open (&self->camera, ed_desk_state (self)->level, ed_desk_extent (self));
}

void
ed_desk_choose_tool (EdDesk *self, const EdTool *tool)
{
  ed_hand_choose (&self->hand, tool);
  ed_desk_changed (self);
}

void
ed_desk_set_stamp (EdDesk *self, const EdStamp *stamp)
{
  const EdHand *hand = &self->hand;
  const bool worn = hand->tool == &ed_tool_objects && hand->kit.wear_tile;

  pf_take (&self->hand.kit.stamp, stamp);
  ed_desk_choose_tool (self, hand->tool->uses_stamp || worn ? hand->tool : &ed_tool_brush);
}

static gboolean
look_at_ghost (void *data)
{
  EdDesk *self = data;

  if (ed_ghost_is_busy (&self->ghost))
    return G_SOURCE_CONTINUE;

  /* Most edits leave the trail as it was, and then cost no second frame. */
  const bool current = ed_ghost_marks_are_current (self);
  if (current && self->ghost.rehearsal != NULL)
    return G_SOURCE_CONTINUE;
  self->ghost_timer = 0;
  if (!current)
    ed_desk_moved (self);
  return G_SOURCE_REMOVE;
}

void
ed_desk_await_ghost (EdDesk *self)
{
  if (self->ghost_timer == 0)
    self->ghost_timer = g_timeout_add (20, look_at_ghost, self);
}

void
ed_desk_point (EdDesk *self, EdPointer pointer)
{
  self->pointing = true;
  self->pointer = pointer;
  if (!self->playing
      && (follow_pointer (self) || self->show[ED_SHOW_ARCS] || self->show[ED_SHOW_FRAME]))
    ed_desk_moved (self);
}

void
ed_desk_leave (EdDesk *self)
{
  if (ed_hand_is_pressed (&self->hand))
    return;
  self->pointing = false;
  ed_hand_cancel (&self->hand);
  ed_desk_moved (self);
}

static void
show_press (EdDesk *self)
{
  if (self->hand.gesture->refusal != NULL)
    ed_desk_say (self, self->hand.gesture->refusal);
  ed_desk_moved (self);
}

void
ed_desk_press (EdDesk *self, const EdTool *tool, EdPointer pointer)
{
  self->pointing = true;
  self->pointer = pointer;
  ed_hand_press (&self->hand, tool, pointer);
  show_press (self);
}

void
ed_desk_take_press (EdDesk *self, EdGesture *gesture)
{
  ed_hand_take (&self->hand, gesture);
  show_press (self);
}

void
ed_desk_release (EdDesk *self)
{
  if (!ed_hand_is_pressed (&self->hand))
    return;
  ed_hand_release (&self->hand);
  self->pointer.twice = false;
  ed_desk_changed (self);
}
