#include "ui/page.h"

#include "games/games.h"
#include "ui/asset-bar.h"
#include "ui/canvas.h"
#include "ui/dialogs.h"
#include "ui/minimap.h"
#include "ui/options-bar.h"
#include "ui/status-bar.h"
#include "ui/widgets.h"
#include "view/game-view.h"

#include <glib/gi18n-lib.h>

struct _EdPage {
  AdwBin parent;
  EdDesk *desk;

  /* NULL until the tab is first shown: an import may open hundreds. */
  GtkWidget *canvas;
  EdSidebar *sidebar;
  GtkStack *views;
  PfGameView *game;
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
  g_autofree char *escaped = g_markup_escape_text (message, -1);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, adw_toast_new (escaped));
  adw_toast_set_timeout (self->toast, 3);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

/* Setting up ends with the click that gives the level its game, and then the game starts. */
static void
follow_set_up (EdPage *self)
{
  EdDesk *desk = self->desk;

  if (desk->hand.tool == &ed_tool_set_up && pf_game_of (ed_desk_state (desk)->level) != NULL) {
    ed_hand_choose (&desk->hand, &ed_tool_brush);
    ed_page_play (self, NULL);
    ed_desk_changed (desk);
  }
}

static void
follow_game (EdPage *self)
{
  const EdMode *mode = ed_mode_of (ed_desk_state (self->desk)->level);

  ed_desk_set_mode (self->desk, mode);
  if (self->canvas == NULL || mode == self->mode)
    return;
  self->mode = mode;
  adw_bin_set_child (self->strip,
                     mode != NULL && mode->strip_new != NULL ? mode->strip_new (self->desk) : NULL);
  ed_name_controls (self->strip);
  gtk_widget_set_visible (GTK_WIDGET (self->game_tool), mode != NULL && mode->tool != NULL);
  if (mode != NULL && mode->tool != NULL) {
    g_autofree char *tooltip = g_strdup_printf ("%s (G)", _ (mode->tool->label));

    gtk_button_set_icon_name (self->game_tool, mode->tool_icon);
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->game_tool), tooltip);
    ed_set_accessible_name (GTK_WIDGET (self->game_tool), _ (mode->tool->label));
  }
}

static void
build (EdPage *self)
{
  if (self->canvas != NULL)
    return;

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ED_UI ("page"));
  GtkOverlay *overlay = ED_PART (builder, "overlay");
  GtkBox *middle = ED_PART (builder, "middle");

  self->canvas = ed_canvas_new (self->desk);
  self->sidebar = ed_sidebar_new (self->desk);
  self->views = ED_PART (builder, "views");
  self->toasts = ED_PART (builder, "toasts");
  self->game_tool = ED_PART (builder, "game_tool");
  self->strip = ED_PART (builder, "strip");
  gtk_overlay_set_child (overlay, self->canvas);
  gtk_overlay_add_overlay (overlay, ed_minimap_new (self->desk));
  gtk_overlay_add_overlay (overlay, ed_asset_bar_new (self->desk));
  gtk_box_prepend (middle, ed_options_bar_new (self->desk));
  gtk_box_append (middle, ed_status_bar_new (self->desk));
  gtk_paned_set_end_child (ED_PART (builder, "paned"), GTK_WIDGET (self->sidebar));
  adw_bin_set_child (ADW_BIN (self), ED_PART (builder, "content"));
  ed_name_controls (self);
  follow_game (self);
  g_signal_connect_object (self->desk, "message", G_CALLBACK (show_message), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->desk, "changed", G_CALLBACK (follow_set_up), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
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

bool
ed_page_focus_canvas (EdPage *self)
{
  build (self);

  GtkWidget *shown = self->desk->playing ? GTK_WIDGET (self->game) : self->canvas;
  const bool had_focus = gtk_widget_is_focus (shown);
  gtk_widget_grab_focus (shown);
  return had_focus;
}

void
ed_page_settle (EdPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  ed_desk_release (self->desk);
}

static const PfGame *
game_for_orientation (PfOrientation orientation)
{
  const PfGame *const *game = pf_games ();

  while (*game != NULL && (*game)->orientation != orientation)
    game++;
  return *game;
}

static void
tell_grids (EdPage *self, PfOrientation orientation)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (
      text,
      _ ("No game is played on a map that is %s. It can still be edited, saved and rendered."),
      pf_orientation_name (orientation));
  g_string_append_c (text, '\n');
  for (const PfGame *const *game = pf_games (); *game != NULL; game++) {
    g_string_append_c (text, '\n');
    /* Translators: a game, and a kind of grid such as "hexagonal". */
    g_string_append_printf (text, _ ("%s needs a map that is %s."), _ ((*game)->label),
                            pf_orientation_name ((*game)->orientation));
  }
  ed_tell (self, _ ("This Map Cannot Be Played"), text->str);
}

static void
set_up_and_play (EdPage *self)
{
  EdState *state = ed_desk_begin (self->desk);

  ed_set_up_name_game (state, self->desk->hand.kit.game);
  ed_desk_commit (self->desk, state, _ (ed_tool_set_up.label), NULL);
  ed_page_play (self, NULL);
}

/* A game with no player has nothing to place, so one question sets it up. */
static void
ask_to_set_up (EdPage *self, const PfGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PfStage) stage = pf_stage_new (game, ed_desk_state (self->desk)->level, &error);

  if (stage == NULL) {
    g_autofree char *heading =
        g_strdup_printf (_ ("This Map Cannot Be Played as %s"), _ (game->label));

    ed_tell (self, heading, error->message);
    return;
  }

  g_autofree char *heading = g_strdup_printf (_ ("Play This Map as %s?"), _ (game->label));
  AdwMessageDialog *dialog = ed_message_new (
      self, heading, _ ("The map gets a property that names the game. Its tiles stay as they are."),
      _ ("_Cancel"));
  ed_message_offer (dialog, "play", _ ("_Set Up and Play"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, "response::play", G_CALLBACK (set_up_and_play), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
offer_set_up (EdPage *self)
{
  EdDesk *desk = self->desk;
  const EdState *state = ed_desk_state (desk);

  desk->hand.kit.game = game_for_orientation (state->level->orientation);
  desk->hand.kit.solid_layer = ed_set_up_guess_solid (state);
  if (desk->hand.kit.game == NULL)
    tell_grids (self, state->level->orientation);
  else if (pf_game_kind (desk->hand.kit.game, "player") == NULL)
    ask_to_set_up (self, desk->hand.kit.game);
  else
    ed_desk_choose_tool (desk, &ed_tool_set_up);
}

static void
show_game (EdPage *self, bool playing)
{
  self->desk->playing = playing;
  /* Hiding a widget that has the focus makes GTK move that on later, which would pause the game. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_stack_set_visible_child_name (self->views, playing ? "game" : "canvas");
  gtk_widget_set_sensitive (GTK_WIDGET (self->sidebar), !playing);
  gtk_widget_set_visible (GTK_WIDGET (self->strip), !playing);
  ed_page_focus_canvas (self);
  ed_desk_changed (self->desk);
}

void
ed_page_play (EdPage *self, const PfPoint *place)
{
  pf_auto const PfLevel *level = pf_ref (ed_desk_state (self->desk)->level);
  const PfGame *game = pf_game_of (level);
  const PfProperty *named = pf_properties_find (level->properties, "game");
  g_autoptr (GError) error = NULL;

  if (named == NULL
      || (named->type == PF_PROPERTY_STRING && pf_text_or_empty (named->text)[0] == '\0')) {
    offer_set_up (self);
    return;
  }
  if (self->game == NULL) {
    self->game = PF_GAME_VIEW (pf_game_view_new ());
    gtk_stack_add_named (self->views, GTK_WIDGET (self->game), "game");
  }
  if (place != NULL && game != NULL && game->start_at != NULL)
    game->start_at (pf_edit (&level), *place);
  if (pf_game_view_play (self->game, level, NULL, &error))
    show_game (self, true);
  else
    ed_tell (self, _ ("This Level Cannot Be Played Yet"), error->message);
}

void
ed_page_stop (EdPage *self)
{
  pf_game_view_stop (self->game);
  show_game (self, false);
}
