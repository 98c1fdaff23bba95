#include "view/steering.h"

/* Degrees a second: a tap is fine, and a held key soon sweeps. */
static const double FIRST_SPEED = 20;
static const double TOP_SPEED = 110;
static const double ACCELERATION = 300;

static const double STICK_PRESS = 0.4;

static unsigned
stick_buttons (PfPoint stick)
{
  return (stick.x < -STICK_PRESS ? PF_BUTTON_LEFT : 0)
         | (stick.x > STICK_PRESS ? PF_BUTTON_RIGHT : 0)
         | (stick.y < -STICK_PRESS ? PF_BUTTON_UP : 0)
         | (stick.y > STICK_PRESS ? PF_BUTTON_DOWN : 0);
}

static void
turn (PfSteering *steering, unsigned buttons, double seconds)
{
  const int way = !!(buttons & PF_BUTTON_RIGHT) - !!(buttons & PF_BUTTON_LEFT);

  if (buttons & PF_BUTTON_UP)
    steering->aim = 0;
  steering->aim += way * MIN (FIRST_SPEED + ACCELERATION * steering->turning, TOP_SPEED) * seconds;
  steering->turning = way != 0 ? steering->turning + seconds : 0;
}

PfInput
pf_steering_take (PfSteering *steering, const PfStage *stage, unsigned keys,
                  PfGamepadReading gamepad)
{
  const PfGame *game = stage->game;
  const unsigned buttons = keys | gamepad.buttons;
  const bool fires = steering->clicked || buttons & (PF_BUTTON_FIRE | PF_BUTTON_JUMP);

  steering->clicked = false;
  if (game->aim_at == NULL)
    return (PfInput){ .buttons = buttons | stick_buttons (gamepad.stick) };

  turn (steering, buttons, 1.0 / stage->tick_rate);
  if (gamepad.stick.x != 0 || gamepad.stick.y != 0)
    steering->aim = atan2 (gamepad.stick.x, -gamepad.stick.y) * 180 / G_PI;
  steering->aim = CLAMP (steering->aim, -game->aim_limit, game->aim_limit);

  /* Hundredths of a degree keep a recording short and readable. */
  return (PfInput){ fires ? PF_BUTTON_FIRE : 0, round (steering->aim * 100) / 100 };
}
