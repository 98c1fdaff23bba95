#include "ui/status-bar.h"

#include "games/games.h"
#include "ui/widgets.h"
#include "view/hints.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_STATUS_BAR (ed_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (EdStatusBar, ed_status_bar, ED, STATUS_BAR, GtkBox)

struct _EdStatusBar {
  GtkBox parent;
  EdDesk *desk;
  GtkInscription *cell, *hint;
  GtkMenuButton *zoom;
  GtkWidget *save; /* NULL unless one is slow */
  GtkProgressBar *save_bar;
};

G_DEFINE_FINAL_TYPE (EdStatusBar, ed_status_bar, GTK_TYPE_BOX)

static char *
describe_cell (const EdDesk *desk)
{
  const EdState *state = ed_desk_state (desk);

  if (!desk->pointing || desk->playing)
    return state->level->infinite
               ? g_strdup (_ ("Infinite map"))
               : g_strdup_printf (_ ("%d × %d cells"), state->level->width, state->level->height);

  const PfCell cell = ed_pointer_cell (&desk->pointer, state);
  const PfLayer *layer = ed_state_layer (state);
  const PfTileRef tile =
      pf_level_tile (state->level, layer != NULL ? pf_grid_get (&layer->cells, cell) : 0);
  const EdGesture *gesture = desk->hand.gesture;

  if (ed_hand_is_pressed (&desk->hand) && gesture->tool->drags_area
      && !pf_grid_is_empty (&gesture->marks)) {
    const PfRect area = pf_grid_bounds (&gesture->marks);
    return g_strdup_printf ("%d, %d · %d × %d", cell.x, cell.y, area.width, area.height);
  }
  if (tile.tileset != NULL)
    /* Translators: a column, a row, and the number of the tile there. */
    return g_strdup_printf (_ ("%d, %d · tile %d"), cell.x, cell.y, tile.id);
  return g_strdup_printf ("%d, %d", cell.x, cell.y);
}

static char *
describe_tool (const EdDesk *desk)
{
  const EdState *state = ed_desk_state (desk);
  const EdHand *hand = &desk->hand;

  if (desk->playing) {
    g_autofree char *keys = pf_hints_describe (desk->ghost.timeline->run->stage->game);

    return g_strdup_printf (_ ("%s · Esc returns to editing"), keys);
  }
  if (hand->gesture != NULL && hand->gesture->refusal != NULL)
    return g_strdup (hand->gesture->refusal);
  if (hand->tool->paints && !pf_grid_is_empty (&state->cells))
    return g_strdup (_ ("Painting stays inside the selection · Esc lets go of it"));
  return g_strdup (_ (hand->tool->hint));
}

static void
cancel_save (EdStatusBar *self)
{
  g_cancellable_cancel (self->desk->slow_save);
}

static void
show_save (EdStatusBar *self)
{
  if (self->desk->slow_save == NULL && self->save != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->save));
  if (self->desk->slow_save == NULL)
    return;
  if (self->save == NULL) {
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ED_UI ("save-progress"));

    self->save = ED_PART (builder, "box");
    self->save_bar = ED_PART (builder, "bar");
    gtk_box_insert_child_after (GTK_BOX (self), self->save, GTK_WIDGET (self->hint));
    g_signal_connect_swapped (ED_PART (builder, "cancel"), "clicked", G_CALLBACK (cancel_save),
                              self);
  }
  gtk_progress_bar_set_fraction (self->save_bar, self->desk->save_progress);
}

static void
update (EdStatusBar *self)
{
  const double percent = self->desk->camera.zoom * 100;
  g_autofree char *cell = describe_cell (self->desk);
  g_autofree char *hint = describe_tool (self->desk);
  g_autofree char *zoom = g_strdup_printf (_ ("%.*f%%"), percent < 10, percent);

  gtk_inscription_set_text (self->cell, cell);
  gtk_inscription_set_text (self->hint, hint);
  if (g_strcmp0 (zoom, gtk_menu_button_get_label (self->zoom)) != 0)
    gtk_menu_button_set_label (self->zoom, zoom);
  show_save (self);
}

static void
ed_status_bar_class_init (EdStatusBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("status-bar"));
  gtk_widget_class_bind_template_child (widget_class, EdStatusBar, cell);
  gtk_widget_class_bind_template_child (widget_class, EdStatusBar, hint);
  gtk_widget_class_bind_template_child (widget_class, EdStatusBar, zoom);
}

static void
ed_status_bar_init (EdStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ed_menu_button_offer (self->zoom, "zoom-in zoom-out | zoom-actual zoom-fit");
}

GtkWidget *
ed_status_bar_new (EdDesk *desk)
{
  EdStatusBar *self = g_object_new (ED_TYPE_STATUS_BAR, NULL);

  self->desk = desk;
  ed_desk_observe (desk, self, G_CALLBACK (update));
  g_signal_connect_object (desk, "moved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
