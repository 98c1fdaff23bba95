/* What the chunk grid tool knows of one open level: a play/survey.h of it, and a camera frame.
 *
 * Surveying a large world takes too long for a frame, so it is done on other threads, and what is
 * here can be of an earlier revision than the canvas shows. "changed" says that a newer result has
 * arrived. Moving the frame costs only what is awake, so it needs a thread only if that is a crowd.
 */
#pragma once

#include "play/heat-map.h"
#include "play/survey.h"

#define ED_TYPE_CHUNKS (ed_chunks_get_type ())
G_DECLARE_FINAL_TYPE (EdChunks, ed_chunks, ED, CHUNKS, GObject)

/* What a press of the tool does. */
typedef enum {
  ED_CHUNKS_LOOK,
  ED_CHUNKS_KEEP,
  ED_CHUNKS_PIN, /* toggles `static` */
  ED_CHUNKS_ACTIONS,
} EdChunksAction;

struct _EdChunks {
  GObject parent;

  EdChunksAction action;
  bool show_heat;

  /* Each is NULL until it is known. With a `problem` the level cannot be played, and has none. */
  PfSurvey *survey;
  PfTally tally; /* of what is awake in it */
  PfRect woken;  /* the chunks of the active area that woke those */
  PfHeatMap *heat;
  GPtrArray *findings; /* of pf_survey_lint() */
  char *problem;

  /* The work under way. */
  const PfLevel *wanted, *surveyed;
  PfStage **stage; /* in an atomic rc box, as the heat map's thread holds it too */
  bool surveying;
  GCancellable *heating;
};

EdChunks *ed_chunks_new (void);

/* Stops the work under way, and drops the reference. */
void ed_chunks_release (EdChunks *self);

/* Starts surveying `level`, unless that has been done. Only the latest of several is waited for. */
void ed_chunks_follow (EdChunks *self, const PfLevel *level);

/* Whether a result for the last level followed has yet to arrive. */
bool ed_chunks_is_busy (const EdChunks *self);

/* These need a `survey`. */

/* Moves the frame, which stays inside the level as the game's camera does. */
void ed_chunks_look (EdChunks *self, PfPoint centre);

PfBox ed_chunks_active_area (const EdChunks *self);

/* The chunk under the middle of the frame, whose corner is the handle for their size. */
PfBox ed_chunks_sample (const EdChunks *self);
