/* The platformer's part in playtests (play/playtest.h), and the pieces that the runner shares. */
#pragma once

#include "games/platformer/world.h"
#include "play/playtest.h"

extern const PfPlaytesting pf_platformer_playtesting;

PfSighting pf_hero_sight (const PfWorld *world);

/* Brings the hero and all unedited actors from `old` into a world that has just started. Those that
 * are gone are removed as by pf_world_remove(), and the camera is left alone. */
void pf_world_carry_over (PfWorld *world, const PfWorld *old);

/* Puts the hero on the surface near `place`, or else in the air there. */
void pf_hero_stand (PfWorld *world, PfPoint place);
