#include "modes/platformer/chunks.h"

#include "games/games.h"
#include "mechanics/activation.h"
#include "play/lint.h"

G_DEFINE_FINAL_TYPE (EdChunks, ed_chunks, G_TYPE_OBJECT)

enum {
  CROWD = 1 << 16, /* objects that are awake */
};

/* What a thread works on, and fills in. Whatever is not taken out is freed with it. */
typedef struct {
  PfStage **stage;
  PfPoint centre; /* for the frame; NAN for where the game starts */
  PfSurvey *survey;
  PfTally tally;
  PfHeatMap *heat;
  GPtrArray *findings;
  GError *error;
} Job;

static void
clear_stage (void *stage)
{
  g_clear_pointer ((PfStage **)stage, pf_stage_free);
}

static void
release_stage (PfStage **stage)
{
  g_atomic_rc_box_release_full (stage, clear_stage);
}

static void
job_free (void *data)
{
  Job *job = data;

  g_clear_pointer (&job->survey, pf_survey_free);
  g_clear_pointer (&job->heat, pf_heat_map_free);
  g_clear_pointer (&job->findings, g_ptr_array_unref);
  g_clear_error (&job->error);
  release_stage (job->stage);
  g_free (job);
}

/* Takes over the reference to `stage`. */
static void
start_job (EdChunks *self, PfStage **stage, GCancellable *cancellable, GTaskThreadFunc work,
           GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, done, NULL);
  Job *job = g_new0 (Job, 1);

  job->stage = stage;
  job->centre = self->survey != NULL ? pf_box_centre (self->survey->frame) : (PfPoint){ NAN, NAN };
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, work);
}

static void
forget_heat (EdChunks *self)
{
  g_clear_pointer (&self->heat, pf_heat_map_free);
  g_clear_pointer (&self->findings, g_ptr_array_unref);
}

static void
forget_survey (EdChunks *self)
{
  g_clear_pointer (&self->survey, pf_survey_free);
  g_clear_pointer (&self->stage, release_stage);
  g_clear_pointer (&self->problem, g_free);
}

static void
stop_heating (EdChunks *self)
{
  g_cancellable_cancel (self->heating);
  g_clear_object (&self->heating);
}

static void
measure_heat (GTask *task, G_GNUC_UNUSED void *self, void *data, GCancellable *cancellable)
{
  Job *job = data;

  job->heat = pf_heat_map_new (*job->stage, cancellable);
  job->findings = pf_findings_new ();
  if (job->heat != NULL)
    pf_survey_lint (*job->stage, job->findings);
  g_task_return_boolean (task, true);
}

static void
on_heat (GObject *object, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
  EdChunks *self = ED_CHUNKS (object);
  Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  g_clear_object (&self->heating);
  forget_heat (self);
  self->heat = g_steal_pointer (&job->heat);
  self->findings = g_steal_pointer (&job->findings);
  g_signal_emit_by_name (self, "changed");
}

static double
keep_inside (double centre, double size, double start, double length)
{
  const double middle = start + length / 2;
  const double play = MAX (length - size, 0) / 2;

  return CLAMP (centre, middle - play, middle + play) - size / 2;
}

static void
place_frame (PfSurvey *survey, PfPoint centre)
{
  const PfBox bounds = survey->stage->bounds;

  survey->frame.x = keep_inside (centre.x, survey->frame.width, bounds.x, bounds.width);
  survey->frame.y = keep_inside (centre.y, survey->frame.height, bounds.y, bounds.height);
}

static PfRect
chunks_in_area (const PfSurvey *survey)
{
  return pf_activation_span (pf_survey_activation (survey), pf_survey_active_area (survey));
}

static PfTally
wake (PfSurvey *survey)
{
  pf_survey_look (survey, pf_box_centre (survey->frame));
  return pf_overlay_tally (survey->stage, survey->state);
}

/* `surveyed` does not change while this runs. */
static void
survey_level (GTask *task, void *self, void *data, G_GNUC_UNUSED GCancellable *cancellable)
{
  Job *job = data;

  *job->stage = pf_stage_for_level (ED_CHUNKS (self)->surveyed, &job->error);
  if (*job->stage != NULL) {
    job->survey = pf_survey_new (*job->stage);
    place_frame (job->survey,
                 isnan (job->centre.x) ? pf_box_centre (job->survey->frame) : job->centre);
    job->tally = wake (job->survey);
  }
  g_task_return_boolean (task, true);
}

static void start_survey (EdChunks *self);

static void
on_surveyed (GObject *object, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
  EdChunks *self = ED_CHUNKS (object);
  Job *job = g_task_get_task_data (G_TASK (result));
  const PfSurvey *framed = self->survey != NULL ? self->survey : job->survey;
  const PfPoint centre = framed != NULL ? pf_box_centre (framed->frame) : (PfPoint){ 0 };

  self->surveying = false;
  forget_survey (self);
  self->stage = g_atomic_rc_box_acquire (job->stage);
  self->survey = g_steal_pointer (&job->survey);
  if (self->survey != NULL) {
    self->tally = job->tally;
    self->woken = chunks_in_area (self->survey);
    ed_chunks_look (self, centre);
  } else {
    self->problem = g_strdup (job->error->message);
    forget_heat (self);
  }

  if (self->wanted != self->surveyed) {
    start_survey (self);
  } else if (self->survey != NULL && !self->surveying) {
    self->heating = g_cancellable_new ();
    start_job (self, g_atomic_rc_box_acquire (self->stage), self->heating, measure_heat, on_heat);
  }
  g_signal_emit_by_name (self, "changed");
}

static void
start_survey (EdChunks *self)
{
  if (self->surveying || self->wanted == NULL)
    return;
  self->surveying = true;
  pf_set (&self->surveyed, self->wanted);
  start_job (self, g_atomic_rc_box_new0 (PfStage *), NULL, survey_level, on_surveyed);
}

void
ed_chunks_follow (EdChunks *self, const PfLevel *level)
{
  if (level == self->wanted)
    return;
  pf_set (&self->wanted, level);
  stop_heating (self);
  start_survey (self);
}

bool
ed_chunks_is_busy (const EdChunks *self)
{
  return self->surveying || self->heating != NULL;
}

void
ed_chunks_look (EdChunks *self, PfPoint centre)
{
  place_frame (self->survey, centre);
  if (pf_rect_equal (self->woken, chunks_in_area (self->survey)))
    return;
  if (self->tally.awake > CROWD) {
    stop_heating (self);
    start_survey (self);
    return;
  }
  self->tally = wake (self->survey);
  self->woken = chunks_in_area (self->survey);
}

PfBox
ed_chunks_active_area (const EdChunks *self)
{
  const PfStage *stage = self->survey->stage;

  return stage->game->chunking->active_area (stage, self->survey->frame);
}

PfBox
ed_chunks_sample (const EdChunks *self)
{
  const PfStage *stage = self->survey->stage;
  const PfActivation *activation = stage->game->chunking->activation (stage, self->survey->state);
  const PfPoint centre = pf_box_centre (self->survey->frame);
  const PfRect span = pf_activation_span (activation, (PfBox){ centre.x, centre.y, 1, 1 });

  return pf_activation_span_box (activation, (PfRect){ span.x, span.y, 1, 1 });
}

static void
ed_chunks_finalize (GObject *object)
{
  EdChunks *self = ED_CHUNKS (object);

  forget_heat (self);
  forget_survey (self);
  pf_unref (self->surveyed);
  G_OBJECT_CLASS (ed_chunks_parent_class)->finalize (object);
}

static void
ed_chunks_class_init (EdChunksClass *class)
{
  G_OBJECT_CLASS (class)->finalize = ed_chunks_finalize;
  g_signal_new ("changed", ED_TYPE_CHUNKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ed_chunks_init (G_GNUC_UNUSED EdChunks *self)
{
}

EdChunks *
ed_chunks_new (void)
{
  return g_object_new (ED_TYPE_CHUNKS, NULL);
}

void
ed_chunks_release (EdChunks *self)
{
  ed_chunks_follow (self, NULL);
  g_object_unref (self);
}
