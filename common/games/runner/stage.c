/* Builds the pieces, and sizes the pool. */
#include "base/error.h"
#include "games/platformer/platformer.h"
#include "games/platformer/route.h"
#include "games/runner/runner.h"
#include "games/runner/track.h"

#include <stdalign.h>

enum {
  MAX_SEGMENTS = 1000,
  MAX_POOL_BYTES = 256 << 20,
};

typedef PfTrackStage Stage;

void
pf_runner_release (PfStage *base)
{
  Stage *stage = (Stage *)base;

  for (guint i = 0; stage->pieces != NULL && i < stage->segments->len; i++) {
    g_clear_pointer (&stage->pieces[i].stage, pf_stage_free);
    g_free (stage->pieces[i].fresh);
    g_clear_pointer (&stage->pieces[i].layers, g_hash_table_unref);
    g_free (stage->pieces[i].lists);
  }
  g_free (stage->pieces);
  g_array_unref (stage->segments);
  g_free (stage);
}

/* Notes what the piece holds, and wakes it all for good: a piece is small, and is simulated for as
 * long as it is in play. */
static void
survey_piece (PfPiece *piece, PfWorld *world, PfBox box)
{
  const PfPlatformStage *stage = world->stage;
  PfBox extent = box;

  for (size_t i = PF_HERO + 1; i < stage->role_count; i++) {
    const PfRole *role = &world->roles[i];

    piece->lively |= role->behaviour != &pf_diamond && role->behaviour != &pf_wall;
    extent = pf_box_union (extent, pf_route_extent (stage, role, world->actors[i].box));
  }
  /* A layer's offset can put tiles half a cell over the edge. */
  piece->occupied = pf_box_along (pf_box_grow (extent, stage->base.level->tile_width), PF_AXIS_X);

  pf_track_dismiss_hero (world);
  pf_activation_settle (world->activation, pf_box_union (box, world->actors[PF_HERO].box), NULL,
                        NULL);
  piece->layers = pf_piece_layers (stage->scenery);
  piece->lists = g_new (int, stage->layer_count + stage->role_count);
  pf_world_list_by_layer (world, piece->lists);
}

static bool
build_piece (Stage *stage, const PfLevel *level, int index, const PfLevel *cut, GError **error)
{
  const PfSegment *segment = pf_segments_get (stage->segments, index);
  const PfBox box = pf_segment_box (level, segment->cells);
  const double floor = pf_track_floor (stage);
  PfPiece *piece = &stage->pieces[index];
  double values[PF_SEGMENT_SETTING_COUNT];

  if (!pf_settings_read (pf_segment_kind.settings, level, segment->object, values, error)) {
    pf_blame_object (error, segment->object, &pf_segment_kind);
    return false;
  }

  piece->stage = pf_stage_new (&pf_platformer, cut, error);
  if (piece->stage == NULL)
    return false;
  ((PfPlatformStage *)piece->stage)->depth = floor;
  ((PfPlatformStage *)piece->stage)->rules[PF_RULE_PUSH_SPEED] = 0;
  piece->fresh = pf_state_new (piece->stage, 0);

  PfWorld world = pf_world (piece->stage, piece->fresh);
  if (index == stage->first_segment)
    stage->hero = world.actors[PF_HERO].box;
  survey_piece (piece, &world, (PfBox){ 0, floor - box.height, box.width, box.height });
  return true;
}

/* The whole. */

static bool
check_segments (const Stage *stage, GError **error)
{
  double cells = 0;

  for (int i = 0; i < (int)stage->segments->len; i++) {
    const PfRect area = pf_segments_get (stage->segments, i)->cells;

    cells += (double)area.width * area.height;
  }
  if (stage->segments->len == 0)
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                 _ ("there are no segments: put a rectangle of the class “segment” around each "
                    "piece of the track"));
  else if (stage->segments->len > MAX_SEGMENTS || cells > PF_MAX_LAYER_CELLS)
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                 _ ("there can be %d segments at most, with %d cells between them"), MAX_SEGMENTS,
                 PF_MAX_LAYER_CELLS);
  else if (stage->first_segment < 0)
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                 _ ("there is no player in a segment: put an object of the class “player” in the "
                    "one where the run should start"));
  else
    return true;
  return false;
}

/* Every segment stands on the bottom edge of the first, and the camera sees up to the tallest. */
static void
measure (Stage *stage, const PfLevel *level)
{
  PfRect cells = pf_segments_get (stage->segments, stage->first_segment)->cells;
  const int bottom = cells.y + cells.height;

  for (int i = 0; i < (int)stage->segments->len; i++)
    cells.height = MAX (cells.height, pf_segments_get (stage->segments, i)->cells.height);
  stage->base.bounds =
      pf_segment_box (level, (PfRect){ 0, bottom - cells.height, PF_MAX_COORDINATE, cells.height });
  stage->base.tick_rate = (int)stage->values[PF_RUNNER_TICK_RATE];
  stage->base.view_width = (int)stage->values[PF_RUNNER_VIEW_WIDTH];
  stage->base.view_height = (int)stage->values[PF_RUNNER_VIEW_HEIGHT];

  /* The hero's art is a tile wide. Whole tiles from the edge, it cannot shimmer as it is rounded.
   */
  stage->lead =
      (floor (stage->base.view_width / 5.0 / level->tile_width) + 0.5) * level->tile_width;
}

size_t
pf_piece_slot_size (const PfPiece *piece)
{
  return sizeof (PfInstance)
         + (piece->stage->state_size / alignof (PfTrackState) + 1) * alignof (PfTrackState);
}

/* There must be a slot for each of the narrowest segments that a tick can have in play. */
static bool
size_pool (Stage *stage, const PfLevel *level, GError **error)
{
  const double speed = pf_runner_speed (stage->values, INFINITY);
  const double span = stage->base.view_width + stage->lead + stage->hero.width + 2 * speed;
  int narrowest = PF_MAX_COORDINATE;

  for (int i = 0; i < (int)stage->segments->len; i++) {
    narrowest = MIN (narrowest, pf_segments_get (stage->segments, i)->cells.width);
    stage->slot_size = MAX (stage->slot_size, pf_piece_slot_size (&stage->pieces[i]));
  }
  stage->capacity = pf_ceil (span / narrowest / level->tile_width) + 2;
  if ((double)stage->capacity * (double)stage->slot_size > MAX_POOL_BYTES) {
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                 _ ("too many segments would be in play at once: make the narrowest one wider"));
    return false;
  }
  stage->base.state_size = sizeof (PfTrackState) + stage->capacity * stage->slot_size;
  return true;
}

static bool
read_level (Stage *stage, const PfLevel *level, GError **error)
{
  if (!pf_settings_read (pf_runner.settings, level, NULL, stage->values, error)
      || !check_segments (stage, error))
    return false;
  measure (stage, level);

  g_autoptr (GPtrArray) cuts =
      pf_runner_cut (level, stage->segments, pf_track_floor (stage), error);
  if (cuts == NULL)
    return false;
  stage->pieces = g_new0 (PfPiece, stage->segments->len);
  for (int i = 0; i < (int)stage->segments->len; i++)
    if (!build_piece (stage, level, i, cuts->pdata[i], error))
      return false;
  return size_pool (stage, level, error);
}

PfStage *
pf_runner_prepare (const PfLevel *level, GError **error)
{
  Stage *stage = g_new0 (Stage, 1);

  stage->segments = pf_segments_find (level);
  stage->first_segment = pf_segments_start (stage->segments, level);
  if (read_level (stage, level, error))
    return &stage->base;
  pf_runner_release (&stage->base);
  return NULL;
}
