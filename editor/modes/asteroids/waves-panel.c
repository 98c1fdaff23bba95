/* What to place, and the list of waves. */

#include "modes/asteroids/launch.h"
#include "modes/asteroids/mode.h"
#include "modes/asteroids/waves.h"
#include "ui/editing.h"
#include "ui/pixels.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_WAVES_PANEL (ed_waves_panel_get_type ())
G_DECLARE_FINAL_TYPE (EdWavesPanel, ed_waves_panel, ED, WAVES_PANEL, AdwBin)

struct _EdWavesPanel {
  AdwBin parent;
  EdDesk *desk;
  bool updating;
  GtkToggleButton *buttons[ED_PIECE_COUNT];

  GtkBox *pieces;
  GtkListBox *list;
  GtkButton *assign;
};

G_DEFINE_FINAL_TYPE (EdWavesPanel, ed_waves_panel, ADW_TYPE_BIN)

enum {
  SWATCH = 36,
};

typedef struct {
  PfPainter *painter;
  PfHullType hull;
} ShownPiece;

static void
draw_piece (PfImage *target, void *data)
{
  const ShownPiece *shown = data;
  const PfArt *art = &pf_hull_art[shown->hull];
  const PfCanvas canvas = { shown->painter, target, { .scale = target->width } };
  const double width = shown->hull <= PF_HULL_SMALL ? 1 - 0.26 * (int)shown->hull : 1;
  const double height = width * art->height / art->width;

  pf_canvas_draw_art (
      &canvas, art, (PfPose){ { (1 - width) / 2, (1 - height) / 2, width, height }, 0, false, 1 });
}

static char *
describe (EdWaveTally tally)
{
  g_autofree char *rocks = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d rock", "%d rocks", tally.rocks), tally.rocks);
  g_autofree char *saucers = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d saucer", "%d saucers", tally.saucers), tally.saucers);

  if (tally.rocks > 0 && tally.saucers > 0)
    return g_strjoin (" · ", rocks, saucers, NULL);
  return g_strdup (tally.rocks > 0 ? rocks : tally.saucers > 0 ? saucers : _ ("Empty"));
}

/* The list ends in an empty wave, which is how one is added. */
static void
list_waves (EdWavesPanel *self, int chosen)
{
  EdWaveTally tallies[PF_MAX_WAVES + 1];
  const int last = ed_waves_tally (ed_desk_state (self->desk)->level, tallies);
  const int count = CLAMP (last + 1, chosen, PF_MAX_WAVES);

  ed_list_box_truncate (self->list, count);
  for (int wave = 1; wave <= count; wave++) {
    g_autofree char *name = g_strdup_printf (_ ("Wave %d"), wave);
    g_autofree char *contents = describe (tallies[wave]);
    GtkListBoxRow *row = ed_list_box_set_row (self->list, wave - 1, name, contents);

    if (wave == chosen)
      gtk_list_box_select_row (self->list, row);
  }
}

static void
update (EdWavesPanel *self)
{
  if (self->desk->mode != &ed_mode_asteroids)
    return;

  const EdWaves *waves = self->desk->hand.kit.mode_memory;
  g_autofree char *label = g_strdup_printf (_ ("Move Selection to Wave %d"), waves->wave);

  self->updating = true;
  list_waves (self, waves->wave);
  for (int i = 0; i < ED_PIECE_COUNT; i++)
    gtk_toggle_button_set_active (self->buttons[i], self->desk->hand.tool == &ed_tool_launch
                                                        && waves->piece == &ed_pieces[i]);
  gtk_button_set_label (self->assign, label);
  ed_set_accessible_name (GTK_WIDGET (self->assign), label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->assign),
                            ed_waves_can_assign (ed_desk_state (self->desk), waves->wave));
  self->updating = false;
}

static void
on_piece_clicked (EdWavesPanel *self, GtkToggleButton *button)
{
  EdWaves *waves = self->desk->hand.kit.mode_memory;

  for (int i = 0; i < ED_PIECE_COUNT; i++)
    if (self->buttons[i] == button)
      waves->piece = &ed_pieces[i];
  ed_desk_choose_tool (self->desk, &ed_tool_launch);
}

static void
on_wave_chosen (EdWavesPanel *self, GtkListBoxRow *row)
{
  if (self->updating || row == NULL)
    return;

  EdWaves *waves = self->desk->hand.kit.mode_memory;
  waves->wave = gtk_list_box_row_get_index (row) + 1;
  ed_desk_changed (self->desk);
}

static void
on_assign (EdWavesPanel *self)
{
  const EdWaves *waves = self->desk->hand.kit.mode_memory;
  g_autofree char *label = g_strdup_printf (_ ("Move to Wave %d"), waves->wave);

  ed_edit_run (self, self->desk,
               &(EdEdit){ label, .apply_argument = ed_waves_assign, .argument = waves->wave });
}

static void
ed_waves_panel_class_init (EdWavesPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("waves-panel"));
  gtk_widget_class_bind_template_child (widget_class, EdWavesPanel, pieces);
  gtk_widget_class_bind_template_child (widget_class, EdWavesPanel, list);
  gtk_widget_class_bind_template_child (widget_class, EdWavesPanel, assign);
  gtk_widget_class_bind_template_callback (widget_class, on_wave_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_assign);
}

static void
ed_waves_panel_init (EdWavesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ed_waves_panel_new (EdDesk *desk)
{
  EdWavesPanel *self = g_object_new (ED_TYPE_WAVES_PANEL, NULL);

  self->desk = desk;
  for (int i = 0; i < ED_PIECE_COUNT; i++) {
    const ShownPiece shown = { desk->painter, ed_pieces[i].hull };
    GtkWidget *swatch =
        ed_swatch_new (SWATCH, SWATCH, draw_piece, g_memdup2 (&shown, sizeof shown), g_free);

    self->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", swatch, "css-classes",
                                     (const char *[]){ "flat", "image-button", NULL }, NULL);
    ed_name_widget (self->buttons[i], _ (ed_pieces[i].label));
    g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_piece_clicked), self);
    gtk_box_append (self->pieces, GTK_WIDGET (self->buttons[i]));
  }
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
