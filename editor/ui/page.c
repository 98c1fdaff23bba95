#include "ui/page.h"

#include "ui/asset-bar.h"
#include "ui/canvas.h"
#include "ui/editing.h"
#include "ui/minimap.h"
#include "ui/options-bar.h"
#include "ui/panes.h"
#include "ui/status-bar.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

struct _EdPage {
  AdwBin parent;
  EdDesk *desk;

  /* NULL until the tab is first shown: an import may open hundreds. */
  GtkWidget *canvas;
  EdSidebar *sidebar;
  EdPlaytest *playtest;
  AdwToastOverlay *toasts;
  AdwToast *toast;
  GtkButton *game_tool;
  AdwBin *strip;
  const EdMode *mode; /* that those two are for */
};

G_DEFINE_FINAL_TYPE (EdPage, ed_page, ADW_TYPE_BIN)

static void
show_message (EdPage *self, const char *message)
{
  AdwToast *toast = ed_toast_replace (&self->toast, message);

  adw_toast_set_timeout (toast, 3);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
follow_game (EdPage *self)
{
  const EdMode *mode = ed_mode_of (ed_desk_state (self->desk)->level);

  ed_desk_set_mode (self->desk, mode);
  if (self->canvas == NULL)
    return;
  gtk_widget_set_sensitive (GTK_WIDGET (self->sidebar), !self->desk->playing);
  gtk_widget_set_visible (GTK_WIDGET (self->strip), !self->desk->playing);
  if (mode == self->mode)
    return;
  self->mode = mode;
  adw_bin_set_child (self->strip,
                     mode != NULL && mode->strip_new != NULL ? mode->strip_new (self->desk) : NULL);
  ed_name_controls (self->strip);
  gtk_widget_set_visible (GTK_WIDGET (self->game_tool), mode != NULL && mode->tool != NULL);
  if (mode != NULL && mode->tool != NULL) {
    g_autofree char *tooltip = g_strdup_printf ("%s (G)", _ (mode->tool->label));

    gtk_button_set_icon_name (self->game_tool, mode->tool_icon);
    ed_set_tooltip (GTK_WIDGET (self->game_tool), tooltip);
    ed_set_accessible_name (GTK_WIDGET (self->game_tool), _ (mode->tool->label));
  }
}

static void
follow_proof (EdPage *self)
{
  EdDesk *desk = self->desk;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    ed_proof_follow (desk->proof, ed_desk_state (desk)->level, ed_document_path (desk->document));
  else
    ed_proof_rest (desk->proof);
}

static void
build (EdPage *self)
{
  if (self->canvas != NULL)
    return;

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ED_UI ("page"));
  GtkOverlay *overlay = GTK_OVERLAY (gtk_overlay_new ());
  GtkBox *middle = ED_PART (builder, "middle");

  self->canvas = ed_canvas_new (self->desk);
  self->sidebar = ed_sidebar_new (self->desk);
  self->playtest = ed_playtest_new (self->desk, GTK_WIDGET (overlay), self->canvas);
  self->toasts = ED_PART (builder, "toasts");
  self->game_tool = ED_PART (builder, "game_tool");
  self->strip = ED_PART (builder, "strip");
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->playtest));
  gtk_overlay_set_child (overlay, self->canvas);
  gtk_overlay_add_overlay (overlay, ed_minimap_new (self->desk));
  gtk_overlay_add_overlay (overlay, ed_asset_bar_new (self->desk));
  gtk_box_prepend (middle, ed_options_bar_new (self->desk));
  gtk_box_append (middle, ed_status_bar_new (self->desk));
  gtk_paned_set_end_child (ED_PART (builder, "paned"), GTK_WIDGET (self->sidebar));
  ed_panes_keep (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), ED_PART (builder, "paned"),
                 GTK_PANED (adw_bin_get_child (ADW_BIN (self->sidebar))));
  ed_name_controls (ED_PART (builder, "content"));
  adw_bin_set_child (ADW_BIN (self), ED_PART (builder, "content"));
  follow_game (self);
  g_signal_connect_object (self->desk, "message", G_CALLBACK (show_message), self,
                           G_CONNECT_SWAPPED);
}

static void
ed_page_finalize (GObject *object)
{
  g_clear_weak_pointer (&ED_PAGE (object)->toast);

  G_OBJECT_CLASS (ed_page_parent_class)->finalize (object);
}

static void
ed_page_class_init (EdPageClass *class)
{
  G_OBJECT_CLASS (class)->finalize = ed_page_finalize;
}

static void
ed_page_init (G_GNUC_UNUSED EdPage *self)
{
}

EdPage *
ed_page_new (EdDesk *desk)
{
  EdPage *self = g_object_new (ED_TYPE_PAGE, NULL);

  self->desk = desk;
  /* The first observer, so that the others find the right mode. */
  ed_desk_observe (desk, self, G_CALLBACK (follow_game));
  ed_desk_observe (desk, self, G_CALLBACK (follow_proof));
  g_signal_connect_after (self, "map", G_CALLBACK (follow_proof), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (follow_proof), NULL);
  return self;
}

EdDesk *
ed_page_desk (EdPage *self)
{
  return self->desk;
}

EdSidebar *
ed_page_sidebar (EdPage *self)
{
  return self->sidebar;
}

EdPlaytest *
ed_page_playtest (EdPage *self)
{
  return self->playtest;
}

bool
ed_page_focus_canvas (EdPage *self)
{
  build (self);
  return ed_playtest_focus (self->playtest);
}

void
ed_page_settle (EdPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  else if (focus != NULL)
    gtk_widget_activate_action (focus, "layer.settle", NULL); /* Only a layer's row has it. */
  ed_edit_release (self, self->desk);
}
