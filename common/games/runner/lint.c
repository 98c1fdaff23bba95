/* Finds the mistakes that leave a runner level playable, but not as it was meant. */
#include "play/lint.h"

#include "games/platformer/platformer.h"
#include "games/runner/finder.h"
#include "games/runner/runner.h"
#include "games/runner/track.h"
#include "level/outline.h"

static void
lint_segment (const PfTrackStage *stage, PfSegmentFinder *finder, int index, GPtrArray *findings)
{
  const PfLevel *level = stage->base.level;
  const PfSegment *segment = pf_segments_get (stage->segments, index);
  const PfBox box = pf_segment_box (level, segment->cells);
  const PfBox drawn = pf_object_box (level, segment->object);
  const int id = segment->object->id;

  if (drawn.width != box.width || drawn.height != box.height)
    pf_findings_warn (findings, id, box,
                      _ ("This segment is not a whole number of tiles, so it is rounded."));
  if (segment->values[PF_SEGMENT_WEIGHT] == 0 && index != stage->first_segment)
    pf_findings_warn (findings, id, box, _ ("This segment has no weight, so it never appears."));

  const PfFoundSegments overlapping = pf_segments_over (finder, segment->cells);
  for (int i = 0; i < overlapping.length; i++)
    if (overlapping.items[i] < index) {
      pf_findings_add (findings, id, box, _ ("This segment overlaps another."));
      break;
    }
}

static const char *
fault_of (PfSegmentFinder *finder, const PfLayerWalk *walk, const PfObject *object,
          const PfObject *hero)
{
  const char *class_name = pf_object_class (walk->level, object);
  const PfKind *kind = pf_game_kind (&pf_runner, class_name);

  if (kind == NULL && pf_game_kind (&pf_platformer, class_name) != NULL)
    return _ ("The runner has no use for this kind of object, and leaves it out.");
  if (kind == &pf_player.kind && object != hero)
    return _ ("Only the first player is used.");
  if (kind != NULL && pf_segments_holding (finder, pf_segment_anchor (walk, object)).length == 0)
    return _ ("This object is in no segment, so it never appears.");
  return NULL;
}

void
pf_runner_lint (const PfStage *base, GPtrArray *findings)
{
  const PfTrackStage *stage = (const PfTrackStage *)base;
  const PfObject *hero = pf_hero_find (base->level).object;
  g_autoptr (PfSegmentFinder) finder = pf_segment_finder_new (stage->segments, base->level);

  for (int i = 0; i < (int)stage->segments->len; i++)
    lint_segment (stage, finder, i, findings);
  for (PfLayerWalk walk = pf_level_walk (base->level); pf_walk_next (&walk);)
    PF_FOREACH (object, walk.layer->objects) {
      const char *fault = fault_of (finder, &walk, object, hero);
      const PfBox place = pf_box_on_layer (&walk, pf_object_bounds (base->level, object));

      if (fault != NULL)
        pf_findings_add (findings, object->id, place, "%s", fault);
    }
}
