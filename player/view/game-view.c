#include "view/game-view-private.h"

#include "view-resources.h"
#include "view/speaker.h"

enum {
  FAST_FORWARD = 4,
  LONGEST_WORK = G_USEC_PER_SEC / 10, /* on a frame's ticks; a game that needs more runs slow */
};

G_DEFINE_FINAL_TYPE (PfGameView, pf_game_view, GTK_TYPE_WIDGET)

static bool
has_new_best (const PfGameView *self)
{
  const PfSession *session = &self->session;

  return session->run != NULL && !session->watching && session->stage->game->endless
         && session->run->state->score > self->best;
}

static void
announce_finish (PfGameView *self)
{
  if (self->session.replay != NULL && !self->session.watching)
    g_signal_emit_by_name (self, "finished");
}

/* Particles still fly once a game has ended. */
static bool
is_moving (PfGameView *self)
{
  const PfRun *run = self->session.run;

  if (run != NULL && run->state->status != PF_PLAYING)
    return pf_particles_any (run->particles);
  return pf_game_view_is_running (self);
}

static void
step (PfGameView *self, PfGamepadReading gamepad)
{
  PfSession *session = &self->session;
  const unsigned keys = pf_keys_take (&self->keys);
  const PfInput input = pf_steering_take (&self->steering, session->stage, keys, gamepad);
  const bool hurries =
      session->watching && ((keys | gamepad.buttons) & PF_BUTTON_RIGHT || gamepad.stick.x > 0);

  for (int left = hurries ? FAST_FORWARD : 1; left > 0 && is_moving (self); left--) {
    self->paused |= !pf_session_step (session, input);
    if (!self->paused)
      pf_speaker_hear (session->run);
  }
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED void *data)
{
  PfGameView *self = PF_GAME_VIEW (widget);
  const PfSession *session = &self->session;
  const int64_t now = gdk_frame_clock_get_frame_time (clock);
  const int64_t began = g_get_monotonic_time ();
  const bool was_over = pf_session_is_over (session);
  const PfGamepadReading gamepad = pf_gamepad_read (pf_gamepad_get ());

  if (!was_over)
    pf_gamepad_set_wanted (pf_gamepad_get (), self, true);
  for (int due = pf_pace_advance (&self->pace, now / self->slowness, session->stage->tick_rate);
       due > 0; due--) {
    step (self, gamepad);
    if (g_get_monotonic_time () - began > LONGEST_WORK)
      break;
  }
  self->meter.work += g_get_monotonic_time () - began;

  const bool ended = pf_session_is_over (session) && !was_over;
  if (ended)
    announce_finish (self);
  pf_game_overlay_advance (self, pf_meter_count_frame (&self->meter, now));
  if (ended || !is_moving (self))
    pf_game_view_refresh (self);
  else
    g_signal_emit_by_name (self, "moved");
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

void
pf_game_view_refresh (PfGameView *self)
{
  pf_game_overlay_refresh (self);
  if (self->session.run == NULL || self->paused)
    pf_speaker_hush ();
  if (is_moving (self) && self->ticker == 0) {
    self->pace.last_frame = self->meter.since = 0;
    self->ticker = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
  } else if (!is_moving (self) && self->ticker != 0) {
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->ticker);
    self->ticker = 0;
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "moved");
}

static void
pf_game_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PfGameView *self = PF_GAME_VIEW (widget);
  const PfSession *session = &self->session;
  const int density = gtk_widget_get_scale_factor (widget);

  if (session->run == NULL
      || MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget)) < 1)
    return;

  const int64_t began = g_get_monotonic_time ();
  const PfScreen screen = pf_stage_fit (session->stage, gtk_widget_get_width (widget) * density,
                                        gtk_widget_get_height (widget) * density);
  pf_run_draw (session->run, session->painter,
               pf_film_advance (&self->film, screen.width, screen.height), screen.scale,
               self->paused && session->timeline != NULL ? 1 : pf_pace_blend (&self->pace),
               self->shows_chunks);
  self->meter.work += g_get_monotonic_time () - began;
  pf_film_show (&self->film, widget, snapshot);
  GTK_WIDGET_CLASS (pf_game_view_parent_class)->snapshot (widget, snapshot);
}

/* Called before a run is replaced or dropped. */
static void
leave_run (PfGameView *self)
{
  if (!pf_session_is_over (&self->session))
    announce_finish (self);
  if (has_new_best (self))
    self->best = self->session.run->state->score;
}

static void
start (PfGameView *self, const PfReplay *replay)
{
  leave_run (self);
  self->hinted &= self->session.watching == (replay != NULL);
  if (replay != NULL)
    pf_session_watch (&self->session, replay);
  else
    pf_session_play (&self->session);
  self->keys.tapped = 0;
  self->steering = (PfSteering){ 0 };
  self->pace = (PfPace){ 0 };
  pf_game_view_set_paused (self, false);
}

static void
activate (GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
  PfGameView *self = PF_GAME_VIEW (widget);
  const bool watches = g_str_equal (name, "game.restart") ? self->session.watching
                                                          : g_str_equal (name, "game.watch");

  if (g_str_equal (name, "game.resume"))
    pf_game_view_set_paused (self, false);
  else if (self->session.run != NULL)
    start (self, watches ? self->session.replay : NULL);
}

static gboolean
pf_game_view_grab_focus (GtkWidget *widget)
{
  PfGameView *self = PF_GAME_VIEW (widget);

  return (self->menu_kind != PF_NO_MENU && gtk_widget_grab_focus (GTK_WIDGET (self->menu)))
         || GTK_WIDGET_CLASS (pf_game_view_parent_class)->grab_focus (widget);
}

static void
pf_game_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pf_game_view_parent_class)->root (widget);
  pf_game_input_set_rooted (PF_GAME_VIEW (widget), true);
}

static void
pf_game_view_unroot (GtkWidget *widget)
{
  pf_game_input_set_rooted (PF_GAME_VIEW (widget), false);
  GTK_WIDGET_CLASS (pf_game_view_parent_class)->unroot (widget);
}

static void
drop_game (PfGameView *self)
{
  leave_run (self);
  self->best = 0;
  self->hinted = false;
  pf_session_clear (&self->session);
  pf_film_clear (&self->film);
  pf_gamepad_set_wanted (pf_gamepad_get (), self, false);
}

static void
pf_game_view_dispose (GObject *object)
{
  PfGameView *self = PF_GAME_VIEW (object);

  drop_game (self);
  self->menu_kind = PF_NO_MENU;
  g_clear_pointer ((GtkWidget **)&self->menu, gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (object), PF_TYPE_GAME_VIEW);
  G_OBJECT_CLASS (pf_game_view_parent_class)->dispose (object);
}

static void
pf_game_view_class_init (PfGameViewClass *class)
{
  static const char *const ACTIONS[] = { "game.resume", "game.restart", "game.play", "game.watch" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = pf_game_view_dispose;
  widget_class->snapshot = pf_game_view_snapshot;
  widget_class->grab_focus = pf_game_view_grab_focus;
  widget_class->root = pf_game_view_root;
  widget_class->unroot = pf_game_view_unroot;
  g_signal_new ("moved", PF_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("finished", PF_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("fill-menu", PF_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, GTK_TYPE_WIDGET);
  for (size_t i = 0; i < G_N_ELEMENTS (ACTIONS); i++)
    gtk_widget_class_install_action (widget_class, ACTIONS[i], NULL, activate);

  /* Naming the resources is what brings them out of the static library. */
  pf_view_get_resource ();
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, "/org/playfield/view/game-view.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  gtk_widget_class_set_css_name (widget_class, "gameview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/playfield/view/game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PfGameView, overlay);
  gtk_widget_class_bind_template_child (widget_class, PfGameView, figures);
  gtk_widget_class_bind_template_child (widget_class, PfGameView, record);
  gtk_widget_class_bind_template_child (widget_class, PfGameView, volume);
  gtk_widget_class_bind_template_child (widget_class, PfGameView, hints);
  gtk_widget_class_bind_template_child (widget_class, PfGameView, badge);
  gtk_widget_class_bind_template_child (widget_class, PfGameView, progress);
}

static void
pf_game_view_init (PfGameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pf_game_input_init (self);
  self->slowness = 1;
  pf_game_view_refresh (self);
}

GtkWidget *
pf_game_view_new (void)
{
  return g_object_new (PF_TYPE_GAME_VIEW, NULL);
}

void
pf_game_view_play (PfGameView *self, PfStage *stage, PfPainter *painter, const PfReplay *replay,
                   int64_t best)
{
  drop_game (self);
  pf_session_open (&self->session, stage, painter);
  self->best = stage->game->endless ? best : 0;
  start (self, replay);
}

void
pf_game_view_play_timeline (PfGameView *self, PfTimeline *timeline, PfPainter *painter)
{
  drop_game (self);
  pf_session_borrow (&self->session, timeline, painter);
  self->steering = (PfSteering){ .aim = pf_timeline_last_input (timeline).aim };
  self->pace = (PfPace){ 0 };
  pf_game_view_set_paused (self, false);
}

const PfSession *
pf_game_view_session (PfGameView *self)
{
  return &self->session;
}

void
pf_game_view_set_paused (PfGameView *self, bool paused)
{
  self->paused = paused;
  pf_game_view_refresh (self);
}

bool
pf_game_view_is_running (PfGameView *self)
{
  return self->session.run != NULL && !self->paused && !pf_session_is_over (&self->session);
}

void
pf_game_view_set_slowness (PfGameView *self, int slowness)
{
  self->slowness = slowness;
  self->pace.last_frame = 0;
}

void
pf_game_view_stop (PfGameView *self)
{
  drop_game (self);
  pf_game_view_refresh (self);
}
