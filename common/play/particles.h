/* The particles that events throw. They are only to look at: they have random numbers of their own,
 * and live in a pool that refuses more when it is full. */
#pragma once

#include "play/canvas.h"
#include "play/events.h"

typedef struct PfParticles PfParticles;

/* `unit` is the level's tile size over the standard one. */
PfParticles *pf_particles_new (double unit);
void pf_particles_free (PfParticles *particles);

/* Moves them on by a tick, and adds the bursts of that tick's events. */
void pf_particles_step (PfParticles *particles, const PfEvents *events);
void pf_particles_draw (const PfParticles *particles, const PfCanvas *canvas, double blend);
bool pf_particles_any (const PfParticles *particles);
