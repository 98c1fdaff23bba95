/* A frame of the Asteroids stress sample, and cached rotation beside cairo.
 *
 * The sample has 5,000 rocks: 50 large, 450 medium and 4,500 small. Its pools are filled with 500
 * missiles and 20,000 particles, spread over the whole field. That is harder than play ever gets:
 * nearly every missile hits a rock in the tick that is timed. As those missiles are then gone, the
 * picture is of the field as it was before the tick, with everything in it. */
#include "bench.h"

#include "formats/tiled.h"
#include "games/asteroids/emitter.h"
#include "games/asteroids/space.h"
#include "games/games.h"
#include "play/run.h"

#include <string.h>

enum {
  RUNS = 101,
  HEADINGS = 36,
  SPRITES = 1000, /* turned in a run */
};

typedef struct {
  PfRun *full, *stepped;
  PfPainter *painter;
  PfImage *target;
  PfImage *bitmap;
  PfRotation *rotation;
} Scene;

static PfPoint
anywhere (const PfSpace *space, PfRandom *random)
{
  return (PfPoint){ pf_random_between (random, 0, space->stage->field.x),
                    pf_random_between (random, 0, space->stage->field.y) };
}

static void
fill_pools (const PfSpace *space)
{
  const PfSpaceStage *stage = space->stage;
  const double speed = stage->rules[PF_SPACE_MISSILE_SPEED];
  const int life = space->emitter->life;
  PfRandom random = { 1 };

  while (space->state->missile_count < stage->missile_capacity) {
    const PfPoint way = stage->degrees.vectors[pf_random_next (&random) % 360];

    space->missiles[space->state->missile_count++] = (PfFlier){ anywhere (space, &random),
                                                                { way.x * speed, way.y * speed },
                                                                .timer = 9,
                                                                .hull = PF_HULL_MISSILE };
  }
  while (space->emitter->count < stage->particle_capacity)
    pf_emitter_spray (space->emitter, &stage->degrees,
                      space->emitter->count * life / stage->particle_capacity,
                      (PfSpray){ PF_SPECK_DUST, 20, anywhere (space, &random), .spread = 80 });
  space->state->base.tick = life - 1;
  g_assert (space->state->foe_count == 5000 && space->state->missile_count == 500
            && space->emitter->count == 20000);
}

static void
restore (void *data)
{
  const Scene *scene = data;

  memcpy (scene->stepped->state, scene->full->state, scene->full->stage->state_size);
}

static void
step (void *data)
{
  pf_run_step (((Scene *)data)->stepped, (PfInput){ 0 });
}

static void
step_and_draw (void *data)
{
  const Scene *scene = data;

  step (data);
  pf_run_draw (scene->full, scene->painter, scene->target, 1, 0.5, false);
}

static PfCell
place_of (int sprite)
{
  return (PfCell){ 30 + sprite * 97 % 1100, 30 + sprite * 61 % 560 };
}

static void
turn_cached (void *data)
{
  const Scene *scene = data;

  for (int i = 0; i < SPRITES; i++)
    pf_rotation_draw (scene->target, place_of (i).x, place_of (i).y, scene->rotation, i % HEADINGS,
                      PF_OPAQUE);
}

static void
turn_with_cairo (void *data)
{
  const Scene *scene = data;
  const double half = scene->bitmap->width / 2.0;
  cairo_surface_t *target = pf_image_surface (scene->target);
  cairo_surface_t *source = pf_image_surface (scene->bitmap);
  cairo_t *cr = cairo_create (target);

  for (int i = 0; i < SPRITES; i++) {
    cairo_identity_matrix (cr);
    cairo_translate (cr, place_of (i).x + half, place_of (i).y + half);
    cairo_rotate (cr, 2 * G_PI * (i % HEADINGS) / HEADINGS);
    cairo_set_source_surface (cr, source, -half, -half);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
    cairo_paint (cr);
  }
  cairo_destroy (cr);
  cairo_surface_destroy (source);
  cairo_surface_destroy (target);
}

static void
compare_rotation (Scene scene, const char *work, const PfArt *art)
{
  g_autoptr (PfImage) bitmap = pf_image_new (art->width, art->height);

  pf_sprite_cache_draw (pf_painter_sprites (scene.painter), bitmap, art, 0,
                        pf_image_bounds (bitmap), false, PF_OPAQUE);

  g_autoptr (PfRotation) rotation = pf_rotation_new (bitmap, 1, HEADINGS);
  scene.bitmap = bitmap;
  scene.rotation = rotation;
  bench_print_ratio (work, bench_time (NULL, turn_cached, &scene, 21).median, "cairo",
                     bench_time (NULL, turn_with_cairo, &scene, 21).median, 20);
}

int
main (void)
{
  pf_auto const PfLevel *level =
      pf_level_load (PF_BUILT_IN "levels/asteroids/06-stress-test.tmj", NULL);
  g_autoptr (PfStage) stage = pf_stage_for_level (level, NULL);
  g_autoptr (PfRun) full = pf_run_new (stage, 1);
  g_autoptr (PfRun) stepped = pf_run_new (stage, 1);
  g_autoptr (PfPainter) painter = pf_painter_new ();
  g_autoptr (PfImage) target = pf_image_new (stage->view_width, stage->view_height);
  Scene scene = { full, stepped, painter, target, NULL, NULL };
  const PfSpace space = pf_space (stage, full->state);

  fill_pools (&space);
  bench_print_header ();

  const double start = bench_now ();
  pf_run_draw (full, painter, target, 1, 1, false);
  bench_print_limit ("first picture, which fills the caches", bench_now () - start, 0);
  bench_print_limit ("step 5,000 rocks, 500 missiles and 20,000 particles",
                     bench_time (restore, step, &scene, RUNS).median, 0);
  bench_print_limit ("step them and draw them at 1280 × 720",
                     bench_time (restore, step_and_draw, &scene, RUNS).median, 4);
  compare_rotation (scene, "turn and draw 1,000 ships of 40 px", &pf_hull_art[PF_HULL_SHIP]);
  compare_rotation (scene, "turn and draw 1,000 rocks of 88 px", &pf_hull_art[PF_HULL_LARGE]);
  return 0;
}
