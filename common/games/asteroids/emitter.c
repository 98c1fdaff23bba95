#include "games/asteroids/emitter.h"

size_t
pf_emitter_size (int capacity)
{
  return sizeof (PfEmitter) + capacity * sizeof (PfParticle);
}

void
pf_emitter_init (PfEmitter *emitter, int capacity, int life, uint64_t seed)
{
  *emitter = (PfEmitter){ .random = { seed }, .capacity = capacity, .life = life };
}

static void
drop_oldest (PfEmitter *emitter)
{
  emitter->first = emitter->first + 1 < emitter->capacity ? emitter->first + 1 : 0;
  emitter->count--;
}

void
pf_emitter_spray (PfEmitter *emitter, const PfHeadings *directions, int64_t tick, PfSpray spray)
{
  for (int i = 0; i < MIN (spray.count, emitter->capacity); i++) {
    const PfPoint way =
        directions->vectors[(int)pf_random_between (&emitter->random, 0, directions->count - 0.5)];
    const double reach = spray.spread * pf_random_between (&emitter->random, 0.2, 1);

    if (emitter->count == emitter->capacity)
      drop_oldest (emitter);
    *pf_emitter_nth (emitter, emitter->count++) = (PfParticle){
      (float)spray.place.x,
      (float)spray.place.y,
      (float)(spray.carry.x + way.x * reach),
      (float)(spray.carry.y + way.y * reach),
      (uint16_t)tick,
      (uint16_t)spray.colour,
    };
  }
}

void
pf_emitter_expire (PfEmitter *emitter, int64_t tick)
{
  while (emitter->count > 0 && pf_particle_age (pf_emitter_nth (emitter, 0), tick) >= emitter->life)
    drop_oldest (emitter);
}
