#include "ui/value-editor.h"

#include "ui/dialogs.h"
#include "ui/pixels.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

struct _EdValueEditor {
  GtkBox parent;
  PfSetting setting;
  EdValueEntered *entered;
  void *data;
  const PfProperty *value;
  bool showing;
  GtkWidget *control;
  GtkWidget *label;  /* on the button of a colour or a file */
  GtkWidget *swatch; /* of a colour */
  GtkWidget *clear;
  GtkTextBuffer *lines;
  double dragged_from;
};

G_DEFINE_FINAL_TYPE (EdValueEditor, ed_value_editor, GTK_TYPE_BOX)

/* A copy of the value to change, which keeps all that the control does not show. */
static PfProperty *
begin (const EdValueEditor *self)
{
  const PfProperty *value = pf_ref (self->value);

  return pf_edit (&value);
}

static void
enter (EdValueEditor *self, const PfProperty *value)
{
  if (!self->showing) {
    ed_value_editor_show (self, value);
    self->entered (value, self->data);
  }
  pf_unref (value);
}

static void
enter_text (const char *text, void *data)
{
  PfProperty *value = begin (data);

  pf_text_set (&value->text, text);
  enter (data, value);
}

static void
enter_colour (PfColour colour, void *data)
{
  PfProperty *value = begin (data);

  value->colour = colour;
  enter (data, value);
}

static void
on_switched (EdValueEditor *self)
{
  PfProperty *value = begin (self);

  value->flag = gtk_switch_get_active (GTK_SWITCH (self->control));
  enter (self, value);
}

/* As many digits as it takes, and no more. */
static char *
format_number (double number)
{
  return g_strdup_printf ("%.15g", number);
}

static gboolean
on_spin_output (GtkSpinButton *spin)
{
  g_autofree char *text = format_number (gtk_spin_button_get_value (spin));

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (spin))))
    gtk_editable_set_text (GTK_EDITABLE (spin), text);
  return TRUE;
}

/* What is no number leaves the value as it was. */
static int
on_spin_input (GtkSpinButton *spin, double *number)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  g_autofree char *unchanged = format_number (gtk_spin_button_get_value (spin));
  char *end = NULL;

  *number = g_strtod (text, &end);
  if (end == text || end[strspn (end, " ")] != '\0' || !isfinite (*number)
      || g_str_equal (text, unchanged))
    *number = gtk_spin_button_get_value (spin);
  return TRUE;
}

static void
on_spun (EdValueEditor *self)
{
  g_autofree char *text =
      format_number (gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->control)));
  PfProperty *value = begin (self);

  /* By way of the text, which drops the dust that repeated steps of 0.1 leave. */
  if (value->type == PF_PROPERTY_FLOAT)
    value->number = g_strtod (text, NULL);
  else
    value->integer = llround (gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->control)));
  enter (self, value);
}

static GtkWidget *
make_spin (EdValueEditor *self)
{
  GtkWidget *spin = gtk_spin_button_new (
      gtk_adjustment_new (0, 0, 0, self->setting.step > 0 ? self->setting.step : 1, 0, 0), 0, 0);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  /* The wheel scrolls the panel, and must not change whichever number passes under the pointer. */
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
  }
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), 3);
  g_signal_connect (spin, "output", G_CALLBACK (on_spin_output), NULL);
  g_signal_connect (spin, "input", G_CALLBACK (on_spin_input), NULL);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (on_spun), self, G_CONNECT_SWAPPED);
  return spin;
}

static void
on_chosen (EdValueEditor *self)
{
  enter_text (self->setting.choices[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control))],
              self);
}

static void
on_typed (EdValueEditor *self)
{
  enter_text (gtk_editable_get_text (GTK_EDITABLE (self->control)), self);
}

static char *
text_of_lines (const EdValueEditor *self)
{
  char *text = NULL;

  g_object_get (self->lines, "text", &text, NULL);
  return text;
}

static void
on_lines_typed (EdValueEditor *self)
{
  g_autofree char *text = text_of_lines (self);

  enter_text (text, self);
}

static void
on_suggestion (EdValueEditor *self, GtkListBoxRow *row)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (row), GTK_TYPE_POPOVER)));
  enter_text (gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))), self);
}

static void
add_popover (EdValueEditor *self, const char *icon, const char *name, GtkWidget *content)
{
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child", content, "hscrollbar-policy", GTK_POLICY_NEVER,
      "propagate-natural-height", TRUE, "max-content-height", 420, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", icon, "popover",
                                    g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);

  ed_name_widget (button, name);
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  gtk_box_append (GTK_BOX (self), button);
}

static void
add_text_extras (EdValueEditor *self, const EdValueEditorOptions *options)
{
  if (options->suggestions->len > 0) {
    GtkListBox *list = g_object_new (
        GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "width-request", 170,
        "css-classes", (const char *[]){ "navigation-sidebar", "compact", NULL }, NULL);

    for (guint i = 0; i < options->suggestions->len; i++)
      gtk_list_box_append (list, ed_label_new (g_ptr_array_index (options->suggestions, i)));
    g_signal_connect_object (list, "row-activated", G_CALLBACK (on_suggestion), self,
                             G_CONNECT_SWAPPED);
    add_popover (self, "pan-down-symbolic", _ ("Suggestions"), GTK_WIDGET (list));
  } else if (options->many_lines) {
    GtkWidget *view =
        g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                      "width-request", 320, "height-request", 160, NULL);

    self->lines = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
    ed_name_widget (view, options->name);
    g_signal_connect_object (self->lines, "changed", G_CALLBACK (on_lines_typed), self,
                             G_CONNECT_SWAPPED);
    add_popover (self, "document-edit-symbolic", _ ("Edit as Several Lines"), view);
  }
}

static void
ask (EdValueEditor *self)
{
  if (self->setting.type == PF_PROPERTY_COLOUR)
    ed_ask_colour (self, self->value->colour, enter_colour, self);
  else
    ed_ask_file (self, &(EdFileQuestion){ .title = _ ("Choose a File"), .near = self->value->text },
                 enter_text, self);
}

static void
clear (EdValueEditor *self)
{
  if (self->setting.type == PF_PROPERTY_COLOUR)
    enter_colour ((PfColour){ 0 }, self);
  else
    enter_text ("", self);
}

static void
draw_colour (PfImage *target, void *data)
{
  const EdValueEditor *self = data;

  pf_image_fill (target, pf_image_bounds (target),
                 pf_colour_premultiply (self->value->colour.argb));
}

/* For a colour or a file: a button that asks for it. */
static GtkWidget *
make_chooser (EdValueEditor *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  self->swatch = ed_swatch_new (14, 14, draw_colour, self, NULL);
  self->label = ed_label_new (NULL);
  self->clear = gtk_button_new_from_icon_name ("edit-clear-symbolic");
  ed_name_widget (self->clear, _ ("Clear"));
  gtk_widget_add_css_class (self->swatch, "colour");
  gtk_box_append (GTK_BOX (box), self->swatch);
  gtk_box_append (GTK_BOX (box), self->label);
  gtk_box_append (GTK_BOX (self), self->clear);
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (ask), self);
  g_signal_connect_swapped (self->clear, "clicked", G_CALLBACK (clear), self);
  return button;
}

static GtkWidget *
watched (GtkWidget *control, const char *signal, void (*changed) (EdValueEditor *),
         EdValueEditor *self)
{
  g_signal_connect_object (control, signal, G_CALLBACK (changed), self, G_CONNECT_SWAPPED);
  return control;
}

static GtkWidget *
make_control (EdValueEditor *self, const EdValueEditorOptions *options)
{
  switch (self->setting.type) {
  case PF_PROPERTY_BOOL:
    return watched (
        g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL),
        "notify::active", on_switched, self);
  case PF_PROPERTY_INT:
  case PF_PROPERTY_FLOAT:
  case PF_PROPERTY_OBJECT:
    return make_spin (self);
  case PF_PROPERTY_COLOUR:
  case PF_PROPERTY_FILE:
    return make_chooser (self);
  case PF_PROPERTY_STRING:
    if (self->setting.choices != NULL)
      return watched (ed_drop_down_new (self->setting.choices), "notify::selected", on_chosen,
                      self);
    add_text_extras (self, options);
    return watched (g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3,
                                  "enable-undo", FALSE, NULL),
                    "changed", on_typed, self);
  default:
    return NULL;
  }
}

static void
show_number (const EdValueEditor *self, double number)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (self->control);

  /* A value that is out of range is shown as it is, until it is changed. */
  gtk_spin_button_set_range (spin, MIN (self->setting.minimum, number),
                             MAX (self->setting.maximum, number));
  gtk_spin_button_set_value (spin, number);
}

static void
show_text (const EdValueEditor *self, const char *text)
{
  g_autofree char *lines = self->lines != NULL ? text_of_lines (self) : NULL;

  for (guint i = 0; self->setting.choices != NULL && self->setting.choices[i] != NULL; i++)
    if (g_str_equal (self->setting.choices[i], text))
      gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control), i);
  if (self->setting.choices == NULL
      && !g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->control))))
    gtk_editable_set_text (GTK_EDITABLE (self->control), text);
  if (lines != NULL && !g_str_equal (text, lines))
    gtk_text_buffer_set_text (self->lines, text, -1);
}

static void
show_choice (const EdValueEditor *self, const PfProperty *value)
{
  const bool is_colour = value->type == PF_PROPERTY_COLOUR;
  const bool is_set = is_colour ? value->colour.is_set : pf_text_or_empty (value->text)[0] != '\0';
  g_autofree char *text = !is_set     ? g_strdup (_ ("None"))
                          : is_colour ? g_strdup_printf ("#%06x", value->colour.argb & 0xffffff)
                                      : g_filename_display_basename (value->text);

  gtk_label_set_text (GTK_LABEL (self->label), text);
  gtk_widget_set_visible (self->swatch, is_set && is_colour);
  gtk_widget_set_visible (self->clear, is_set);
  gtk_widget_queue_draw (self->swatch);
}

void
ed_value_editor_show (EdValueEditor *self, const PfProperty *value)
{
  if (pf_shared_equal (self->value, value))
    return;
  pf_set (&self->value, value);
  self->showing = true;
  if (value->type == PF_PROPERTY_BOOL)
    gtk_switch_set_active (GTK_SWITCH (self->control), value->flag);
  else if (value->type == PF_PROPERTY_STRING)
    show_text (self, pf_text_or_empty (value->text));
  else if (GTK_IS_SPIN_BUTTON (self->control))
    show_number (self, value->type == PF_PROPERTY_FLOAT ? value->number : (double)value->integer);
  else if (self->control != NULL)
    show_choice (self, value);
  self->showing = false;
}

static void
ed_value_editor_finalize (GObject *object)
{
  pf_unref (ED_VALUE_EDITOR (object)->value);
  G_OBJECT_CLASS (ed_value_editor_parent_class)->finalize (object);
}

static void
ed_value_editor_class_init (EdValueEditorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = ed_value_editor_finalize;
}

static void
ed_value_editor_init (EdValueEditor *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}

EdValueEditor *
ed_value_editor_new (const EdValueEditorOptions *options)
{
  EdValueEditor *self = g_object_new (ED_TYPE_VALUE_EDITOR, NULL);

  self->setting = *options->setting;
  self->entered = options->entered;
  self->data = options->data;
  self->control = make_control (self, options);
  if (self->control != NULL) {
    gtk_widget_set_hexpand (self->control, TRUE);
    ed_set_accessible_name (self->control, options->name);
    gtk_box_prepend (GTK_BOX (self), self->control);
  }
  return self;
}

static void
on_drag_begun (EdValueEditor *self)
{
  self->dragged_from = gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->control));
}

static void
on_dragged (EdValueEditor *self, double distance)
{
  const double stride = 8; /* for each step */
  GtkSpinButton *spin = GTK_SPIN_BUTTON (self->control);
  const double step = gtk_adjustment_get_step_increment (gtk_spin_button_get_adjustment (spin));
  const double steps = trunc (distance / stride);

  /* Rounding keeps the sum's binary dust out of the file. */
  gtk_spin_button_set_value (spin, steps == 0
                                       ? self->dragged_from
                                       : round ((self->dragged_from + steps * step) * 1e6) / 1e6);
}

void
ed_value_editor_drag_by (EdValueEditor *self, GtkWidget *handle)
{
  if (!GTK_IS_SPIN_BUTTON (self->control))
    return;

  GtkGesture *drag = gtk_gesture_drag_new ();
  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (on_drag_begun), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (on_dragged), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (handle, "ew-resize");
}
