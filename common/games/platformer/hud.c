/* Draws lives, diamonds and keys at the top left, and the score and the time at the top right. */
#include "games/platformer/world.h"

#include <string.h>

/* The display is laid out as if the picture were at least this large. */
static const double WIDTH = 800;
static const double HEIGHT = 540;
static const double EDGE = 14;
static const double ICON = 32;
static const double GAP = 18;

enum {
  MOST_HEARTS = 5,
};

static const PfArt HEART = { PF_SPRITE ("heart"), 40, 40, 2 };
static const PfArt CLOCK = { PF_SPRITE ("clock"), 40, 40, 1 };

/* Each of these gives the x at which it ends. */
static double
draw_icon (const PfCanvas *hud, const PfArt *art, int frame, double x)
{
  pf_canvas_draw_art (hud, art, (PfPose){ { x, EDGE, ICON, ICON }, frame, false, 1 });
  return x + ICON;
}

static double
draw_count (const PfCanvas *hud, const PfArt *art, int frame, const char *text, double x)
{
  return pf_canvas_draw_digits (hud, text, (PfPoint){ draw_icon (hud, art, frame, x) + 3, EDGE },
                                ICON);
}

static double
draw_lives (const PfCanvas *hud, int left, int full)
{
  double x = EDGE;
  char text[16];

  if (full > MOST_HEARTS) {
    g_snprintf (text, sizeof text, "%d", left);
    return draw_count (hud, &HEART, 0, text, x);
  }
  for (int i = 0; i < full; i++)
    x = draw_icon (hud, &HEART, i >= left, x);
  return x;
}

static void
draw_belongings (const PfCanvas *hud, const PfWorld *world)
{
  const PfHero *hero = &world->state->hero;
  double x = draw_lives (hud, hero->lives, (int)world->rules[PF_RULE_LIVES]) + GAP;
  char text[32];

  if (world->stage->diamond_count > 0) {
    g_snprintf (text, sizeof text, "%d/%d", hero->diamonds, world->stage->diamond_count);
    x = draw_count (hud, pf_diamond.kind.art, 0, text, x) + GAP / 2;
  }
  for (int colour = 0; colour < PF_KEY_COLOURS; colour++) {
    g_snprintf (text, sizeof text, "%d", hero->keys[colour]);
    if (hero->keys[colour] > 0)
      x = draw_count (hud, pf_key.kind.art, colour, hero->keys[colour] > 1 ? text : "", x);
  }
}

/* About how wide an icon and its digits are. */
static double
count_width (const char *text)
{
  return ICON * (1.1 + 0.56 * (double)strlen (text));
}

static void
draw_progress (const PfCanvas *hud, const PfWorld *world, double right)
{
  const double played = (double)world->state->base.tick / world->stage->base.tick_rate;
  const double limit = world->rules[PF_RULE_TIME_LIMIT];
  const int seconds = limit > 0 ? MAX (pf_ceil (limit - played), 0) : pf_floor (played);
  char time[32];
  char score[32];

  g_snprintf (time, sizeof time, "%d:%02d", seconds / 60, seconds % 60);
  g_snprintf (score, sizeof score, "%" G_GINT64_FORMAT, world->state->base.score);
  right -= count_width (time);
  draw_count (hud, &CLOCK, 0, time, right);
  draw_count (hud, &pf_particle_art, PF_PARTICLE_STAR, score, right - GAP - count_width (score));
}

void
pf_platformer_draw_hud (const PfStage *stage, const PfState *state, const PfCanvas *canvas)
{
  const PfWorld world = pf_world (stage, state);
  const double scale = MIN (canvas->target->width / WIDTH, canvas->target->height / HEIGHT);
  const PfCanvas hud = { canvas->painter, canvas->target, { .scale = scale } };

  draw_belongings (&hud, &world);
  draw_progress (&hud, &world, canvas->target->width / scale - EDGE / 2);
}
