/* An area whose chunks never sleep. */
#include "games/platformer/world.h"

const PfBehaviour pf_keep_active = {
  .kind = { .name = "keep_active",
            .label = N_ ("Keep active"),
            .help = N_ ("Keeps the chunks that it overlaps awake, wherever the camera is"),
            .width = 8,
            .height = 8 },
  .keeper = true,
};
