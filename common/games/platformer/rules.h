/* The platformer's level settings. Each value is kept as a double, at its setting's place. */
#pragma once

#include "play/descriptor.h"

typedef enum {
  PF_RULE_GRAVITY,
  PF_RULE_RUN_SPEED,
  PF_RULE_JUMP_SPEED,
  PF_RULE_CLIMB_SPEED,
  PF_RULE_PUSH_SPEED,
  PF_RULE_ACCELERATION,
  PF_RULE_COYOTE_TICKS,
  PF_RULE_JUMP_BUFFER_TICKS,
  PF_RULE_JUMP_CUT,
  PF_RULE_MAX_FALL_SPEED,
  PF_RULE_LIVES,
  PF_RULE_TIME_LIMIT,
  PF_RULE_SIDE_WALLS,
  PF_RULE_TICK_RATE,
  PF_RULE_VIEW_WIDTH,
  PF_RULE_VIEW_HEIGHT,
  PF_RULE_DEAD_ZONE_WIDTH,
  PF_RULE_DEAD_ZONE_HEIGHT,
  PF_RULE_LOOK_AHEAD,
  PF_RULE_CHUNK_WIDTH,
  PF_RULE_CHUNK_HEIGHT,
  PF_RULE_ACTIVE_MARGIN,
  PF_RULE_COUNT,
} PfRule;

enum {
  PF_MAX_SPEED = 100000, /* pixels a tick, for standard tiles */
};

extern const PfSetting pf_platformer_rules[PF_RULE_COUNT];
