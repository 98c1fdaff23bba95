/* What enemies have in common: they hurt from the side, and are defeated from above. An enemy's
 * last setting is its value. */
#pragma once

#include "games/platformer/world.h"

void pf_enemy_touch (PfWorld *world, int index);
void pf_enemy_defeat (PfWorld *world, int index);

/* Whether it is defeated. It is then removed once it has been seen so. */
bool pf_enemy_is_out (PfWorld *world, int index);

/* For art with four frames of movement and one of defeat. */
void pf_enemy_pose (const PfWorld *world, int index, PfPose *pose);
