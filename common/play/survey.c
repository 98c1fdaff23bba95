#include "play/survey.h"

#include "mechanics/activation.h"
#include "play/lint.h"

#include <glib/gi18n-lib.h>

PfActivation *
pf_survey_activation (const PfSurvey *survey)
{
  return survey->stage->game->chunking->activation (survey->stage, survey->state);
}

static PfMemberObject
object_of (const PfSurvey *survey, int member)
{
  return survey->stage->game->chunking->member (survey->stage, survey->state, member);
}

PfBox
pf_survey_active_area (const PfSurvey *survey)
{
  return survey->stage->game->chunking->active_area (survey->stage, survey->frame);
}

PfSurvey *
pf_survey_new (const PfStage *stage)
{
  PfSurvey *survey = g_new (PfSurvey, 1);

  survey->stage = stage;
  survey->state = pf_state_new (stage, 1);
  survey->frame = stage->game->view (stage, survey->state, 1);
  return survey;
}

void
pf_survey_free (PfSurvey *survey)
{
  g_free (survey->state);
  g_free (survey);
}

void
pf_survey_look (PfSurvey *survey, PfPoint centre)
{
  survey->frame.x = centre.x - survey->frame.width / 2;
  survey->frame.y = centre.y - survey->frame.height / 2;
  pf_activation_settle (pf_survey_activation (survey), pf_survey_active_area (survey), NULL, NULL);
}

int
pf_survey_count_asleep (const PfSurvey *survey)
{
  int awake = 0;

  pf_activation_awake (pf_survey_activation (survey), &awake);
  return pf_activation_member_count (pf_survey_activation (survey)) - awake;
}

int
pf_survey_object_at (const PfSurvey *survey, PfPoint point, double reach, bool keeper)
{
  const PfActivation *activation = pf_survey_activation (survey);
  const PfBox around = pf_box_grow ((PfBox){ point.x, point.y, 0, 0 }, reach);
  double least = INFINITY;
  int found = 0;

  for (PfNearby near = pf_activation_near (activation, around, ~0U); pf_nearby_next (&near);) {
    const PfMemberObject object = object_of (survey, near.member);
    /* One that is really under the point comes before one that is only close. */
    const double size = object.box.width * object.box.height
                        * (pf_box_contains (object.box, point) ? 1 : PF_MAX_COORDINATE);

    if (size < least && pf_box_overlaps (object.box, around)
        && (pf_activation_role (activation, near.member) == PF_MEMBER_KEEPER) == keeper) {
      least = size;
      found = object.object_id;
    }
  }
  return found;
}

GArray *
pf_survey_chain (const PfSurvey *survey, int object_id)
{
  const PfActivation *activation = pf_survey_activation (survey);
  GArray *chain = g_array_new (false, false, sizeof (PfMemberObject));
  int count = 0;
  const int *awake = pf_activation_awake (activation, &count);
  int member = PF_NO_MEMBER;

  for (int i = 0; i < count; i++)
    if (object_of (survey, awake[i]).object_id == object_id)
      member = awake[i];
  for (; member != PF_NO_MEMBER; member = pf_activation_woken_by (activation, member)) {
    const PfMemberObject link = object_of (survey, member);
    g_array_append_val (chain, link);
  }
  return chain;
}

/* Bridges that share chunks, and so wake as one. */
typedef struct {
  PfBox extent;
  int longest; /* the member most to blame */
  double length;
} Group;

/* What has been put in a group so far. */
typedef struct {
  const PfSurvey *survey;
  bool *members;
  GHashTable *chunks;
  int *queue; /* the latest group */
  int length;
} Seen;

static void
gather_chunk (Seen *seen, PfCell chunk)
{
  const PfActivation *activation = pf_survey_activation (seen->survey);
  const int64_t key = (int64_t)chunk.y * 1000000007 + chunk.x;
  const PfPoint middle =
      pf_box_centre (pf_activation_span_box (activation, (PfRect){ chunk.x, chunk.y, 1, 1 }));

  if (g_hash_table_contains (seen->chunks, &key))
    return;
  g_hash_table_add (seen->chunks, g_memdup2 (&key, sizeof key));
  for (PfNearby near = pf_activation_near (activation, (PfBox){ middle.x, middle.y, 0, 0 }, ~0U);
       pf_nearby_next (&near);)
    if (!seen->members[near.member]
        && pf_activation_role (activation, near.member) != PF_MEMBER_STATIC) {
      seen->members[near.member] = true;
      seen->queue[seen->length++] = near.member;
    }
}

static Group
gather_group (Seen *seen, int first)
{
  Group group = { object_of (seen->survey, first).box, first, 0 };

  seen->members[first] = true;
  seen->queue[0] = first;
  seen->length = 1;
  for (int i = 0; i < seen->length; i++) {
    const PfBox box = object_of (seen->survey, seen->queue[i]).box;
    const PfRect span = pf_activation_span (pf_survey_activation (seen->survey), box);

    group.extent = pf_box_union (group.extent, box);
    if (MAX (box.width, box.height) > group.length) {
      group.longest = seen->queue[i];
      group.length = MAX (box.width, box.height);
    }
    if (span.width == 1 && span.height == 1)
      continue;
    for (PfCell at = { .y = span.y }; at.y < span.y + span.height; at.y++)
      for (at.x = span.x; at.x < span.x + span.width; at.x++)
        gather_chunk (seen, at);
  }
  return group;
}

/* The part of the world's length that `extent` is, or 0 if it is too little to matter. */
static double
large_share (double extent, double area, double world)
{
  return extent > 2 * area && 4 * extent >= world ? MIN (extent / world, 1) : 0;
}

void
pf_survey_lint (const PfStage *stage, GPtrArray *findings)
{
  g_autoptr (PfSurvey) survey = pf_survey_new (stage);
  const PfActivation *activation = pf_survey_activation (survey);
  const PfBox area = pf_survey_active_area (survey);
  const int count = pf_activation_member_count (activation);
  g_autofree bool *members = g_new0 (bool, count);
  g_autofree int *queue = g_new (int, count);
  g_autoptr (GHashTable) chunks = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Seen seen = { survey, members, chunks, queue, 0 };

  for (int member = 0; member < count; member++) {
    const PfRect span = pf_activation_span (activation, object_of (survey, member).box);

    if (members[member] || pf_activation_role (activation, member) == PF_MEMBER_STATIC
        || (span.width == 1 && span.height == 1))
      continue;

    const Group group = gather_group (&seen, member);
    const PfMemberObject culprit = object_of (survey, group.longest);
    const double share = MAX (large_share (group.extent.width, area.width, stage->bounds.width),
                              large_share (group.extent.height, area.height, stage->bounds.height));
    if (share == 0)
      continue;
    if (pf_activation_role (activation, group.longest) == PF_MEMBER_KEEPER)
      pf_findings_warn (findings, culprit.object_id, culprit.box,
                        _ ("This area keeps objects awake across %.0f%% of the level."),
                        100 * share);
    else
      pf_findings_warn (findings, culprit.object_id, culprit.box,
                        _ ("This object wakes others across %.0f%% of the level. Mark it static if "
                           "nothing depends on that."),
                        100 * share);
  }
}
