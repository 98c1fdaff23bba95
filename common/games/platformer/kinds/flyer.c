/* An enemy that flies along a path, through anything. */
#include "games/platformer/enemy.h"
#include "games/platformer/route.h"

static const PfArt ART = { PF_SPRITE ("flyer"), 40, 40, 5 };
static const PfSetting SETTINGS[] = { PF_ROUTE_SETTINGS (2, 0), PF_VALUE_SETTING (2) };

static void
step (PfWorld *world, int index)
{
  if (!pf_enemy_is_out (world, index))
    pf_route_follow (world, index);
}

const PfBehaviour pf_flyer = {
  .kind = { .name = "flyer",
            .label = N_ ("Flyer"),
            .help = N_ ("An enemy that flies along a path, and can be stomped"),
            .width = 1,
            .height = 1,
            .settings = PF_SETTINGS (SETTINGS),
            .art = &ART,
            .shape = PF_SHAPE_POLYLINE },
  .turn = PF_TURN_MOVER,
  .stompable = true,
  .step = step,
  .touch = pf_enemy_touch,
  .pose = pf_enemy_pose,
};
