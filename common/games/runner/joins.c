#include "games/runner/joins.h"

#include "games/runner/prover.h"
#include "games/runner/runner.h"

static size_t
size_for (int segment_count)
{
  return (size_t)segment_count * segment_count * PF_PACES;
}

PfJoin
pf_join_numbered (const PfJoinMatrix *matrix, int number)
{
  const int pair = number / PF_PACES;

  return (PfJoin){ pair / matrix->segment_count, pair % matrix->segment_count, number % PF_PACES };
}

const PfJoinResult *
pf_join_result (const PfJoinMatrix *matrix, PfJoin join)
{
  return &matrix->results[(join.from * matrix->segment_count + join.to) * PF_PACES + join.pace];
}

static void
add_ticks (PfReplay *replay, const PfReplay *source, int ticks)
{
  for (size_t i = 0; ticks > 0 && i < source->hold_count; i++) {
    pf_replay_add (replay, source->holds[i].input, MIN (source->holds[i].ticks, ticks));
    ticks -= source->holds[i].ticks;
  }
}

PfReplay *
pf_join_replay (const PfJoinResult *result)
{
  PfReplay *replay = pf_replay_new (result->rest->seed);

  add_ticks (replay, result->lead, result->lead_ticks);
  add_ticks (replay, result->rest, INT_MAX);
  return replay;
}

static void
matrix_free (void *data)
{
  PfJoinMatrix *matrix = data;

  g_ptr_array_unref (matrix->routes);
  g_free (matrix);
}

/* The tiles that are run, at the least, before a segment begins. */
static double
earliest (const GArray *segments, int index, int first)
{
  return index == first ? 0 : pf_segments_get (segments, index)->values[PF_SEGMENT_MIN_DISTANCE];
}

static bool
has_weight (const GArray *segments, int index)
{
  return pf_segments_get (segments, index)->values[PF_SEGMENT_WEIGHT] > 0;
}

/* Whether pf_link_next() can ever make the join at that speed. */
static bool
can_happen (const PfTrackStage *stage, PfJoin join)
{
  const GArray *segments = stage->segments;
  const bool opens = join.from == stage->first_segment && join.pace == PF_PACE_START;
  const double ramp = join.pace == PF_PACE_TOP ? stage->values[PF_RUNNER_RAMP_DISTANCE] : 0;
  const double end = MAX (ramp, earliest (segments, join.from, stage->first_segment)
                                    + pf_segments_get (segments, join.from)->cells.width);
  bool has_sequel = false;

  if (join.from != join.to)
    return has_weight (segments, join.to) && (opens || has_weight (segments, join.from));
  for (int i = 0; i < (int)segments->len; i++)
    has_sequel |= i != join.from && has_weight (segments, i)
                  && pf_segments_get (segments, i)->values[PF_SEGMENT_MIN_DISTANCE] <= end;
  return !has_sequel && (join.from == stage->first_segment || has_weight (segments, join.from));
}

/* A join's own level. */

static const PfObject *
always_drawn (const PfObject *segment)
{
  const PfSetting *settings = pf_segment_kind.settings.items;
  const PfObject *copy = pf_ref (segment);

  pf_setting_write (&settings[PF_SEGMENT_WEIGHT], &pf_edit (&copy)->properties, 1);
  pf_setting_write (&settings[PF_SEGMENT_MIN_DISTANCE], &pf_edit (&copy)->properties, 0);
  return copy;
}

static void
keep_segments (PfLevel *pair, const PfLevel *level, const PfObject *from, const PfObject *to)
{
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    PfObjects *kept = &pf_level_edit_walked (pair, &walk)->objects;

    pf_list_clear (kept);
    PF_FOREACH (object, walk.layer->objects)
      if (object == from || object == to)
        pf_list_append (kept, always_drawn (object));
      else if (!pf_is_segment (level, object))
        pf_list_append (kept, pf_ref (object));
  }
}

const PfLevel *
pf_join_level (const PfLevel *level, PfJoin join)
{
  g_autoptr (GArray) segments = pf_segments_find (level);
  const int first = pf_segments_start (segments, level);
  const double distance = join.pace == PF_PACE_TOP ? INFINITY
                                                   : MAX (earliest (segments, join.from, first),
                                                          earliest (segments, join.to, first));
  const PfSetting *settings = pf_runner.settings.items;
  const PfLevel *copy = pf_ref (level);
  PfLevel *pair = pf_edit (&copy);
  double values[PF_RUNNER_SETTING_COUNT];

  pf_settings_read (pf_runner.settings, level, NULL, values, NULL);
  keep_segments (pair, level, pf_segments_get (segments, join.from)->object,
                 pf_segments_get (segments, join.to)->object);
  if (join.from != first || join.pace != PF_PACE_START)
    pf_runner_place_hero (pair, pf_segments_get (segments, join.from)->cells);
  pf_setting_write (&settings[PF_RUNNER_RUN_SPEED], &pair->properties,
                    pf_runner_speed (values, distance));
  pf_setting_write (&settings[PF_RUNNER_TOP_SPEED], &pair->properties,
                    pf_runner_speed (values, distance));
  return pair;
}

/* The search. */

typedef struct {
  PfSearch *search;
  const PfTrackStage *stage;
  PfJoinMatrix *matrix;
  PfBox *starts; /* of the hero, in each segment */
  int *order;    /* the segments, by when they can first appear */
  int tally[PF_JOIN_BLOCKED + 1];
} Proof;

static double
starting_speed (const PfTrackStage *stage, int segment)
{
  return pf_runner_speed (stage->values, earliest (stage->segments, segment, stage->first_segment));
}

static int
compare_appearances (const void *a, const void *b, void *data)
{
  const PfTrackStage *stage = data;

  return (int)(earliest (stage->segments, *(const int *)a, stage->first_segment)
               - earliest (stage->segments, *(const int *)b, stage->first_segment));
}

/* Tries the joins among the first `count` in order, but for those among the first `done`. */
static void
try_joins (Proof *proof, PfPace pace, double speed, int done, int count)
{
  const double total = (double)size_for (proof->matrix->segment_count);
  g_autoptr (PfProver) prover = pf_prover_new (proof->search, speed, proof->starts, proof->order,
                                               count, proof->matrix->routes);

  for (int i = 0; i < count; i++) {
    const int tried =
        proof->tally[PF_JOIN_NEVER] + proof->tally[PF_JOIN_CLEAR] + proof->tally[PF_JOIN_BLOCKED];

    if (!pf_search_goes_on (proof->search, tried / total))
      return;
    for (int j = i < done ? done : 0; j < count; j++) {
      const PfJoin join = { proof->order[i], proof->order[j], pace };
      PfJoinResult *result = (PfJoinResult *)pf_join_result (proof->matrix, join);

      *result = can_happen (proof->stage, join) ? pf_prover_try (prover, join.from, join.to)
                                                : (PfJoinResult){ .verdict = PF_JOIN_NEVER };
      proof->tally[result->verdict]++;
    }
  }
}

static void
try_every_join (Proof *proof)
{
  const PfTrackStage *stage = proof->stage;
  const int count = proof->matrix->segment_count;
  g_autoptr (PfSolids) solids = pf_solids_new (stage->base.level, NULL);

  for (int i = 0; i < count; i++) {
    proof->order[i] = i;
    proof->starts[i] =
        i == stage->first_segment ? stage->hero : pf_track_footing (stage, solids, i);
  }
  g_qsort_with_data (proof->order, count, sizeof (int), compare_appearances, (void *)stage);
  for (int done = 0, end = 0; done < count; done = end) {
    const double speed = starting_speed (stage, proof->order[done]);

    while (end < count && starting_speed (stage, proof->order[end]) == speed)
      end++;
    try_joins (proof, PF_PACE_START, speed, done, end);
  }
  proof->starts[stage->first_segment] = pf_track_footing (stage, solids, stage->first_segment);
  try_joins (proof, PF_PACE_TOP, pf_runner_speed (stage->values, INFINITY), 0, count);
}

static char *
name_of (const PfTrackStage *stage, int index)
{
  const PfObject *mark = pf_segments_get (stage->segments, index)->object;

  /* Translators: a segment by name or number, in "No route was found through %s". */
  return *pf_text_or_empty (mark->name) != '\0' ? g_strdup_printf (_ ("“%s”"), mark->name)
                                                : g_strdup_printf (_ ("segment %d"), mark->id);
}

/* Whether joins into the segment were tried at that speed, and none was clear. */
static bool
is_impassable (const PfJoinMatrix *matrix, int segment, PfPace pace)
{
  int blocked = 0;

  for (int other = 0; other < matrix->segment_count; other++) {
    const PfJoinVerdict into = pf_join_result (matrix, (PfJoin){ other, segment, pace })->verdict;
    const PfJoinVerdict out = pf_join_result (matrix, (PfJoin){ segment, other, pace })->verdict;

    if (into == PF_JOIN_CLEAR || into == PF_JOIN_UNTRIED || out == PF_JOIN_CLEAR)
      return false;
    blocked += into == PF_JOIN_BLOCKED;
  }
  return blocked > 1;
}

/* A segment that cannot be run at all is one finding, and not one for each of its joins. */
static void
report (PfSearch *search, const PfJoinMatrix *matrix, const bool *impassable, int to, PfPace pace)
{
  const PfTrackStage *stage = (const PfTrackStage *)search->stage;
  const PfSegment *segment = pf_segments_get (stage->segments, to);
  const PfBox box = pf_segment_box (stage->base.level, segment->cells);
  GPtrArray *findings = search->solution->findings;
  g_autofree char *name = name_of (stage, to);

  if (impassable[to * PF_PACES + pace]) {
    pf_findings_add (findings, segment->object->id, box,
                     pace == PF_PACE_TOP ? _ ("No route was found through %s at top speed.")
                                         : _ ("No route was found through %s at starting speed."),
                     name);
    return;
  }
  for (int from = 0; from < matrix->segment_count; from++)
    if (pf_join_result (matrix, (PfJoin){ from, to, pace })->verdict == PF_JOIN_BLOCKED
        && !impassable[from * PF_PACES + pace]) {
      g_autofree char *before = name_of (stage, from);

      pf_findings_add (findings, segment->object->id, box,
                       pace == PF_PACE_TOP
                           ? _ ("No route was found through %s and then %s at top speed.")
                           : _ ("No route was found through %s and then %s at starting speed."),
                       before, name);
    }
}

void
pf_runner_search (PfSearch *search)
{
  const PfTrackStage *stage = (const PfTrackStage *)search->stage;
  const int count = (int)stage->segments->len;
  PfJoinMatrix *matrix = g_malloc0 (sizeof *matrix + size_for (count) * sizeof *matrix->results);
  g_autofree PfBox *starts = g_new (PfBox, count);
  g_autofree int *order = g_new (int, count);
  g_autofree bool *impassable = g_new (bool, (size_t)count *PF_PACES);
  Proof proof = { search, stage, matrix, starts, order, { 0 } };
  const int *tally = proof.tally;

  matrix->segment_count = count;
  matrix->routes = g_ptr_array_new_with_free_func ((GDestroyNotify)pf_replay_free);
  search->solution->detail = matrix;
  search->solution->free_detail = matrix_free;
  try_every_join (&proof);
  for (int i = 0; i < count * PF_PACES; i++)
    impassable[i] = is_impassable (matrix, i / PF_PACES, i % PF_PACES);
  for (int i = 0; i < count * PF_PACES; i++)
    report (search, matrix, impassable, i / PF_PACES, i % PF_PACES);
  if (search->stopped)
    return;
  if (tally[PF_JOIN_BLOCKED] == 0)
    pf_search_pass (search);
  search->solution->summary =
      g_strdup_printf (_ ("Joins that can be run: %d of %d."), tally[PF_JOIN_CLEAR],
                       tally[PF_JOIN_CLEAR] + tally[PF_JOIN_BLOCKED]);
}
