/* The list of a runner's segments, with what can be set on the chosen one. */

#include "modes/runner/arrange.h"
#include "modes/runner/mode.h"
#include "ui/editing.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_SEGMENT_PANEL (ed_segment_panel_get_type ())
G_DECLARE_FINAL_TYPE (EdSegmentPanel, ed_segment_panel, ED, SEGMENT_PANEL, AdwBin)

struct _EdSegmentPanel {
  AdwBin parent;
  EdDesk *desk;
  bool updating;
  const PfLevel *level; /* that `segments` borrow from */
  GArray *segments;
  int chosen;

  GtkListBox *list;
  GtkWidget *form, *duplicate, *earlier, *later, *remove;
  AdwBin *joins;
  GtkEditable *name;
  GtkSpinButton *width, *height, *weight, *distance;
};

G_DEFINE_FINAL_TYPE (EdSegmentPanel, ed_segment_panel, ADW_TYPE_BIN)

static const PfSegment *
chosen (const EdSegmentPanel *self)
{
  return pf_segments_get (self->segments, self->chosen);
}

static void
show_row (EdSegmentPanel *self, int index, bool starts)
{
  const PfSegment *segment = pf_segments_get (self->segments, index);
  const double distance = segment->values[PF_SEGMENT_MIN_DISTANCE];
  /* Translators: how many tiles are run before a segment can appear. */
  g_autofree char *from = distance > 0 ? g_strdup_printf (_ ("from %.0f"), distance) : NULL;

  ed_list_box_set_row (self->list, index, ed_segment_name (segment),
                       starts ? _ ("start") : pf_text_or_empty (from));
}

static void
show_chosen (EdSegmentPanel *self)
{
  const PfSegment *segment = chosen (self);
  const char *name = pf_text_or_empty (segment->object->name);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, self->chosen);

  if (!gtk_list_box_row_is_selected (row)) {
    gtk_list_box_select_row (self->list, row);
    ed_list_box_show_row (row);
  }
  if (ed_edit_is_awaited (self->form))
    return;
  if (!g_str_equal (gtk_editable_get_text (self->name), name))
    gtk_editable_set_text (self->name, name);
  gtk_spin_button_set_range (self->width, 1, MAX (ED_WIDEST_SEGMENT, segment->cells.width));
  gtk_spin_button_set_range (self->height, 1, MAX (segment->cells.y, 0) + segment->cells.height);
  gtk_spin_button_set_value (self->width, segment->cells.width);
  gtk_spin_button_set_value (self->height, segment->cells.height);
  gtk_spin_button_set_value (self->weight, segment->values[PF_SEGMENT_WEIGHT]);
  gtk_spin_button_set_value (self->distance, segment->values[PF_SEGMENT_MIN_DISTANCE]);
}

static void
update (EdSegmentPanel *self)
{
  if (self->desk->mode != &ed_mode_runner)
    return;
  pf_set (&self->level, ed_desk_state (self->desk)->level);
  g_clear_pointer (&self->segments, g_array_unref);
  self->segments = pf_segments_find (self->level);
  self->chosen = ed_segments_chosen (self->segments, self->desk->hand.kit.mode_memory);

  const int count = (int)self->segments->len;
  const int start = pf_segments_start (self->segments, self->level);
  self->updating = true;
  ed_list_box_truncate (self->list, count);
  for (int i = 0; i < count; i++)
    show_row (self, i, i == start);
  if (count > 0)
    show_chosen (self);
  self->updating = false;
  gtk_widget_set_sensitive (self->form, count > 0);
  gtk_widget_set_sensitive (self->duplicate, count > 0);
  gtk_widget_set_sensitive (self->earlier, self->chosen > 0);
  gtk_widget_set_sensitive (self->later, self->chosen < count - 1);
  gtk_widget_set_sensitive (self->remove, count > 1);
}

static void
on_row_selected (EdSegmentPanel *self, GtkListBoxRow *row)
{
  if (!self->updating && row != NULL)
    ed_segments_choose (
        self->desk, pf_segments_get (self->segments, gtk_list_box_row_get_index (row))->object->id);
}

typedef enum {
  ADD,
  DUPLICATE,
  EARLIER,
  LATER,
  REMOVE,
} Arrangement;

/* `edit->data` is the id of the chosen segment, and then of the one to choose: 0 after a refusal.
 */
static void
rearrange (EdState *state, const EdEdit *edit)
{
  g_autoptr (GArray) segments = pf_segments_find (state->level);
  EdRunnerMemory *choice = edit->data;
  const int index = ed_segments_chosen (segments, choice);

  if (edit->argument == ADD) {
    choice->chosen_id = ed_segments_add (state, index);
  } else if (edit->argument == DUPLICATE) {
    choice->chosen_id = ed_segments_duplicate (state, index);
  } else if (edit->argument == REMOVE) {
    choice->chosen_id = pf_segments_get (segments, index > 0 ? index - 1 : 1)->object->id;
    ed_segments_remove (state, index);
  } else {
    ed_segments_move (state, index, index + (edit->argument == LATER ? 1 : -1));
  }
}

static void
choose_afterwards (EdDesk *desk, const EdEdit *edit)
{
  const EdRunnerMemory *choice = edit->data;

  if (choice->chosen_id != 0)
    ed_segments_choose (desk, choice->chosen_id);
  else
    ed_desk_say (desk, _ ("There is no room: the map would be too large"));
}

static void
arrange (EdSegmentPanel *self, Arrangement arrangement, const char *label)
{
  const EdRunnerMemory choice = { self->chosen >= 0 ? chosen (self)->object->id : 0 };

  /* A click that took the focus from a number may have started a resize, which this cannot follow.
   */
  if (self->desk->edits_under_way == 0)
    ed_edit_run (self, self->desk,
                 &(EdEdit){ label, .apply = rearrange, .argument = (int)arrangement,
                            .data = g_memdup2 (&choice, sizeof choice), .free_data = g_free,
                            .then = choose_afterwards });
}

static void
on_add (EdSegmentPanel *self)
{
  arrange (self, ADD, _ ("Add Segment"));
}

static void
on_duplicate (EdSegmentPanel *self)
{
  arrange (self, DUPLICATE, _ ("Duplicate Segment"));
}

static void
on_move (EdSegmentPanel *self, GtkWidget *button)
{
  arrange (self, button == self->later ? LATER : EARLIER, _ ("Move Segment"));
}

static void
on_remove (EdSegmentPanel *self)
{
  arrange (self, REMOVE, _ ("Delete Segment"));
}

/* `edit.argument` becomes the segment's id. Changes in a row to one thing on it are one step. */
static void
change (EdSegmentPanel *self, EdEdit edit)
{
  const int id = chosen (self)->object->id;
  g_autofree char *series = g_strdup_printf ("segment %d %s", id, edit.series);

  edit.series = series;
  edit.argument = id;
  edit.form = self->form;
  ed_edit_run (self, self->desk, &edit);
}

static void
set_name (EdState *state, const EdEdit *edit)
{
  PfObject *mark = pf_level_edit_object (ed_state_edit_level (state), edit->argument);

  if (mark != NULL)
    pf_text_set (&mark->name, edit->data);
}

static void
on_name_changed (EdSegmentPanel *self)
{
  if (!self->updating)
    change (self,
            (EdEdit){ _ ("Rename Segment"), "name", set_name,
                      .data = g_strdup (gtk_editable_get_text (self->name)), .free_data = g_free });
}

static void
set_size (EdState *state, const EdEdit *edit)
{
  g_autoptr (GArray) segments = pf_segments_find (state->level);
  const int index = ed_segments_chosen (segments, &(EdRunnerMemory){ edit->argument });

  if (index >= 0 && pf_segments_get (segments, index)->object->id == edit->argument)
    ed_segments_resize (state, index, (PfCell){ edit->area.width, edit->area.height });
}

static void
on_size_changed (EdSegmentPanel *self)
{
  if (!self->updating)
    change (self,
            (EdEdit){ _ ("Resize Segment"), "size", set_size,
                      .area = { .width = gtk_spin_button_get_value_as_int (self->width),
                                .height = gtk_spin_button_get_value_as_int (self->height) } });
}

typedef struct {
  const PfSetting *setting;
  double value;
} Stated;

static void
set_setting (EdState *state, const EdEdit *edit)
{
  PfObject *mark = pf_level_edit_object (ed_state_edit_level (state), edit->argument);
  const Stated *stated = edit->data;

  if (mark != NULL)
    pf_setting_write (stated->setting, &mark->properties, stated->value);
}

static void
on_setting_changed (EdSegmentPanel *self, GtkSpinButton *spin)
{
  const Stated stated = {
    &pf_segment_kind.settings
         .items[spin == self->weight ? PF_SEGMENT_WEIGHT : PF_SEGMENT_MIN_DISTANCE],
    gtk_spin_button_get_value (spin),
  };

  if (!self->updating)
    change (self, (EdEdit){ _ ("Change Segment"), stated.setting->name, set_setting,
                            .data = g_memdup2 (&stated, sizeof stated), .free_data = g_free });
}

static void
ed_segment_panel_dispose (GObject *object)
{
  /* Controls that go still tell of changes. */
  ED_SEGMENT_PANEL (object)->updating = true;
  G_OBJECT_CLASS (ed_segment_panel_parent_class)->dispose (object);
}

static void
ed_segment_panel_finalize (GObject *object)
{
  g_clear_pointer (&ED_SEGMENT_PANEL (object)->segments, g_array_unref);
  pf_unref (ED_SEGMENT_PANEL (object)->level);
  G_OBJECT_CLASS (ed_segment_panel_parent_class)->finalize (object);
}

static void
ed_segment_panel_class_init (EdSegmentPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = ed_segment_panel_dispose;
  G_OBJECT_CLASS (class)->finalize = ed_segment_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("segment-panel"));
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, list);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, form);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, duplicate);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, earlier);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, later);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, remove);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, joins);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, name);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, width);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, height);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, weight);
  gtk_widget_class_bind_template_child (widget_class, EdSegmentPanel, distance);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_duplicate);
  gtk_widget_class_bind_template_callback (widget_class, on_move);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_setting_changed);
}

static void
ed_segment_panel_init (EdSegmentPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ed_segment_panel_new (EdDesk *desk)
{
  EdSegmentPanel *self = g_object_new (ED_TYPE_SEGMENT_PANEL, NULL);

  self->desk = desk;
  adw_bin_set_child (self->joins, ed_joins_button_new (desk));
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
