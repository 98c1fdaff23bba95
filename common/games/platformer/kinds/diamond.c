/* A diamond, to collect for points. */
#include "games/platformer/world.h"

enum {
  VALUE = 1,
};

static const PfArt ART = { PF_SPRITE ("diamond"), 40, 40, 6 };
static const PfSetting SETTINGS[] = { PF_STATIC_SETTING (true), [VALUE] = PF_VALUE_SETTING (1) };
static const PfCue TAKE = { "diamond", { &pf_particle_art, PF_PARTICLE_SPARKLE, 7, 24, 4, 1, 0 } };

static void
touch (PfWorld *world, int index)
{
  world->state->base.score += (int64_t)world->roles[index].values[VALUE];
  world->state->hero.diamonds++;
  pf_world_cue (world, &TAKE, index);
  pf_world_remove (world, index);
}

/* A glint, and then a long rest. */
static void
strike_pose (const PfWorld *world, int index, PfPose *pose)
{
  const int frame = pf_world_cycle (world, index, 5 * ART.frame_count, 4);

  pose->frame = frame < ART.frame_count ? frame : 0;
}

const PfBehaviour pf_diamond = {
  .kind = { .name = "diamond",
            .label = N_ ("Diamond"),
            .help = N_ ("Collected for points"),
            .width = 1,
            .height = 1,
            .settings = PF_SETTINGS (SETTINGS),
            .art = &ART },
  .touch = touch,
  .pose = strike_pose,
};
