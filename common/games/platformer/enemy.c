#include "games/platformer/enemy.h"

enum {
  DEFEAT_TICKS = 24,
  MOVING_FRAMES = 4,
};

/* A graze does not hurt: this part of the enemy's size is taken off all round. */
static const double MERCY = 0.15;

/* Of a jump's speed, unless the jump button is held. */
static const double BOUNCE = 0.65;

static const PfCue STOMP = { "stomp", { &pf_particle_art, PF_PARTICLE_STAR, 6, 28, 5, 2, 0.2 } };

void
pf_enemy_defeat (PfWorld *world, int index)
{
  const PfRole *role = &world->roles[index];
  PfActor *enemy = &world->actors[index];

  if (enemy->defeated)
    return;
  enemy->defeated = true;
  enemy->timer = DEFEAT_TICKS;
  world->state->base.score += (int64_t)role->values[role->behaviour->kind.settings.length - 1];
  pf_world_cue (world, &STOMP, index);
}

void
pf_enemy_touch (PfWorld *world, int index)
{
  const PfActor *enemy = &world->actors[index];
  const PfActor *hero = &world->actors[PF_HERO];
  const bool was_above =
      hero->previous.y + hero->box.height <= enemy->previous.y + enemy->box.height / 2;
  const PfBox core = pf_box_grow (enemy->box, -MERCY * MIN (enemy->box.width, enemy->box.height));

  if (enemy->defeated)
    return;
  if (was_above && world->state->hero.airborne) {
    pf_enemy_defeat (world, index);
    pf_hero_launch (world, world->rules[PF_RULE_JUMP_SPEED]
                               * (world->buttons & PF_BUTTON_JUMP ? 1 : BOUNCE));
  } else if (world->state->hero.shield == 0 && pf_box_overlaps (hero->box, core)) {
    pf_hero_hurt (world);
  }
}

bool
pf_enemy_is_out (PfWorld *world, int index)
{
  const PfActor *enemy = &world->actors[index];

  if (enemy->defeated && enemy->timer == 0)
    pf_world_remove (world, index);
  return enemy->defeated;
}

void
pf_enemy_pose (const PfWorld *world, int index, PfPose *pose)
{
  const PfActor *enemy = &world->actors[index];

  pose->mirrored = enemy->facing < 0;
  pose->frame = enemy->defeated ? MOVING_FRAMES : pf_world_cycle (world, index, MOVING_FRAMES, 7);
  if (enemy->defeated)
    pose->opacity *= MIN (2.0 * enemy->timer / DEFEAT_TICKS, 1);
}
