/* A wall that is not made of tiles. Every plain rectangle on a solid layer is one too. */
#include "games/platformer/world.h"

static const PfSetting SETTINGS[] = { PF_STATIC_SETTING (true) };

const PfBehaviour pf_wall = {
  .kind = { .name = "wall",
            .label = N_ ("Wall"),
            .help = N_ ("A solid rectangle, unseen unless it wears a tile"),
            .width = 1,
            .height = 1,
            .settings = PF_SETTINGS (SETTINGS) },
  .tags = PF_TAG_SOLID,
};
