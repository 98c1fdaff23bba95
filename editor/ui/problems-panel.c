/* What keeps the level from being played, or is odd about it. A click goes to the spot. */

#include "games/games.h"
#include "play/lint.h"
#include "ui/panels.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_PROBLEMS_PANEL (ed_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (EdProblemsPanel, ed_problems_panel, ED, PROBLEMS_PANEL, AdwBin)

enum {
  MOST_LISTED = 100,
};

struct _EdProblemsPanel {
  AdwBin parent;
  EdDesk *desk;
  const PfLevel *level; /* the last one sent to be checked */
  bool checking;
  GPtrArray *findings;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (EdProblemsPanel, ed_problems_panel, ADW_TYPE_BIN)

static void
check (GTask *task, G_GNUC_UNUSED void *panel, void *level, G_GNUC_UNUSED GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (PfStage) stage = pf_stage_for_level (level, &error);

  if (stage != NULL)
    g_task_return_pointer (task, pf_lint (stage), (GDestroyNotify)g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

static void
add_row (EdProblemsPanel *self, const char *message, bool is_error)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *icon =
      gtk_image_new_from_icon_name (is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");

  gtk_widget_add_css_class (icon, is_error ? "error" : "warning");
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", message, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                                 !is_error, NULL));
}

static void update (EdProblemsPanel *self);

static void
on_checked (GObject *panel, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
  EdProblemsPanel *self = ED_PROBLEMS_PANEL (panel);
  g_autoptr (GError) error = NULL;

  self->checking = false;
  g_clear_pointer (&self->findings, g_ptr_array_unref);
  self->findings = g_task_propagate_pointer (G_TASK (result), &error);
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  ed_list_box_truncate (self->list, 0);
  if (error != NULL)
    add_row (self, error->message, true);
  for (guint i = 0; self->findings != NULL && i < MIN (self->findings->len, MOST_LISTED); i++)
    add_row (self, ((const PfFinding *)g_ptr_array_index (self->findings, i))->message, false);
  update (self);
}

/* One check at a time, and only while the panel is in sight. */
static void
update (EdProblemsPanel *self)
{
  const PfLevel *level = ed_desk_state (self->desk)->level;

  if (self->checking || level == self->level || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_checked, NULL);
  self->checking = true;
  pf_set (&self->level, level);
  g_task_set_task_data (task, (void *)self->level, NULL);
  g_task_run_in_thread (task, check);
}

static void
go_to_finding (EdProblemsPanel *self, GtkListBoxRow *row)
{
  ed_desk_go_to_finding (self->desk,
                         g_ptr_array_index (self->findings, gtk_list_box_row_get_index (row)));
}

static void
ed_problems_panel_finalize (GObject *object)
{
  pf_unref (ED_PROBLEMS_PANEL (object)->level);
  g_clear_pointer (&ED_PROBLEMS_PANEL (object)->findings, g_ptr_array_unref);
  G_OBJECT_CLASS (ed_problems_panel_parent_class)->finalize (object);
}

static void
ed_problems_panel_class_init (EdProblemsPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = ed_problems_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("problems-panel"));
  gtk_widget_class_bind_template_child (widget_class, EdProblemsPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, go_to_finding);
}

static void
ed_problems_panel_init (EdProblemsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
ed_problems_panel_new (EdDesk *desk)
{
  EdProblemsPanel *self = g_object_new (ED_TYPE_PROBLEMS_PANEL, NULL);

  self->desk = desk;
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
