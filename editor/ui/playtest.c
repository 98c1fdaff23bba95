#include "ui/playtest.h"

#include "games/games.h"
#include "tools/set-up.h"
#include "ui/setting-up.h"
#include "ui/staging.h"
#include "ui/timeline-bar.h"
#include "view/game-view.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_SLOWNESS = 4,
  BAR_PERIOD = G_USEC_PER_SEC / 10, /* while the game runs, it needs the time more than the bar */
};

struct _EdPlaytest {
  GtkBox parent;
  EdDesk *desk;
  GtkStack *views;
  GtkWidget *editor, *canvas;

  /* NULL until the level is first played. */
  PfGameView *game;
  EdTimelineBar *bar;

  int slowness;
  bool running, in_game, has_next;
  int64_t bar_time;
};

G_DEFINE_FINAL_TYPE (EdPlaytest, ed_playtest, GTK_TYPE_BOX)

bool
ed_playtest_focus (EdPlaytest *self)
{
  GtkWidget *shown = self->desk->playing ? GTK_WIDGET (self->game) : self->canvas;
  const bool had_focus = gtk_widget_is_focus (shown);

  gtk_widget_grab_focus (shown);
  return had_focus;
}

/* Call when the recording has stopped growing. */
static void
keep_run (EdDesk *desk)
{
  const PfTimeline *timeline = desk->ghost.timeline;
  const guint marks = timeline->trail->marks->len;
  EdLastRun *run = &desk->last_run;

  g_clear_pointer (&run->replay, pf_replay_free);
  run->replay = pf_timeline_replay (timeline);
  run->won = marks > 0 && pf_trail_mark (timeline->trail, marks - 1)->kind == PF_MARK_WIN;
  pf_set (&run->level, timeline->run->stage->level);
  ed_ghost_refresh (&desk->ghost);
}

static void
update_bar (EdPlaytest *self)
{
  self->bar_time = g_get_monotonic_time ();
  ed_timeline_bar_update (self->bar, self->running, self->slowness);
}

/* A level that is played as it opens has had no canvas yet. That will be where the game is. */
static void
open_camera (EdPlaytest *self)
{
  GtkWidget *game = GTK_WIDGET (self->game);

  if (self->desk->camera.width > 0 || gtk_widget_get_width (game) == 0)
    return;
  ed_desk_set_view_size (self->desk, gtk_widget_get_width (game), gtk_widget_get_height (game));
  ed_desk_moved (self->desk);
}

static void
on_game_moved (EdPlaytest *self)
{
  const bool was_running = self->running;

  open_camera (self);
  self->running = pf_game_view_is_running (self->game);
  if (!self->running || !was_running || g_get_monotonic_time () - self->bar_time >= BAR_PERIOD)
    update_bar (self);
  if (was_running && !self->running) {
    keep_run (self->desk);
    ed_desk_announce (self->desk);
  }
}

static void
look_at_player (EdDesk *desk)
{
  const PfRun *run = desk->ghost.timeline->run;
  const PfPoint player = pf_box_centre (pf_state_sight (run->stage, run->state).box);
  const PfBox view = ed_camera_box (&desk->camera);
  const PfPoint reach = { view.width / 3, view.height / 3 };
  PfPoint *centre = &desk->camera.centre;

  /* The view moves only if it must, and then no further than shows what is around. */
  if (!pf_box_contains (view, player))
    *centre = (PfPoint){ CLAMP (centre->x, player.x - reach.x, player.x + reach.x),
                         CLAMP (centre->y, player.y - reach.y, player.y + reach.y) };
  ed_desk_moved (desk);
}

static void
show_tick (EdPlaytest *self)
{
  if (self->desk->playing) {
    pf_game_view_set_paused (self->game, true);
  } else {
    look_at_player (self->desk);
    update_bar (self);
  }
}

static void
seek (EdPlaytest *self, int tick)
{
  pf_timeline_seek (self->desk->ghost.timeline, tick);
  show_tick (self);
}

static void
on_next (GtkWidget *self, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
  g_signal_emit_by_name (self, "next");
}

static void
fill_menu (EdPlaytest *self, PfMenu *menu)
{
  const PfTimeline *timeline = self->desk->ghost.timeline;
  const PfRun *run = timeline->run;
  const bool won = run->state->status == PF_WON;
  g_autofree char *result =
      g_strdup_printf (_ ("Score %lld in %.1f seconds"), (long long)run->state->score,
                       (double)run->state->tick / run->stage->tick_rate);

  pf_menu_begin (menu, NULL, won ? _ ("You Won!") : _ ("Game Over"), result);
  if (won && self->has_next)
    pf_menu_add_choice (menu, _ ("Next Level"), "playtest.next");
  pf_menu_add_choice (menu, _ ("Play Again"), "game.restart");
  /* Play from the pointer has a level of its own, and proves nothing of this one. */
  if (won && !timeline->watching && run->stage->level == ed_desk_state (self->desk)->level)
    pf_menu_add_choice (menu, _ ("Store This Win"), "win.store-mine");
}

static void
build (EdPlaytest *self)
{
  self->game = PF_GAME_VIEW (pf_game_view_new ());
  self->bar = ed_timeline_bar_new (self->desk);
  gtk_stack_add_child (self->views, GTK_WIDGET (self->game));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->bar));
  g_signal_connect_object (self->game, "moved", G_CALLBACK (on_game_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "fill-menu", G_CALLBACK (fill_menu), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->bar, "seek", G_CALLBACK (seek), self, G_CONNECT_SWAPPED);
}

static void
show (EdPlaytest *self, bool playing, bool halted)
{
  EdDesk *desk = self->desk;

  if (self->game == NULL)
    build (self);
  pf_game_view_stop (self->game);
  desk->playing = playing;
  desk->ghost.halted = halted;
  /* Hiding a widget that has the focus makes GTK move that on later, which would pause the game. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  if (playing) {
    pf_game_view_play_timeline (self->game, desk->ghost.timeline, desk->painter);
    pf_game_view_set_slowness (self->game, self->slowness);
  }
  gtk_stack_set_visible_child (self->views, playing ? GTK_WIDGET (self->game) : self->editor);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), playing || halted);
  ed_playtest_focus (self);
  ed_desk_changed (desk);
}

void
ed_playtest_stop (EdPlaytest *self)
{
  show (self, false, false);
}

static void
start (GtkWidget *widget, EdStaging *staging)
{
  EdPlaytest *self = ED_PLAYTEST (widget);
  EdDesk *desk = self->desk;

  /* The game must let go of the timeline that is about to be replaced. */
  if (desk->playing)
    ed_playtest_stop (self);
  ed_ghost_clear (&desk->ghost);
  desk->ghost = staging->ghost;
  staging->ghost = (EdGhost){ 0 };
  self->slowness = 1;
  self->in_game = staging->in_game;
  self->has_next = staging->has_next;
  show (self, true, false);
  if (self->has_next && desk->ghost.timeline->run->stage->game->endless)
    ed_desk_say (desk, _ ("This level has no end. Alt+Page Down goes on to the next."));
}

static void
watch (EdPlaytest *self, const PfLevel *level, const PfReplay *replay)
{
  ed_staging_run (
      GTK_WIDGET (self),
      &(EdStaging){ level, replay, level == ed_desk_state (self->desk)->level, .then = start });
}

static void
play (EdPlaytest *self, EdStaging staging)
{
  staging.level = ed_desk_state (self->desk)->level;
  staging.own = true;
  staging.then = start;

  const PfProperty *named = pf_properties_find (staging.level->properties, "game");
  if (named == NULL
      || (named->type == PF_PROPERTY_STRING && pf_text_or_empty (named->text)[0] == '\0'))
    ed_offer_set_up (GTK_WIDGET (self), self->desk);
  else
    ed_staging_run (GTK_WIDGET (self), &staging);
}

void
ed_playtest_play (EdPlaytest *self, const PfPoint *place)
{
  play (self, (EdStaging){ .ghost = { .placed = place != NULL,
                                      .place = place != NULL ? *place : (PfPoint){ 0 } } });
}

void
ed_playtest_play_in_game (EdPlaytest *self, bool has_next)
{
  play (self, (EdStaging){ .in_game = true, .has_next = has_next });
}

bool
ed_playtest_is_in_game (EdPlaytest *self)
{
  return self->in_game && self->desk->playing;
}

void
ed_playtest_halt (EdPlaytest *self)
{
  show (self, false, true);
  look_at_player (self->desk);
}

static void
resume (GtkWidget *widget, EdStaging *staging)
{
  EdPlaytest *self = ED_PLAYTEST (widget);

  ed_ghost_carry (&self->desk->ghost, staging->level, g_steal_pointer (&staging->stage));
  show (self, true, false);
}

void
ed_playtest_resume (EdPlaytest *self)
{
  const EdGhost *ghost = &self->desk->ghost;
  const PfLevel *level = ed_desk_state (self->desk)->level;

  if (level == ghost->level)
    show (self, true, false);
  else
    ed_staging_run (GTK_WIDGET (self),
                    &(EdStaging){ level, .resumes = true,
                                  .ghost = { .placed = ghost->placed, .place = ghost->place },
                                  .then = resume });
}

void
ed_playtest_toggle_pause (EdPlaytest *self)
{
  if (!self->desk->playing) {
    ed_playtest_resume (self);
    return;
  }

  const bool pauses = self->running;
  ed_playtest_focus (self);
  pf_game_view_set_paused (self->game, pauses);
}

void
ed_playtest_step (EdPlaytest *self, int ticks)
{
  PfTimeline *timeline = self->desk->ghost.timeline;
  const int tick = pf_timeline_tick (timeline);

  if (ticks != 1 || tick < pf_timeline_length (timeline)) {
    seek (self, tick + ticks);
    return;
  }
  timeline->watching = false;
  pf_timeline_step (timeline, pf_timeline_last_input (timeline));
  keep_run (self->desk);
  show_tick (self);
  ed_desk_announce (self->desk);
}

void
ed_playtest_slow (EdPlaytest *self)
{
  self->slowness = self->slowness < MOST_SLOWNESS ? 2 * self->slowness : 1;
  pf_game_view_set_slowness (self->game, self->slowness);
  update_bar (self);
}

static void
follow_edit (EdPlaytest *self)
{
  EdDesk *desk = self->desk;
  const PfLevel *level = ed_desk_state (desk)->level;

  if (desk->hand.tool == &ed_tool_set_up && pf_game_of (level) != NULL) {
    /* Setting up has given the level its game, and now that starts. */
    ed_hand_choose (&desk->hand, &ed_tool_brush);
    ed_playtest_play (self, NULL);
    ed_desk_changed (desk);
  } else if (desk->ghost.halted && !ed_ghost_fits (&desk->ghost, level)) {
    ed_playtest_stop (self);
  } else if (desk->ghost.halted && level != desk->ghost.level && !ed_level_is_large (level)) {
    /* A large level waits until play resumes, and so does the complaint about an unplayable one. */
    PfStage *stage = ed_ghost_prepare (&desk->ghost, level, NULL);

    if (stage != NULL)
      ed_ghost_carry (&desk->ghost, level, stage);
  }
}

/* Otherwise a message that is showing would take the key on its way to the window. */
static gboolean
on_escape (GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, G_GNUC_UNUSED void *data)
{
  const EdDesk *desk = ED_PLAYTEST (widget)->desk;

  return (desk->playing || desk->ghost.halted || ed_hand_is_pressed (&desk->hand))
         && gtk_widget_activate_action (widget, "win.escape", NULL);
}

static void
ed_playtest_dispose (GObject *object)
{
  EdPlaytest *self = ED_PLAYTEST (object);

  /* The game view can outlive the bar, and the desk whose timeline it has borrowed. */
  if (self->game != NULL) {
    g_signal_handlers_disconnect_by_data (self->game, self);
    pf_game_view_stop (g_steal_pointer (&self->game));
  }
  G_OBJECT_CLASS (ed_playtest_parent_class)->dispose (object);
}

static void
ed_playtest_finalize (GObject *object)
{
  g_object_unref (ED_PLAYTEST (object)->desk);
  G_OBJECT_CLASS (ed_playtest_parent_class)->finalize (object);
}

static void
ed_playtest_class_init (EdPlaytestClass *class)
{
  G_OBJECT_CLASS (class)->dispose = ed_playtest_dispose;
  G_OBJECT_CLASS (class)->finalize = ed_playtest_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "playtest.next", NULL, on_next);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (class), GDK_KEY_Escape, 0, on_escape, NULL);
  g_signal_new ("next", ED_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ed_playtest_init (EdPlaytest *self)
{
  self->views = GTK_STACK (gtk_stack_new ());
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->views));
}

EdPlaytest *
ed_playtest_new (EdDesk *desk, GtkWidget *editor, GtkWidget *canvas)
{
  EdPlaytest *self = g_object_new (ED_TYPE_PLAYTEST, NULL);

  self->desk = g_object_ref (desk);
  self->editor = editor;
  self->canvas = canvas;
  gtk_stack_add_child (self->views, editor);
  g_signal_connect_object (desk, "changed", G_CALLBACK (follow_edit), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (desk, "watch", G_CALLBACK (watch), self, G_CONNECT_SWAPPED);
  return self;
}
