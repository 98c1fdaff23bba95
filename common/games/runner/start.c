/* Changes a level so that its run starts in another segment. */
#include "games/platformer/body.h"
#include "games/runner/runner.h"
#include "games/runner/track.h"

/* Whether the hero can stand there, with a tile's length free of spikes in which to jump. */
static bool
is_footing (const PfSolids *solids, PfBox body, const PfSweep *fall, double tile_width)
{
  PfBox run_up = pf_sweep_end (fall);

  run_up.width += tile_width;
  return fall->blocked && !pf_solids_block (solids, body) && !pf_solids_hurt (solids, run_up);
}

/* The lowest place in a segment's first column that has a footing, or else its top corner. */
static PfBox
find_footing (const PfLevel *level, const PfSolids *solids, PfRect cells, PfBox body)
{
  const PfBox box = pf_segment_box (level, cells);

  for (int column = 0; solids != NULL && column < cells.width; column++)
    for (int row = cells.height - 1; row > 0; row--) {
      body.x = box.x + (double)column * level->tile_width;
      body.y = box.y + (double)row * level->tile_height - body.height;

      PfSweep fall = pf_sweep_begin (body, PF_AXIS_Y, level->tile_height);
      pf_solids_sweep (solids, &fall);
      if (is_footing (solids, body, &fall, level->tile_width))
        return pf_sweep_end (&fall);
    }
  return (PfBox){ box.x, box.y, body.width, body.height };
}

void
pf_runner_place_hero (PfLevel *level, PfRect cells)
{
  g_autoptr (PfSolids) solids = pf_solids_new (level, NULL);
  const PfBox body = find_footing (level, solids, cells, pf_hero_find (level).box);

  pf_hero_place (level, (PfPoint){ pf_box_centre (body).x, body.y + body.height });
}

PfBox
pf_track_footing (const PfTrackStage *stage, const PfSolids *solids, int segment)
{
  const PfPiece *piece = &stage->pieces[segment];
  const PfPoint origin = pf_track_origin (stage, segment);
  g_autofree PfState *state = g_memdup2 (piece->fresh, piece->stage->state_size);
  PfWorld world = pf_world (piece->stage, state);
  PfBox body = find_footing (stage->base.level, solids,
                             pf_segments_get (stage->segments, segment)->cells, stage->hero);

  body.x -= origin.x;
  body.y -= origin.y;
  pf_body_teleport (&world, PF_HERO, body);
  pf_body_get_clear (&world, PF_HERO);
  return world.actors[PF_HERO].box;
}

void
pf_runner_start_at (PfLevel *level, PfPoint place)
{
  g_autoptr (GArray) segments = pf_segments_find (level);
  const int index = pf_segments_nearest (segments, level, place);
  double values[PF_RUNNER_SETTING_COUNT];

  if (index < 0 || !pf_settings_read (pf_runner.settings, level, NULL, values, NULL))
    return;

  const PfSegment *segment = pf_segments_get (segments, index);
  pf_runner_place_hero (level, segment->cells);
  /* It may have been made for no less than the speed at which it first appears. */
  pf_setting_write (&pf_runner.settings.items[PF_RUNNER_RUN_SPEED], &level->properties,
                    pf_runner_speed (values, segment->values[PF_SEGMENT_MIN_DISTANCE]));
}
