/* A flag that the player comes back to after losing a life. */
#include "games/platformer/world.h"

static const PfArt ART = { PF_SPRITE ("checkpoint"), 40, 80, 5 };
static const PfSetting SETTINGS[] = { PF_STATIC_SETTING (true) };
static const PfCue RAISE = { "checkpoint",
                             { &pf_particle_art, PF_PARTICLE_LEAF, 10, 44, 5, 3, 0.1 } };

static void
touch (PfWorld *world, int index)
{
  if (world->state->hero.checkpoint != index)
    pf_world_cue (world, &RAISE, index);
  world->state->hero.checkpoint = index;
}

static void
strike_pose (const PfWorld *world, int index, PfPose *pose)
{
  if (world->state->hero.checkpoint == index)
    pose->frame = 1 + pf_world_cycle (world, index, ART.frame_count - 1, 8);
}

const PfBehaviour pf_checkpoint = {
  .kind = { .name = "checkpoint",
            .label = N_ ("Checkpoint"),
            .help = N_ ("Once touched, it is where the next life starts"),
            .width = 1,
            .height = 2,
            .settings = PF_SETTINGS (SETTINGS),
            .art = &ART,
            .fit = PF_FIT_STAND },
  .touch = touch,
  .pose = strike_pose,
};
