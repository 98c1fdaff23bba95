/* Draws the field: its cached backdrop, and then everything blitted from frames that were turned
 * beforehand. What crosses an edge is drawn on both sides. */
#include "games/asteroids/emitter.h"
#include "games/asteroids/space.h"

enum {
  FADES = 6, /* frames of each colour of particle */
};

/* The flame and the shield are centred on the ship, in frames of twice its size. */
static const PfArt FLAME = { PF_SPRITE ("ship-flame"), 80, 80, 2 };
static const PfArt SHIELD = { PF_SPRITE ("ship-shield"), 80, 80, 1 };
static const PfArt SPECKS = { PF_SPRITE ("specks"), 6, 6, PF_SPECK_COLOURS *FADES };

typedef struct {
  PfSpace space;
  const PfCanvas *canvas;
  double lag; /* ticks by which the picture is behind the state */
} Drawing;

/* One frame of some art, ready to blit at any heading. */
typedef struct {
  const PfRotation *rotation;
  PfPoint half;  /* of its size in the target, less the half pixel that rounds */
  double finest; /* cached headings for each that was asked for */
} Stamp;

static Stamp
stamp_of (const Drawing *drawing, const PfArt *art, int frame, PfPoint size, int headings)
{
  const PfRect place = pf_canvas_place (drawing->canvas, (PfBox){ 0, 0, size.x, size.y });
  const PfRotation *rotation =
      pf_sprite_cache_rotation (pf_painter_sprites (drawing->canvas->painter), art, frame,
                                (PfCell){ place.width, place.height }, headings);

  return (Stamp){ rotation,
                  { place.width / 2.0 - 0.5, place.height / 2.0 - 0.5 },
                  (double)pf_rotation_headings (rotation) / headings };
}

/* Where a sprite that sticks out of one side comes in at the other, or else where it is. */
static inline int
other_side (int start, int length, int room)
{
  return start < 0 ? start + room : start + length > room ? start - room : start;
}

static inline void
blit (const Drawing *drawing, const Stamp *stamp, PfRotationFrame frame, PfPoint centre,
      uint8_t opacity)
{
  PfImage *target = drawing->canvas->target;
  const PfImage *image = pf_sprite_image (frame.sprite);
  const double scale = drawing->canvas->view.scale;
  const int x = pf_floor (centre.x * scale - stamp->half.x) + frame.offset.x;
  const int y = pf_floor (centre.y * scale - stamp->half.y) + frame.offset.y;
  const int other_x = other_side (x, image->width, target->width);
  const int other_y = other_side (y, image->height, target->height);

  pf_sprite_draw (target, x, y, frame.sprite, opacity);
  if (other_x != x)
    pf_sprite_draw (target, other_x, y, frame.sprite, opacity);
  if (other_y != y)
    pf_sprite_draw (target, x, other_y, frame.sprite, opacity);
  if (other_x != x && other_y != y)
    pf_sprite_draw (target, other_x, other_y, frame.sprite, opacity);
}

static void
draw_flier (const Drawing *drawing, const Stamp *stamp, PfFlier flier, double opacity)
{
  pf_flier_drift (drawing->space.stage, &flier, -drawing->lag);
  blit (drawing, stamp,
        pf_rotation_frame (stamp->rotation, (int)((int)flier.heading * stamp->finest)),
        flier.centre, (uint8_t)(opacity * PF_OPAQUE));
}

/* Asks for every frame whether or not it shows, so that the first picture caches them all. */
static void
draw_hull (const Drawing *drawing, PfHullType type, const PfFlier *fliers, int count)
{
  const PfSpaceStage *stage = drawing->space.stage;
  const PfHull *hull = &stage->hulls[type];
  const PfArt *art = &pf_hull_art[type];
  const int blink = (int)(drawing->canvas->view.time / 160 % art->frame_count);
  Stamp stamps[PF_ROCK_SHAPES];

  g_assert (art->frame_count <= PF_ROCK_SHAPES);
  if (hull->masks == NULL)
    return;
  for (int frame = 0; frame < art->frame_count; frame++)
    stamps[frame] = stamp_of (drawing, art, frame, hull->size, hull->headings);
  for (const PfFlier *flier = fliers; flier < fliers + count; flier++)
    if (flier->hull == type)
      draw_flier (drawing, &stamps[hull->shapes > 1 ? flier->shape : blink], *flier,
                  flier->arriving > 0
                      ? 0.6 - 0.6 * MIN ((double)flier->arriving / stage->base.tick_rate, 1)
                      : 1);
}

static void
draw_ship (const Drawing *drawing)
{
  const PfSpaceState *state = drawing->space.state;
  const PfHull *hull = &drawing->space.stage->hulls[PF_HULL_SHIP];
  const PfPoint room = { 2 * hull->size.x, 2 * hull->size.y };
  const double across = MAX (room.x, room.y);
  const Stamp flames[] = { stamp_of (drawing, &FLAME, 0, room, hull->headings),
                           stamp_of (drawing, &FLAME, 1, room, hull->headings) };
  const Stamp shield = stamp_of (drawing, &SHIELD, 0, (PfPoint){ across, across }, 1);
  const double seconds = (double)state->shield / drawing->space.stage->base.tick_rate;
  PfFlier upright = state->ship;

  upright.heading = 0;
  if (state->thrusting && state->wrecked == 0)
    draw_flier (drawing, &flames[drawing->canvas->view.time / 50 % 2], state->ship, 1);
  draw_hull (drawing, PF_HULL_SHIP, &state->ship, state->wrecked == 0);
  if (state->shield > 0)
    draw_flier (drawing, &shield, upright, MIN (0.2 + seconds, 1));
}

static void
draw_particles (const Drawing *drawing)
{
  const PfSpaceStage *stage = drawing->space.stage;
  PfEmitter *emitter = drawing->space.emitter;
  const int64_t tick = drawing->space.state->base.tick;
  const PfPoint size = { SPECKS.width * stage->unit, SPECKS.height * stage->unit };
  const double pace = 1.0 / emitter->life;
  Stamp stamps[PF_SPECK_COLOURS * FADES];
  PfRotationFrame frames[G_N_ELEMENTS (stamps)];

  for (int i = 0; i < SPECKS.frame_count; i++) {
    stamps[i] = stamp_of (drawing, &SPECKS, i, size, 1);
    frames[i] = pf_rotation_frame (stamps[i].rotation, 0);
  }
  for (int i = 0; i < emitter->count; i++) {
    const PfParticle *particle = pf_emitter_nth (emitter, i);
    const double age = (pf_particle_age (particle, tick) + 1 - drawing->lag) * pace;
    const double travel = age * (2 - age); /* It slows to a stop as its life ends. */
    const int look = particle->colour * FADES + MIN ((int)(age * FADES), FADES - 1);
    const PfPoint place = { particle->x + particle->dx * travel,
                            particle->y + particle->dy * travel };

    blit (drawing, &stamps[look], frames[look], pf_space_wrap (stage, place), PF_OPAQUE);
  }
}

void
pf_space_draw (const PfStage *stage, const PfState *state, const PfCanvas *canvas, double blend)
{
  const Drawing drawing = { pf_space (stage, state), canvas, state->tick > 0 ? 1 - blend : 0 };
  const PfSpace *space = &drawing.space;

  pf_render_level (pf_painter_renderer (canvas->painter), canvas->target, space->stage->scenery,
                   &canvas->view, NULL);
  for (int type = 0; type < PF_FOE_HULLS; type++)
    draw_hull (&drawing, type, space->foes, space->state->foe_count);
  /* These would hang in the air once the game is over. */
  if (state->status == PF_PLAYING) {
    draw_particles (&drawing);
    draw_hull (&drawing, PF_HULL_SHOT, space->shots, space->state->shot_count);
    draw_hull (&drawing, PF_HULL_MISSILE, space->missiles, space->state->missile_count);
  }
  draw_ship (&drawing);
}
