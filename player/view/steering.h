/* Makes a tick's input from the keys, the pointer and a gamepad.
 *
 * In a game that is aimed, left and right turn the aim, up straightens it, the stick and the
 * pointer point it, and jump fires. The game is given only the angle, so a replay does not depend
 * on what steered it. In other games the stick is four buttons. All zero is straight up. */
#pragma once

#include "play/game.h"
#include "view/gamepad.h"

typedef struct {
  double aim;
  double turning; /* the seconds for which left or right has been held */
  bool clicked;   /* fires on the next tick */
} PfSteering;

/* `keys` are the PfButton bits that the keyboard holds. */
PfInput pf_steering_take (PfSteering *steering, const PfStage *stage, unsigned keys,
                          PfGamepadReading gamepad);
