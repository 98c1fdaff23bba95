/* Plays a course (mechanics/course.h), and looks at the platformer's insides. */
#pragma once

#include "games/platformer/body.h"
#include "mechanics/course.h"
#include "play/run.h"

enum {
  LEFT = PF_BUTTON_LEFT,
  RIGHT = PF_BUTTON_RIGHT,
  UP = PF_BUTTON_UP,
  DOWN = PF_BUTTON_DOWN,
  JUMP = PF_BUTTON_JUMP,
};

typedef struct {
  PfStage *stage;
  PfRun *run;
  PfWorld world;
  const PfState *state;
  const PfHero *hero;
  const PfActor *player;
} Trial;

/* Takes over the reference to the level. */
Trial trial_start (const PfLevel *level);
void trial_clear (Trial *trial);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trial, trial_clear)

/* Returns the least y that the player had. */
double trial_hold (Trial *trial, unsigned buttons, int ticks);

/* The actor for an object's id. */
int trial_index (const Trial *trial, int object_id);
const PfActor *trial_actor (const Trial *trial, int object_id);
