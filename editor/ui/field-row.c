#include "ui/field-row.h"

#include "games/games.h"
#include "model/form.h"
#include "ui/editing.h"
#include "ui/value-editor.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

struct _EdFieldRow {
  GtkBox parent;
  EdDesk *desk;
  EdSubjectKind subject;
  EdField field;
  const PfGame *game; /* whose suggestions it has */
  char *name, *label, *help;
  EdValueEditor *editor;
  bool has_value;
  GtkWidget *differs, *remove;
};

G_DEFINE_FINAL_TYPE (EdFieldRow, ed_field_row, GTK_TYPE_BOX)

static EdSubject
subject_of (const EdFieldRow *self)
{
  return (EdSubject){ self->subject, .stamp = self->desk->hand.kit.stamp };
}

static char *
label_of (const EdField *field)
{
  if (field->kind != ED_FIELD_CUSTOM)
    return g_strdup (_ (field->setting.label));
  if (field->setting.label == NULL && field->depth > 0)
    return g_strdup_printf ("%zu", field->path[field->depth - 1] + 1);
  return g_strdup (pf_text_or_empty (field->setting.label));
}

static const char *const TYPE_NAMES[] = {
  N_ ("Text"), N_ ("Whole number"), N_ ("Number"), N_ ("On or off"), N_ ("Colour"),
  N_ ("File"), N_ ("Object id"),    N_ ("Class"),  N_ ("List"),      NULL,
};

static char *
help_of (const EdField *field, const char *label)
{
  const PfSetting *setting = &field->setting;

  if (field->kind == ED_FIELD_CUSTOM)
    return g_strdup_printf (_ ("%s: a custom property (%s)"), label, _ (TYPE_NAMES[setting->type]));
  if (field->kind == ED_FIELD_SETTING
      && (setting->type == PF_PROPERTY_INT || setting->type == PF_PROPERTY_FLOAT))
    return g_strdup_printf (_ ("%s\nFrom %.7g to %.7g; normally %.7g"), _ (setting->help),
                            setting->minimum, setting->maximum, setting->fallback);
  return g_strdup (_ (setting->help));
}

/* For an EdEdit: a value to set, or the name and type of one to add. */
typedef struct {
  EdSubject subject;
  EdFieldRow *row; /* which has the field; NULL for adding to the subject itself */
  const PfProperty *value;
} Change;

static Change *
change_new (EdSubject subject, EdFieldRow *row, const PfProperty *value)
{
  const Change change = { { subject.kind, .stamp = pf_ref (subject.stamp) },
                          row != NULL ? g_object_ref (row) : NULL,
                          pf_ref (value) };

  return g_memdup2 (&change, sizeof change);
}

static void
change_free (void *data)
{
  Change *change = data;

  pf_unref (change->subject.stamp);
  g_clear_object (&change->row);
  pf_unref (change->value);
  g_free (change);
}

static void
apply_value (EdState *state, const EdEdit *edit)
{
  const Change *change = edit->data;

  ed_field_set (state, change->subject, &change->row->field, change->value);
}

static void
apply_addition (EdState *state, const EdEdit *edit)
{
  const Change *change = edit->data;

  ed_field_add (state, change->subject, change->row != NULL ? &change->row->field : NULL,
                change->value->name, change->value->type);
}

static void
set_value (const PfProperty *value, void *data)
{
  EdFieldRow *self = data;

  if (self->desk == NULL)
    return;

  g_autofree char *label =
      /* Translators: a step in the history. %s is a property, such as "Gravity". */
      g_strdup_printf (value != NULL ? _ ("Change %s") : _ ("Remove %s"), self->label);
  g_autofree char *series = g_strdup_printf ("%p", data);
  const bool gradual =
      value != NULL && value->type != PF_PROPERTY_BOOL && self->field.setting.choices == NULL;

  ed_edit_run (self, self->desk,
               &(EdEdit){ label, gradual ? series : NULL, apply_value,
                          .data = change_new (subject_of (self), self, value),
                          .free_data = change_free,
                          .form = gtk_widget_get_parent (GTK_WIDGET (self)) });
}

static void
remove_value (EdFieldRow *self)
{
  set_value (NULL, self);
}

/* Entering the value that is shown already would change nothing, so this has a button. */
static void
give_to_all (EdFieldRow *self)
{
  pf_auto const PfProperty *value =
      ed_field_get (ed_desk_state (self->desk), subject_of (self), &self->field);

  set_value (value, self);
}

void
ed_field_row_update (EdFieldRow *self, EdSubject subject)
{
  pf_auto const PfProperty *value =
      ed_field_get (ed_desk_state (self->desk), subject, &self->field);

  if (!self->has_value || !ed_edit_is_awaited (gtk_widget_get_parent (GTK_WIDGET (self))))
    ed_value_editor_show (self->editor, value);
  self->has_value = true;
}

void
ed_field_row_mark (EdFieldRow *self, bool differs, bool stated)
{
  ed_set_css_class (GTK_WIDGET (self->editor), "dim-label", differs);
  gtk_widget_set_visible (self->differs, differs);
  gtk_widget_set_visible (self->remove, stated || !differs);
  gtk_widget_set_sensitive (self->remove, stated);
  gtk_widget_set_child_visible (self->remove, stated);
}

bool
ed_field_row_is_for (const EdFieldRow *self, EdSubjectKind subject, const EdField *field)
{
  const EdField *own = &self->field;
  g_autofree char *label = label_of (field);

  return subject == self->subject && own->kind == field->kind
         && own->setting.type == field->setting.type
         && g_str_equal (self->name, field->setting.name) && g_str_equal (self->label, label)
         && own->setting.help == field->setting.help
         && own->setting.maximum == field->setting.maximum && own->depth == field->depth
         && memcmp (own->path, field->path, sizeof own->path) == 0
         && (field->suggestions <= ED_SUGGEST_GAMES
             || self->game == pf_game_of (ed_desk_state (self->desk)->level));
}

const char *
ed_field_row_help (const EdFieldRow *self)
{
  return self->help;
}

typedef struct {
  EdDesk *desk;
  EdFieldRow *parent;
  GtkPopover *popover;
  GtkEditable *name;
  GtkDropDown *type;
} Adding;

static void
add_property (Adding *adding)
{
  EdDesk *desk = adding->desk;
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (adding->name)));

  if (name[0] == '\0' && gtk_widget_get_visible (GTK_WIDGET (adding->name))) {
    gtk_widget_grab_focus (GTK_WIDGET (adding->name));
    return;
  }

  pf_auto const PfProperty *added =
      pf_property_new (name, gtk_drop_down_get_selected (adding->type));
  const EdSubject subject = { desk->subject, .stamp = desk->hand.kit.stamp };

  gtk_editable_set_text (adding->name, "");
  gtk_popover_popdown (adding->popover);
  ed_edit_run (gtk_widget_get_root (GTK_WIDGET (adding->popover)), desk,
               &(EdEdit){ _ ("Add Property"), .apply = apply_addition,
                          .data = change_new (subject, adding->parent, added),
                          .free_data = change_free });
}

static void
build_popover (GtkMenuButton *button, void *data)
{
  Adding *adding = data;

  if (adding->popover != NULL)
    return;

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ED_UI ("new-property"));
  adding->popover = ED_PART (builder, "popover");
  adding->name = ED_PART (builder, "name");
  adding->type = GTK_DROP_DOWN (ed_drop_down_new (TYPE_NAMES));
  ed_name_widget (adding->type, _ ("Property Type"));
  gtk_box_insert_child_after (ED_PART (builder, "box"), GTK_WIDGET (adding->type),
                              GTK_WIDGET (adding->name));
  gtk_widget_set_visible (GTK_WIDGET (adding->name),
                          adding->parent == NULL
                              || adding->parent->field.setting.type != PF_PROPERTY_LIST);
  g_signal_connect_swapped (adding->name, "activate", G_CALLBACK (add_property), adding);
  g_signal_connect_swapped (ED_PART (builder, "add"), "clicked", G_CALLBACK (add_property), adding);
  ed_name_controls (adding->popover);
  gtk_menu_button_set_popover (button, GTK_WIDGET (adding->popover));
}

void
ed_offer_new_property (GtkMenuButton *button, EdDesk *desk, EdFieldRow *parent)
{
  const Adding adding = { .desk = desk, .parent = parent };

  gtk_menu_button_set_create_popup_func (button, build_popover, g_memdup2 (&adding, sizeof adding),
                                         g_free);
}

void
ed_field_row_retire (EdFieldRow *self)
{
  self->desk = NULL;
}

static void
ed_field_row_finalize (GObject *object)
{
  EdFieldRow *self = ED_FIELD_ROW (object);

  g_free (self->name);
  g_free (self->label);
  g_free (self->help);
  G_OBJECT_CLASS (ed_field_row_parent_class)->finalize (object);
}

static void
ed_field_row_class_init (EdFieldRowClass *class)
{
  G_OBJECT_CLASS (class)->finalize = ed_field_row_finalize;
}

static void
ed_field_row_init (EdFieldRow *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *
make_line (EdFieldRow *self)
{
  const EdField *field = &self->field;
  g_autoptr (GPtrArray) suggestions =
      ed_form_suggestions (ed_desk_state (self->desk)->level, field);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));
  GtkWidget *label = ed_label_new (self->label);
  const int indent = MIN (field->depth, 4) * 10;

  g_object_set (label, "hexpand", FALSE, "width-request", 104 - indent, "max-width-chars", 1,
                "margin-start", indent, NULL);
  self->editor = ed_value_editor_new (&(EdValueEditorOptions){
      &field->setting, self->label, suggestions,
      field->kind == ED_FIELD_CUSTOM
          || (field->kind == ED_FIELD_CAPTION && field->offset == offsetof (PfCaption, text)),
      set_value, self });
  ed_value_editor_drag_by (self->editor, label);
  self->differs =
      g_object_new (GTK_TYPE_BUTTON, "label", "≠", "valign", GTK_ALIGN_CENTER, "css-classes",
                    (const char *[]){ "flat", "image-button", "accent", NULL }, NULL);
  ed_name_widget (self->differs, _ ("The values differ. Click to give them all this one"));
  g_signal_connect_swapped (self->differs, "clicked", G_CALLBACK (give_to_all), self);
  self->remove = field->kind == ED_FIELD_SETTING
                     ? ed_icon_button_new ("edit-undo-symbolic", _ ("Reset to Default"))
                     : ed_icon_button_new ("list-remove-symbolic", _ ("Remove Property"));
  g_signal_connect_swapped (self->remove, "clicked", G_CALLBACK (remove_value), self);
  if (field->setting.type == PF_PROPERTY_CLASS || field->setting.type == PF_PROPERTY_LIST) {
    GtkMenuButton *add = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic",
                                       "has-frame", FALSE, NULL);

    ed_name_widget (add, _ ("Add Member"));
    ed_offer_new_property (add, self->desk, self);
    gtk_box_append (GTK_BOX (self->editor), GTK_WIDGET (add));
  }
  gtk_box_append (line, label);
  gtk_box_append (line, GTK_WIDGET (self->editor));
  gtk_box_append (line, self->differs);
  gtk_box_append (line, self->remove);
  ed_set_tooltip (GTK_WIDGET (line), self->help);
  return GTK_WIDGET (line);
}

EdFieldRow *
ed_field_row_new (EdDesk *desk, EdSubjectKind subject, const EdField *field, const char *heading)
{
  EdFieldRow *self = g_object_new (ED_TYPE_FIELD_ROW, NULL);

  self->desk = desk;
  self->subject = subject;
  self->game = pf_game_of (ed_desk_state (desk)->level);
  self->label = label_of (field);
  self->help = help_of (field, self->label);
  self->field = *field;
  self->field.setting.name = self->name = g_strdup (field->setting.name);
  self->field.setting.label = self->label;
  if (heading != NULL) {
    GtkWidget *label = ed_label_new (_ (heading));

    gtk_widget_add_css_class (label, "section");
    gtk_box_append (GTK_BOX (self), label);
  }
  gtk_box_append (GTK_BOX (self), make_line (self));
  ed_field_row_mark (self, false, false);
  return self;
}
