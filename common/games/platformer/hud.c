/* Draws lives, diamonds and keys at the top left, and the score and the time at the top right. */
#include "play/hud.h"
#include "games/platformer/world.h"

static const PfArt CLOCK = { PF_SPRITE ("clock"), 40, 40, 1 };

static void
draw_belongings (const PfCanvas *hud, const PfWorld *world)
{
  const PfHero *hero = &world->state->hero;
  double x = pf_hud_draw_lives (hud, hero->lives, (int)world->rules[PF_RULE_LIVES]) + PF_HUD_GAP;
  char text[32];

  if (world->stage->diamond_count > 0) {
    g_snprintf (text, sizeof text, "%d/%d", hero->diamonds, world->stage->diamond_count);
    x = pf_hud_draw_count (hud, pf_diamond.kind.art, 0, text, x) + PF_HUD_GAP / 2.0;
  }
  for (int colour = 0; colour < PF_KEY_COLOURS; colour++) {
    g_snprintf (text, sizeof text, "%d", hero->keys[colour]);
    if (hero->keys[colour] > 0)
      x = pf_hud_draw_count (hud, pf_key.kind.art, colour, hero->keys[colour] > 1 ? text : "", x);
  }
}

static void
draw_progress (const PfCanvas *hud, const PfWorld *world, double right)
{
  const double played = (double)world->state->base.tick / world->stage->base.tick_rate;
  const double limit = world->rules[PF_RULE_TIME_LIMIT];
  const int seconds = limit > 0 ? MAX (pf_ceil (limit - played), 0) : pf_floor (played);
  char time[32];

  g_snprintf (time, sizeof time, "%d:%02d", seconds / 60, seconds % 60);
  right -= pf_hud_count_width (time);
  pf_hud_draw_count (hud, &CLOCK, 0, time, right);
  pf_hud_draw_score (hud, world->state->base.score, right - PF_HUD_GAP);
}

void
pf_platformer_draw_hud (const PfStage *stage, const PfState *state, const PfCanvas *canvas)
{
  const PfWorld world = pf_world (stage, state);
  const PfCanvas hud = pf_hud_canvas (canvas);

  draw_belongings (&hud, &world);
  draw_progress (&hud, &world, pf_hud_right (&hud));
}
