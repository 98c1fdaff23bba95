/* A platform that follows a path. It is one-way, so it can never crush what it meets. */
#include "games/platformer/body.h"
#include "games/platformer/route.h"

enum {
  LENGTH = PF_ROUTE_SETTING_COUNT,
};

static const PfArt ART = { PF_SPRITE ("platform"), 40, 20, 3 };
static const PfSetting SETTINGS[] = {
  PF_ROUTE_SETTINGS (2, 30),
  [LENGTH] = { "length", N_ ("Length"), N_ ("In tiles, if the object is a path"), NULL,
               PF_PROPERTY_FLOAT, 3, 0.5, 1000, 0.5, false, NULL },
};

/* A rider who touches it exactly on a chunk border shares no chunk with it, and so can be asleep.
 * The platform then waits. A static one has been told not to care what it leaves asleep. */
static void
step (PfWorld *world, int index)
{
  if (pf_role_is_static (&world->roles[index]) || !pf_body_bears_sleeper (world, index))
    pf_route_follow (world, index);
}

const PfBehaviour pf_platform = {
  .kind = { .name = "platform",
            .label = N_ ("Moving platform"),
            .help = N_ ("Carries its riders back and forth along a polyline, or round a polygon"),
            .width = 3,
            .height = 0.5,
            .settings = PF_SETTINGS (SETTINGS),
            .art = &ART,
            .shape = PF_SHAPE_POLYLINE,
            .fit = PF_FIT_SPAN,
            .width_setting = &SETTINGS[LENGTH] },
  .turn = PF_TURN_CARRIER,
  .tags = PF_TAG_LEDGE,
  .step = step,
};
