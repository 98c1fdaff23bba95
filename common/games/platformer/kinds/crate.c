/* A crate, which falls, stacks, rides and can be pushed. */
#include "games/platformer/body.h"
#include "games/platformer/enemy.h"

static const PfArt ART = { PF_SPRITE ("crate"), 40, 40, 1 };
static const PfSetting SETTINGS[] = { PF_STATIC_SETTING (false) };
static const PfCue THUD = { "thud", { &pf_particle_art, PF_PARTICLE_DUST, 6, 18, 3, 0.8, 0 } };

static void
step (PfWorld *world, int index)
{
  const PfActor *crate = &world->actors[index];

  pf_body_pull (world, index);
  if (pf_body_fall (world, index, false))
    pf_world_cue_at_feet (world, &THUD, index);
  if (crate->support != PF_NO_ACTOR && world->roles[crate->support].behaviour->stompable
      && pf_activation_is_active (world->activation, crate->support))
    pf_enemy_defeat (world, crate->support);
  if (pf_body_has_fallen_out (world, index))
    pf_world_remove (world, index);
}

const PfBehaviour pf_crate = {
  .kind = { .name = "crate",
            .label = N_ ("Crate"),
            .help = N_ ("Falls, stacks, rides and can be pushed"),
            .width = 1,
            .height = 1,
            .settings = PF_SETTINGS (SETTINGS),
            .art = &ART },
  .turn = PF_TURN_MOVER,
  .tags = PF_TAG_SOLID | PF_TAG_BODY,
  .pushable = true,
  .step = step,
};
