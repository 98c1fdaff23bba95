#include "ui/canvas-input.h"

#include "level/topology.h"
#include "model/selection.h"
#include "model/transform.h"
#include "ui/editing.h"
#include "ui/scene.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GtkWidget *canvas;
  EdDesk *desk;
  PfPoint place; /* of the pointer, or of the keyboard's stand-in for it */
  PfPoint mouse; /* of the real pointer */
  GdkModifierType modifiers;
  bool space_held, panning;
  PfPoint drag_start;
  guint32 press_time;
  double pinch_zoom;
  guint edge_scroll;
} Input;

static EdPointer
pointer_of (const Input *input)
{
  const EdCamera *camera = &input->desk->camera;

  return (EdPointer){
    .point = ed_camera_to_level (camera, input->place),
    .view_centre = pf_box_centre (ed_camera_box (camera)),
    .parallax = input->desk->show[ED_SHOW_PARALLAX],
    .reach = ED_REACH / camera->zoom,
    .shift = (input->modifiers & GDK_SHIFT_MASK) != 0,
    .control = (input->modifiers & GDK_CONTROL_MASK) != 0,
  };
}

static void
show_cursor (const Input *input)
{
  const EdGesture *gesture = input->desk->hand.gesture;
  const char *name = gesture != NULL ? gesture->cursor : NULL;
  GdkCursor *old = gtk_widget_get_cursor (input->canvas);

  if (input->panning || input->space_held)
    name = input->panning ? "grabbing" : "grab";
  else if (gesture != NULL && gesture->refusal != NULL)
    name = "not-allowed";
  if (g_strcmp0 (name, old != NULL ? gdk_cursor_get_name (old) : NULL) != 0)
    gtk_widget_set_cursor_from_name (input->canvas, name);
}

static void
follow_pointer (Input *input)
{
  if (input->desk->camera.width == 0)
    return;
  if (input->panning || input->space_held)
    ed_desk_leave (input->desk);
  else
    ed_desk_point (input->desk, pointer_of (input));
  show_cursor (input);
}

static void
camera_moved (Input *input)
{
  follow_pointer (input);
  ed_desk_moved (input->desk);
}

static void
on_motion (GtkEventController *controller, double x, double y, Input *input)
{
  GtkRoot *root = gtk_widget_get_root (input->canvas);

  /* GTK repeats the last place after a layout, which must not undo a move by keyboard. */
  if (x == input->mouse.x && y == input->mouse.y)
    return;
  input->mouse = (PfPoint){ x, y };
  if (input->panning || ed_hand_is_pressed (&input->desk->hand))
    return;
  /* Space and the arrows are for the canvas while the pointer is on it, unless one is typing. A
   * canvas that appears under a resting pointer hears of it with no time, and takes nothing. */
  if (!GTK_IS_EDITABLE (gtk_root_get_focus (root)) && gtk_window_is_active (GTK_WINDOW (root))
      && gtk_event_controller_get_current_event_time (controller) != GDK_CURRENT_TIME)
    gtk_widget_grab_focus (input->canvas);
  input->place = input->mouse;
  input->modifiers = gtk_event_controller_get_current_event_state (controller);
  follow_pointer (input);
}

static void
on_leave (Input *input)
{
  input->mouse = (PfPoint){ NAN, NAN };
  ed_desk_leave (input->desk);
}

static double
beyond (double place, int size)
{
  return CLAMP (place - CLAMP (place, 0, size), -60, 60) / 3;
}

/* A drag past the canvas's edge takes the view along. */
static gboolean
scroll_at_edge (G_GNUC_UNUSED GtkWidget *canvas, G_GNUC_UNUSED GdkFrameClock *clock, void *data)
{
  Input *input = data;
  EdCamera *camera = &input->desk->camera;
  const PfPoint step = { beyond (input->place.x, camera->width),
                         beyond (input->place.y, camera->height) };

  if ((step.x == 0 && step.y == 0) || !ed_hand_is_pressed (&input->desk->hand)) {
    input->edge_scroll = 0;
    return G_SOURCE_REMOVE;
  }
  ed_camera_pan (camera, step);
  camera_moved (input);
  return G_SOURCE_CONTINUE;
}

static bool
is_second_click (Input *input, GtkEventController *controller, PfPoint place)
{
  const guint32 time = gtk_event_controller_get_current_event_time (controller);
  const guint32 before = input->press_time;
  int longest = 0;

  g_object_get (gtk_widget_get_settings (input->canvas), "gtk-double-click-time", &longest, NULL);
  input->press_time = time;
  return time - before < (guint32)longest
         && hypot (place.x - input->drag_start.x, place.y - input->drag_start.y) < ED_REACH;
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, Input *input)
{
  const guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  const bool twice = is_second_click (input, GTK_EVENT_CONTROLLER (gesture), (PfPoint){ x, y });
  EdDesk *desk = input->desk;

  gtk_widget_grab_focus (input->canvas);
  input->place = input->drag_start = (PfPoint){ x, y };
  input->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  input->panning = button == GDK_BUTTON_MIDDLE || input->space_held;

  EdPointer pointer = pointer_of (input);
  pointer.twice = twice;
  if (input->panning)
    follow_pointer (input);
  else if (desk->edits_under_way > 0) /* from a control that has just lost the focus */
    return;
  else if (button == GDK_BUTTON_PRIMARY)
    ed_edit_press (input->canvas, desk, pointer);
  else if (button == GDK_BUTTON_SECONDARY && ed_hand_finish_path (&desk->hand))
    ed_desk_changed (desk);
  else if (button == GDK_BUTTON_SECONDARY)
    ed_desk_press (desk, &ed_tool_pick, pointer);
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, Input *input)
{
  const PfPoint place = { input->drag_start.x + dx, input->drag_start.y + dy };

  if (input->panning) {
    ed_camera_pan (&input->desk->camera,
                   (PfPoint){ input->place.x - place.x, input->place.y - place.y });
    ed_desk_moved (input->desk);
  }
  input->place = place;
  input->modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  follow_pointer (input);
  if (input->edge_scroll == 0)
    input->edge_scroll = gtk_widget_add_tick_callback (input->canvas, scroll_at_edge, input, NULL);
}

static void
on_drag_end (GtkGestureDrag *gesture, double dx, double dy, Input *input)
{
  if (dx != 0 || dy != 0)
    on_drag_update (gesture, dx, dy, input);
  input->panning = false;
  ed_edit_release (input->canvas, input->desk);
  if (gtk_widget_contains (input->canvas, input->place.x, input->place.y))
    follow_pointer (input);
  else
    ed_desk_leave (input->desk);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, Input *input)
{
  const GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  const bool wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  const double step = wheel ? 64 : 1.5;
  EdCamera *camera = &input->desk->camera;

  if ((modifiers & GDK_CONTROL_MASK) && wheel && fabs (dy) == 1)
    ed_camera_zoom (camera, ed_camera_next_zoom (camera, dy < 0), input->place);
  else if (modifiers & GDK_CONTROL_MASK)
    ed_camera_zoom (camera, camera->zoom * exp2 (-dy * step / 160), input->place);
  else if (modifiers & GDK_SHIFT_MASK)
    ed_camera_pan (camera, (PfPoint){ dy * step, dx * step });
  else
    ed_camera_pan (camera, (PfPoint){ dx * step, dy * step });
  camera_moved (input);
  return TRUE;
}

static void
on_pinch_begin (Input *input)
{
  /* The first finger down was not a stroke after all. */
  ed_hand_cancel (&input->desk->hand);
  input->pinch_zoom = input->desk->camera.zoom;
}

static void
on_pinch (GtkGesture *gesture, double scale, Input *input)
{
  PfPoint middle = input->place;

  gtk_gesture_get_bounding_box_center (gesture, &middle.x, &middle.y);
  ed_camera_zoom (&input->desk->camera, input->pinch_zoom * scale, middle);
  ed_desk_moved (input->desk);
}

/* Objects alone go by pixels, unless there is an argument. */
static void
nudge (EdState *state, const EdEdit *edit)
{
  const PfCell step = { (int)edit->point.x, (int)edit->point.y };

  if (pf_grid_is_empty (&state->cells) && !edit->argument)
    ed_transform_move_objects (state, edit->point);
  else
    ed_transform_move (state, (PfCell){ 0, 0 }, step);
}

/* Takes the pointer's stand-in to the next cell, and the view along if that is out of it. */
static void
step_pointer (Input *input, PfCell step)
{
  EdCamera *camera = &input->desk->camera;
  const PfLevel *level = ed_desk_state (input->desk)->level;
  const PfCell cell = pf_topology_cell_at (
      level, input->desk->pointing ? ed_camera_to_level (camera, input->place) : camera->centre);
  const PfPoint next = pf_topology_centre (level, (PfCell){ cell.x + step.x, cell.y + step.y });
  const PfPoint place = ed_camera_to_canvas (camera, next);
  const int margin = 40;

  ed_camera_pan (camera, (PfPoint){ place.x - CLAMP (place.x, margin, camera->width - margin),
                                    place.y - CLAMP (place.y, margin, camera->height - margin) });
  input->place = ed_camera_to_canvas (camera, next);
  camera_moved (input);
}

static void
press_arrow (Input *input, PfCell step)
{
  EdDesk *desk = input->desk;

  if (input->space_held) {
    ed_camera_pan (&desk->camera, (PfPoint){ step.x * 64, step.y * 64 });
    ed_desk_moved (desk);
  } else if (desk->hand.tool == &ed_tool_move && !ed_hand_is_pressed (&desk->hand)
             && !ed_selection_is_empty (ed_desk_state (desk))) {
    ed_edit_run (input->canvas, desk,
                 &(EdEdit){ _ ("Move"), "nudge", nudge,
                            .argument = (input->modifiers & GDK_SHIFT_MASK) != 0,
                            .point = { step.x, step.y } });
  } else {
    step_pointer (input, step);
  }
}

static GdkModifierType
modifier_of (guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    return GDK_SHIFT_MASK;
  return key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? GDK_CONTROL_MASK : 0;
}

static bool
is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static gboolean
on_key_pressed (Input *input, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
  EdDesk *desk = input->desk;
  const PfCell step = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                        (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };

  if (desk->camera.width == 0)
    return FALSE;
  input->modifiers = modifiers | modifier_of (key);
  if (key == GDK_KEY_space) {
    input->space_held = !ed_hand_is_pressed (&desk->hand);
    follow_pointer (input);
  } else if ((step.x != 0 || step.y != 0) && !(modifiers & (GDK_ALT_MASK | GDK_CONTROL_MASK))) {
    press_arrow (input, step);
  } else if (is_enter (key) && !(modifiers & GDK_ALT_MASK)) {
    if (!desk->pointing)
      step_pointer (input, step);
    if (!ed_hand_is_pressed (&desk->hand))
      ed_edit_press (input->canvas, desk, pointer_of (input));
  } else {
    if (modifier_of (key) != 0 && desk->pointing)
      follow_pointer (input);
    return FALSE;
  }
  return TRUE;
}

static void
on_key_released (Input *input, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
  input->modifiers = modifiers & ~modifier_of (key);
  if (key == GDK_KEY_space)
    input->space_held = false;
  if (is_enter (key))
    ed_edit_release (input->canvas, input->desk);
  if (input->desk->pointing || (key == GDK_KEY_space && !isnan (input->mouse.x)))
    follow_pointer (input);
}

/* The release of a key goes to whoever has the focus then. */
static void
on_focus_left (Input *input)
{
  input->space_held = false;
  ed_desk_release (input->desk);
}

void
ed_canvas_input_attach (GtkWidget *canvas, EdDesk *desk)
{
  Input *input = g_new0 (Input, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *const all[] = { motion, scroll, keys, focus, drag, pinch };

  *input = (Input){ .canvas = canvas, .desk = desk, .mouse = { NAN, NAN } };
  g_object_set_data_full (G_OBJECT (canvas), "ed-input", input, g_free);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), input);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), input);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), input);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), input);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), input);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), input);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), input);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), input);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), input);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), input);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), input);
  for (size_t i = 0; i < G_N_ELEMENTS (all); i++)
    gtk_widget_add_controller (canvas, all[i]);
}
