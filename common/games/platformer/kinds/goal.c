/* The flag that wins the level. */
#include "games/platformer/world.h"

static const PfArt ART = { PF_SPRITE ("goal"), 40, 80, 4 };
static const PfSetting SETTINGS[] = { PF_STATIC_SETTING (true) };
static const PfCue WIN = { "win", { &pf_particle_art, PF_PARTICLE_STAR, 28, 70, 11, 5, 0.16 } };

static void
touch (PfWorld *world, int index)
{
  world->state->base.status = PF_WON;
  pf_world_cue (world, &WIN, index);
}

static void
strike_pose (const PfWorld *world, int index, PfPose *pose)
{
  pose->frame = pf_world_cycle (world, index, ART.frame_count, 8);
}

const PfBehaviour pf_goal = {
  .kind = { .name = "goal",
            .label = N_ ("Goal"),
            .help = N_ ("Reaching it wins the level"),
            .width = 1,
            .height = 2,
            .settings = PF_SETTINGS (SETTINGS),
            .art = &ART,
            .fit = PF_FIT_STAND },
  .touch = touch,
  .pose = strike_pose,
};
