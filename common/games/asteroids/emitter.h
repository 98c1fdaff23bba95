/* The particles of explosions and exhaust: a ring in which a new one replaces the oldest.
 *
 * All live equally long, and where one is follows from its age, so a tick costs only what is born
 * or dies in it. The emitter has random numbers of its own, and holds no pointers. */
#pragma once

#include "base/geometry.h"
#include "base/random.h"
#include "gfx/headings.h"

typedef enum {
  PF_SPECK_DUST,
  PF_SPECK_FIRE,
  PF_SPECK_PLASMA,
  PF_SPECK_COLOURS,
} PfSpeckColour;

typedef struct {
  float x, y;    /* where it was born */
  float dx, dy;  /* how far it gets in its life */
  uint16_t born; /* the low bits of the tick */
  uint16_t colour;
} PfParticle;

typedef struct PfEmitter {
  PfRandom random;
  int capacity, life; /* ticks */
  int first, count;
  PfParticle ring[];
} PfEmitter;

typedef struct {
  PfSpeckColour colour;
  int count;
  PfPoint place;
  PfPoint carry; /* how far they all get */
  double spread; /* the most that each gets beyond that, in any direction */
} PfSpray;

size_t pf_emitter_size (int capacity);
void pf_emitter_init (PfEmitter *emitter, int capacity, int life, uint64_t seed);
void pf_emitter_spray (PfEmitter *emitter, const PfHeadings *directions, int64_t tick,
                       PfSpray spray);

/* Drops those whose life is over. */
void pf_emitter_expire (PfEmitter *emitter, int64_t tick);

/* From the oldest, 0. */
static inline PfParticle *
pf_emitter_nth (PfEmitter *emitter, int number)
{
  const int index = emitter->first + number;

  return &emitter->ring[index < emitter->capacity ? index : index - emitter->capacity];
}

static inline int
pf_particle_age (const PfParticle *particle, int64_t tick)
{
  return (uint16_t)(tick - particle->born);
}
