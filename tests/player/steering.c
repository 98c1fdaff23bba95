/* Aiming with keys and a gamepad, for which SDL makes one up. */
#include "view/steering.h"

#include "formats/tiled.h"
#include "games/games.h"
#include "support/support.h"

#include <SDL.h>
#include <signal.h>

static PfStage *
stage_of (const char *game)
{
  pf_auto const PfLevel *level = pf_level_load (pf_game_named (game)->template_path, NULL);

  return pf_stage_for_level (level, NULL);
}

static void
test_keys_turn_the_aim (void)
{
  g_autoptr (PfStage) stage = stage_of ("bubbles");
  const PfGamepadReading idle = { 0 };
  PfSteering steering = { 0 };
  PfInput input = pf_steering_take (&steering, stage, PF_BUTTON_LEFT, idle);

  g_assert_cmpfloat (input.aim, ==, -0.33);
  for (int tick = 0; tick < 90; tick++)
    input = pf_steering_take (&steering, stage, PF_BUTTON_RIGHT, idle);
  g_assert_cmpfloat (input.aim, ==, 85);
  g_assert_cmpuint (input.buttons, ==, 0);

  input = pf_steering_take (&steering, stage, PF_BUTTON_UP | PF_BUTTON_JUMP, idle);
  g_assert_cmpfloat (input.aim, ==, 0);
  g_assert_cmpuint (input.buttons, ==, PF_BUTTON_FIRE);

  steering.clicked = true;
  g_assert_cmpuint (pf_steering_take (&steering, stage, 0, idle).buttons, ==, PF_BUTTON_FIRE);
  g_assert_cmpuint (pf_steering_take (&steering, stage, 0, idle).buttons, ==, 0);
}

static void
push_stick (SDL_Joystick *joystick, int16_t x, int16_t y)
{
  SDL_JoystickSetVirtualAxis (joystick, SDL_CONTROLLER_AXIS_LEFTX, x);
  SDL_JoystickSetVirtualAxis (joystick, SDL_CONTROLLER_AXIS_LEFTY, y);
}

static void
test_a_gamepad_comes_steers_and_goes (void)
{
  g_autoptr (PfStage) bubbles = stage_of ("bubbles");
  g_autoptr (PfStage) platformer = stage_of ("platformer");
  PfGamepad *gamepad = pf_gamepad_new ();
  PfSteering steering = { 0 };
  struct sigaction action;

  sigaction (SIGTERM, NULL, &action);
  g_assert_true (action.sa_handler == SIG_DFL);
  if (SDL_NumJoysticks () > 0) {
    g_test_skip ("a real gamepad is plugged in");
    pf_gamepad_free (gamepad);
    return;
  }

  const int index = SDL_JoystickAttachVirtual (
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick *joystick = SDL_JoystickOpen (index);
  g_assert_cmpuint (pf_gamepad_read (gamepad).buttons, ==, 0);

  push_stick (joystick, 20000, -20000);
  SDL_JoystickSetVirtualButton (joystick, SDL_CONTROLLER_BUTTON_A, 1);
  SDL_JoystickSetVirtualButton (joystick, SDL_CONTROLLER_BUTTON_START, 1);
  const PfGamepadReading reading = pf_gamepad_read (gamepad);
  const PfInput aimed = pf_steering_take (&steering, bubbles, 0, reading);
  g_assert_true (reading.start);
  g_assert_false (pf_gamepad_read (gamepad).start);
  g_assert_cmpfloat (aimed.aim, ==, 45);
  g_assert_cmpuint (aimed.buttons, ==, PF_BUTTON_FIRE);
  g_assert_cmpuint (pf_steering_take (&steering, platformer, 0, reading).buttons, ==,
                    PF_BUTTON_RIGHT | PF_BUTTON_UP | PF_BUTTON_JUMP);

  /* A stick that is let go leaves the aim where it was. */
  push_stick (joystick, -2000, 1000);
  g_assert_cmpfloat (pf_steering_take (&steering, bubbles, 0, pf_gamepad_read (gamepad)).aim, ==,
                     45);

  SDL_JoystickClose (joystick);
  SDL_JoystickDetachVirtual (index);
  g_assert_cmpuint (pf_gamepad_read (gamepad).buttons, ==, 0);
  pf_gamepad_free (gamepad);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/steering/keys", test_keys_turn_the_aim);
  g_test_add_func ("/steering/gamepad", test_a_gamepad_comes_steers_and_goes);
  return g_test_run ();
}
