#include "view/gamepad.h"

#include "formats/replay.h"

#include <SDL.h>

static const double DEAD_ZONE = 0.4;

static const struct {
  SDL_GameControllerButton source;
  PfButton button;
} BINDINGS[] = {
  { SDL_CONTROLLER_BUTTON_DPAD_LEFT, PF_BUTTON_LEFT },
  { SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PF_BUTTON_RIGHT },
  { SDL_CONTROLLER_BUTTON_DPAD_UP, PF_BUTTON_UP },
  { SDL_CONTROLLER_BUTTON_DPAD_DOWN, PF_BUTTON_DOWN },
  { SDL_CONTROLLER_BUTTON_A, PF_BUTTON_JUMP },
  { SDL_CONTROLLER_BUTTON_B, PF_BUTTON_FIRE },
  { SDL_CONTROLLER_BUTTON_X, PF_BUTTON_FIRE },
  { SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PF_BUTTON_FIRE },
};

struct PfGamepad {
  bool started;
  SDL_GameController *controller;
  bool start_held;
};

PfGamepad *
pf_gamepad_new (void)
{
  PfGamepad *gamepad = g_new0 (PfGamepad, 1);

  /* Otherwise SDL would swallow the signals that ask the program to end. */
  SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  gamepad->started = SDL_InitSubSystem (SDL_INIT_GAMECONTROLLER) == 0;
  return gamepad;
}

void
pf_gamepad_free (PfGamepad *gamepad)
{
  g_clear_pointer (&gamepad->controller, SDL_GameControllerClose);
  if (gamepad->started)
    SDL_QuitSubSystem (SDL_INIT_GAMECONTROLLER);
  g_free (gamepad);
}

static SDL_GameController *
find_controller (PfGamepad *gamepad)
{
  SDL_GameControllerUpdate ();
  /* The state is polled, so nothing else takes these off the queue. */
  SDL_FlushEvents (SDL_FIRSTEVENT, SDL_LASTEVENT);
  if (gamepad->controller != NULL && !SDL_GameControllerGetAttached (gamepad->controller))
    g_clear_pointer (&gamepad->controller, SDL_GameControllerClose);
  for (int i = 0; gamepad->controller == NULL && i < SDL_NumJoysticks (); i++)
    if (SDL_IsGameController (i))
      gamepad->controller = SDL_GameControllerOpen (i);
  return gamepad->controller;
}

static double
read_axis (SDL_GameController *controller, SDL_GameControllerAxis axis)
{
  return SDL_GameControllerGetAxis (controller, axis) / -(double)SDL_JOYSTICK_AXIS_MIN;
}

PfGamepadReading
pf_gamepad_read (PfGamepad *gamepad)
{
  SDL_GameController *controller = gamepad->started ? find_controller (gamepad) : NULL;
  PfGamepadReading reading = { 0 };

  if (controller == NULL)
    return reading;

  const PfPoint stick = { read_axis (controller, SDL_CONTROLLER_AXIS_LEFTX),
                          read_axis (controller, SDL_CONTROLLER_AXIS_LEFTY) };
  const bool start = SDL_GameControllerGetButton (controller, SDL_CONTROLLER_BUTTON_START);

  if (hypot (stick.x, stick.y) > DEAD_ZONE)
    reading.stick = stick;
  for (size_t i = 0; i < G_N_ELEMENTS (BINDINGS); i++)
    if (SDL_GameControllerGetButton (controller, BINDINGS[i].source))
      reading.buttons |= BINDINGS[i].button;
  reading.start = start && !gamepad->start_held;
  gamepad->start_held = start;
  return reading;
}
