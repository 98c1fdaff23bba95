/* The properties of the level, the layer, the selected objects, or the stamp's tiles or tileset. */

#include "model/form.h"
#include "model/selection.h"
#include "ui/field-row.h"
#include "ui/panels.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_INSPECTOR (ed_inspector_get_type ())
G_DECLARE_FINAL_TYPE (EdInspector, ed_inspector, ED, INSPECTOR, GtkBox)

enum {
  MOST_COMPARISONS = 200000, /* of a field on an object, for the main thread to make */
};

/* What the rows show. A worker may hold one too, to fill its marks in. */
typedef struct {
  const EdState *state;
  EdSubject subject;
  GArray *fields;
  struct {
    bool differs, stated;
  } marks[ED_MOST_FIELDS];
  int outdated; /* atomic */
} Listing;

struct _EdInspector {
  GtkBox parent;
  EdDesk *desk;
  bool updating;
  Listing *listing;
  GtkToggleButton *subjects[ED_SUBJECT_KINDS];

  GtkBox *switcher, *rows;
  GtkLabel *summary, *help;
  GtkMenuButton *add;
  GtkWidget *animate;
};

G_DEFINE_FINAL_TYPE (EdInspector, ed_inspector, GTK_TYPE_BOX)

static void
listing_clear (void *data)
{
  const Listing *listing = data;

  g_array_unref (listing->fields);
  g_ptr_array_unref ((GPtrArray *)listing->subject.objects);
  pf_unref (listing->subject.stamp);
  pf_unref (listing->state);
}

static void
listing_unref (void *listing)
{
  g_atomic_rc_box_release_full (listing, listing_clear);
}

static void
drop_listing (EdInspector *self)
{
  if (self->listing != NULL)
    g_atomic_int_set (&self->listing->outdated, true);
  g_clear_pointer (&self->listing, listing_unref);
}

static void
compare (Listing *listing)
{
  for (guint i = 0; i < listing->fields->len && !g_atomic_int_get (&listing->outdated); i++) {
    const EdField *field = &g_array_index (listing->fields, EdField, i);

    listing->marks[i].differs = ed_field_differs (listing->state, listing->subject, field);
    listing->marks[i].stated = ed_field_is_stated (listing->state, listing->subject, field);
  }
}

static void
show_marks (const EdInspector *self)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  for (guint i = 0; row != NULL; row = gtk_widget_get_next_sibling (row), i++)
    ed_field_row_mark (ED_FIELD_ROW (row), self->listing->marks[i].differs,
                       self->listing->marks[i].stated);
}

static void
compare_on_worker (GTask *task, G_GNUC_UNUSED void *self, void *listing,
                   G_GNUC_UNUSED GCancellable *cancellable)
{
  compare (listing);
  g_task_return_boolean (task, true);
}

static void
on_compared (GObject *self, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
  if (g_task_get_task_data (G_TASK (result)) == ED_INSPECTOR (self)->listing)
    show_marks (ED_INSPECTOR (self));
}

static void
mark_rows (EdInspector *self)
{
  Listing *listing = self->listing;

  if (listing->subject.kind != ED_SUBJECT_OBJECTS
      || listing->subject.objects->len * listing->fields->len <= MOST_COMPARISONS) {
    compare (listing);
    show_marks (self);
    return;
  }

  g_autoptr (GTask) task = g_task_new (self, NULL, on_compared, NULL);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (listing), listing_unref);
  g_task_run_in_thread (task, compare_on_worker);
}

/* Which one it is, or how many an edit will reach. */
static char *
summarise (const EdState *state, EdSubject subject)
{
  pf_auto const void *first = ed_subject_first (state, subject);
  g_autoptr (GArray) ids = subject.kind == ED_SUBJECT_TILES ? ed_stamp_ids (subject.stamp) : NULL;
  const guint count = ids != NULL ? ids->len : subject.objects->len;

  if (subject.kind == ED_SUBJECT_OBJECTS)
    return count == 1 ? g_strdup_printf (_ ("Object %d"), ((const PfObject *)first)->id)
                      : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u object",
                                                      "%u objects; a change applies to all", count),
                                         count);
  if (subject.kind == ED_SUBJECT_TILES)
    return count == 1 ? g_strdup_printf (_ ("Tile %d"), ((const PfTile *)first)->id)
                      : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u tile",
                                                      "%u tiles; a change applies to all", count),
                                         count);
  return NULL;
}

/* Rows that still fit are kept, and with them the focus of whoever is typing. */
static void
show_fields (EdInspector *self, EdSubject subject, const GArray *fields)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));
  guint index = 0;

  for (; row != NULL && index < fields->len
         && ed_field_row_is_for (ED_FIELD_ROW (row), subject.kind,
                                 &g_array_index (fields, EdField, index));
       row = gtk_widget_get_next_sibling (row), index++)
    ed_field_row_update (ED_FIELD_ROW (row), subject);
  while (row != NULL) {
    GtkWidget *next = gtk_widget_get_next_sibling (row);

    ed_field_row_retire (ED_FIELD_ROW (row));
    gtk_box_remove (self->rows, row);
    row = next;
  }
  for (; index < fields->len; index++) {
    const EdField *field = &g_array_index (fields, EdField, index);
    const bool starts_group =
        index == 0 || g_strcmp0 (field->setting.group, field[-1].setting.group) != 0;
    EdFieldRow *added = ed_field_row_new (self->desk, subject.kind, field,
                                          starts_group ? field->setting.group : NULL);

    gtk_box_append (self->rows, GTK_WIDGET (added));
    ed_field_row_update (added, subject);
  }
}

static void
update (EdInspector *self)
{
  EdDesk *desk = self->desk;
  const EdState *state = ed_desk_state (desk);
  const EdStamp *stamp = desk->hand.kit.stamp;

  if (self->listing != NULL && self->listing->state == state
      && self->listing->subject.kind == desk->subject && self->listing->subject.stamp == stamp)
    return;

  GPtrArray *objects = ed_selection_list_objects (state);
  self->updating = true;
  for (EdSubjectKind kind = ED_SUBJECT_KINDS; kind-- > 0;) {
    pf_auto const void *first = ed_subject_first (state, (EdSubject){ kind, stamp, objects });

    gtk_widget_set_sensitive (GTK_WIDGET (self->subjects[kind]), first != NULL);
    if (first == NULL && desk->subject == kind)
      desk->subject = ED_SUBJECT_LEVEL;
  }
  gtk_toggle_button_set_active (self->subjects[desk->subject], TRUE);
  self->updating = false;

  const EdSubject subject = { desk->subject, pf_ref (stamp), objects };
  GArray *fields = ed_form_fields (state, subject);
  g_autofree char *summary =
      fields->len < ED_MOST_FIELDS
          ? summarise (state, subject)
          : g_strdup (_ ("There are too many properties to show. All are kept."));
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), summary != NULL);
  gtk_widget_set_visible (self->animate, subject.kind == ED_SUBJECT_TILES);
  drop_listing (self);
  self->listing = g_atomic_rc_box_new (Listing);
  *self->listing = (Listing){ pf_ref (state), subject, .fields = fields };
  show_fields (self, subject, fields);
  mark_rows (self);
}

static void
on_subject_toggled (EdInspector *self, GtkToggleButton *button)
{
  for (EdSubjectKind kind = 0; kind < ED_SUBJECT_KINDS; kind++)
    if (!self->updating && button == self->subjects[kind]
        && gtk_toggle_button_get_active (button)) {
      self->desk->subject = kind;
      ed_desk_changed (self->desk);
    }
}

static void
explain (EdInspector *self, GtkWidget *widget)
{
  GtkWidget *row = widget != NULL ? gtk_widget_get_ancestor (widget, ED_TYPE_FIELD_ROW) : NULL;

  if (row != NULL)
    gtk_label_set_text (self->help, ed_field_row_help (ED_FIELD_ROW (row)));
}

static void
on_motion (EdInspector *self, double x, double y)
{
  explain (self, gtk_widget_pick (GTK_WIDGET (self->rows), x, y, GTK_PICK_INSENSITIVE));
}

static void
on_key_released (EdInspector *self)
{
  explain (self, gtk_widget_get_focus_child (GTK_WIDGET (self->rows)));
}

static void
ed_inspector_dispose (GObject *object)
{
  drop_listing (ED_INSPECTOR (object));
  G_OBJECT_CLASS (ed_inspector_parent_class)->dispose (object);
}

static void
ed_inspector_class_init (EdInspectorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = ed_inspector_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("inspector"));
  gtk_widget_class_bind_template_child (widget_class, EdInspector, switcher);
  gtk_widget_class_bind_template_child (widget_class, EdInspector, rows);
  gtk_widget_class_bind_template_child (widget_class, EdInspector, summary);
  gtk_widget_class_bind_template_child (widget_class, EdInspector, help);
  gtk_widget_class_bind_template_child (widget_class, EdInspector, add);
  gtk_widget_class_bind_template_child (widget_class, EdInspector, animate);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
}

static void
ed_inspector_init (EdInspector *self)
{
  static const char *const NAMES[ED_SUBJECT_KINDS][2] = {
    { N_ ("Level"), N_ ("Properties of the Level") },
    { N_ ("Layer"), N_ ("Properties of the Active Layer") },
    { N_ ("Object"), N_ ("Properties of the Selected Objects") },
    { N_ ("Tile"), N_ ("Properties of the Chosen Tiles") },
    { N_ ("Tileset"), N_ ("Properties of Their Tileset") },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (EdSubjectKind kind = 0; kind < ED_SUBJECT_KINDS; kind++) {
    self->subjects[kind] = g_object_new (
        GTK_TYPE_TOGGLE_BUTTON, "label", _ (NAMES[kind][0]), "tooltip-text", _ (NAMES[kind][1]),
        "group", kind > 0 ? self->subjects[0] : NULL, "hexpand", TRUE, NULL);
    g_signal_connect_object (self->subjects[kind], "toggled", G_CALLBACK (on_subject_toggled), self,
                             G_CONNECT_SWAPPED);
    gtk_box_append (self->switcher, GTK_WIDGET (self->subjects[kind]));
  }
}

GtkWidget *
ed_inspector_new (EdDesk *desk)
{
  EdInspector *self = g_object_new (ED_TYPE_INSPECTOR, NULL);

  self->desk = desk;
  ed_offer_new_property (self->add, desk, NULL);
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
