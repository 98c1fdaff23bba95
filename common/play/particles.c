#include "play/particles.h"

#include "base/pool.h"
#include "base/random.h"

enum {
  CAPACITY = 512,
};

const PfArt pf_particle_art = { PF_SPRITE ("particles"), 16, 16, 4 };

static const double DRAG = 0.93;

typedef struct {
  const PfBurst *burst;
  PfPoint place, velocity;
  int ticks_left;
} Particle;

struct PfParticles {
  PfPool *pool;
  PfRandom random;
  double unit;
};

PfParticles *
pf_particles_new (double unit)
{
  PfParticles *particles = g_new0 (PfParticles, 1);
  void *block = g_malloc (pf_pool_size (CAPACITY, sizeof (Particle)));

  particles->pool = pf_pool_init (block, CAPACITY, sizeof (Particle));
  particles->unit = unit;
  return particles;
}

void
pf_particles_free (PfParticles *particles)
{
  g_free (particles->pool);
  g_free (particles);
}

static void
throw_burst (PfParticles *particles, const PfBurst *burst, PfPoint place)
{
  PfRandom *random = &particles->random;

  for (int i = 0; i < burst->count; i++) {
    Particle *particle = pf_pool_get (particles->pool, pf_pool_take (particles->pool));
    const double angle = (i + pf_random_between (random, 0, 1)) * 2 * G_PI / burst->count;
    const double speed = burst->speed * pf_random_between (random, 0.5, 1) * particles->unit;

    if (particle == NULL)
      return;
    *particle = (Particle){
      burst,
      place,
      { cos (angle) * speed, sin (angle) * speed * 0.7 - burst->lift * particles->unit },
      (int)(burst->ticks * pf_random_between (random, 0.7, 1)),
    };
  }
}

void
pf_particles_step (PfParticles *particles, const PfEvents *events)
{
  for (int i = 0; i < events->count; i++)
    throw_burst (particles, &events->items[i].cue->burst, events->items[i].place);

  for (uint32_t i = pf_pool_count (particles->pool); i-- > 0;) {
    const PfHandle handle = pf_pool_nth (particles->pool, i);
    Particle *particle = pf_pool_get (particles->pool, handle);

    particle->velocity.x *= DRAG;
    particle->velocity.y = particle->velocity.y * DRAG + particle->burst->gravity * particles->unit;
    particle->place.x += particle->velocity.x;
    particle->place.y += particle->velocity.y;
    if (--particle->ticks_left <= 0)
      pf_pool_release (particles->pool, handle);
  }
}

void
pf_particles_draw (const PfParticles *particles, const PfCanvas *canvas, double blend)
{
  for (uint32_t i = 0; i < pf_pool_count (particles->pool); i++) {
    const Particle *particle = pf_pool_get (particles->pool, pf_pool_nth (particles->pool, i));
    const PfBurst *burst = particle->burst;
    const double size = burst->art->width * particles->unit;
    const PfBox box = { particle->place.x + particle->velocity.x * (blend - 1) - size / 2,
                        particle->place.y + particle->velocity.y * (blend - 1) - size / 2, size,
                        size };

    pf_canvas_draw_art (
        canvas, burst->art,
        (PfPose){ box, burst->frame, false, 2.0 * particle->ticks_left / burst->ticks });
  }
}

bool
pf_particles_any (const PfParticles *particles)
{
  return pf_pool_count (particles->pool) > 0;
}
