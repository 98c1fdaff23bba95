/* What an Asteroids level can say: its settings, and the kinds of object with theirs. */
#pragma once

#include "play/descriptor.h"

typedef enum {
  PF_SPACE_THRUST,
  PF_SPACE_MAX_SPEED,
  PF_SPACE_FRICTION,
  PF_SPACE_HEADINGS,
  PF_SPACE_MISSILE_SPEED,
  PF_SPACE_MISSILE_RANGE,
  PF_SPACE_RELOAD,
  PF_SPACE_VOLLEY,
  PF_SPACE_ROCK_SIZE,
  PF_SPACE_SPLIT_SPEED,
  PF_SPACE_LIVES,
  PF_SPACE_EXTRA_LIFE_SCORE,
  PF_SPACE_START_SHIELD,
  PF_SPACE_TICK_RATE,
  PF_SPACE_MISSILE_POOL,
  PF_SPACE_PARTICLE_POOL,
  PF_SPACE_RULE_COUNT,
} PfSpaceRule;

extern const PfSetting pf_space_rules[PF_SPACE_RULE_COUNT];

/* The places of the kinds' settings. The ship has the first two, and the others the first four. */
enum {
  PF_DRIFT_VX,
  PF_DRIFT_VY,
  PF_DRIFT_WAVE,
  PF_DRIFT_DELAY,
  PF_DRIFT_COUNT,
};

enum {
  PF_ROCK_SIZE = PF_DRIFT_COUNT,
  PF_ROCK_SHAPE,
  PF_ROCK_SPIN,
  PF_ROCK_COPIES,
  PF_MOST_DRIFT_SETTINGS,
};

enum {
  PF_SAUCER_RELOAD = PF_DRIFT_COUNT,
  PF_SAUCER_SHOT_SPEED,
  PF_SAUCER_ACCURACY,
};

enum {
  PF_MAX_WAVES = 99,
  PF_MAX_FOES = 100000, /* rocks and saucers in a level, copies included */
};

/* How long a player needs to get going. */
#define PF_REACTION_SECONDS 1.5

extern const PfKind pf_ship_kind, pf_rock_kind, pf_saucer_kind;
