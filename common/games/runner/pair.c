#include "games/runner/pair.h"

static void
add_segment (PfPair *self, const PfTrackStage *whole, int index, double weight)
{
  PfSegment segment = *pf_segments_get (whole->segments, index);

  segment.values[PF_SEGMENT_WEIGHT] = weight;
  segment.values[PF_SEGMENT_MIN_DISTANCE] = 0;
  self->pieces[self->stage.segments->len] = whole->pieces[index];
  self->stage.slot_size = MAX (self->stage.slot_size, pf_piece_slot_size (&whole->pieces[index]));
  self->end += (double)segment.cells.width * whole->base.level->tile_width;
  g_array_append_val (self->stage.segments, segment);
}

/* A last segment that has no end. */
static void
add_beyond (PfPair *self)
{
  GArray *segments = self->stage.segments;
  const double first_width = pf_segments_get (segments, 0)->cells.width;
  const PfSegment segment = {
    .cells = { 0, 0, PF_MAX_COORDINATE, 1 },
    .values = { [PF_SEGMENT_WEIGHT] = 1,
                [PF_SEGMENT_MIN_DISTANCE] = segments->len > 1 ? first_width + 1 : 0 },
  };
  PfPiece *piece = &self->pieces[segments->len];

  *piece = self->pieces[0];
  if (segments->len == 1 || !pf_piece_reaches_back (piece)) {
    piece->lively = false;
    piece->occupied = (PfSpan){ INFINITY, INFINITY };
  }
  g_array_append_val (segments, segment);
}

PfPair *
pf_pair_new (const PfTrackStage *whole, int from, int to, double speed, PfBox hero)
{
  PfPair *self = g_new0 (PfPair, 1);
  PfTrackStage *stage = &self->stage;

  *stage = *whole;
  stage->values[PF_RUNNER_RUN_SPEED] = stage->values[PF_RUNNER_TOP_SPEED] = speed;
  stage->segments = g_array_new (false, false, sizeof (PfSegment));
  stage->pieces = self->pieces;
  stage->first_segment = 0;
  stage->hero = hero;
  stage->slot_size = 0;

  add_segment (self, whole, from, 0);
  if (to != PF_NO_SEGMENT)
    add_segment (self, whole, to, 1);
  add_beyond (self);
  stage->capacity = (int)stage->segments->len;
  stage->base.state_size = sizeof (PfTrackState) + stage->capacity * stage->slot_size;
  return self;
}

void
pf_pair_free (PfPair *self)
{
  g_array_unref (self->stage.segments);
  g_free (self);
}
