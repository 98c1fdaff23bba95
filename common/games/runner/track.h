/* The runner's insides.
 *
 * Each segment is cut out as a small platformer level, with its left edge at x = 0, and built once:
 * that is a piece. An instance is a copy of a piece's fresh state in a slot of the run's pool, so
 * every object is the platformer's own, and taking an instance is one memcpy.
 *
 * The hero lives in the instance that holds its middle, in that one's coordinates, and is handed on
 * at each join. No length in the physics grows with the run. Only the view and the events are in
 * track pixels, which count from the left edge of the first segment. */
#pragma once

#include "games/platformer/world.h"
#include "games/runner/segments.h"

typedef enum {
  PF_RUNNER_RUN_SPEED,
  PF_RUNNER_TOP_SPEED,
  PF_RUNNER_RAMP_DISTANCE,
  PF_RUNNER_GRAVITY,
  PF_RUNNER_JUMP_SPEED,
  PF_RUNNER_COYOTE_TICKS,
  PF_RUNNER_JUMP_BUFFER_TICKS,
  PF_RUNNER_JUMP_CUT,
  PF_RUNNER_MAX_FALL_SPEED,
  PF_RUNNER_SEED,
  PF_RUNNER_TICK_RATE,
  PF_RUNNER_VIEW_WIDTH,
  PF_RUNNER_VIEW_HEIGHT,
  PF_RUNNER_SETTING_COUNT,
} PfRunnerSetting;

/* What a piece draws for one layer of the level. */
typedef struct {
  const PfLevel *scenery; /* with only that layer, and its groups */
  int object_layer;       /* as the piece's roles count them, or -1 */
} PfPieceLayer;

typedef struct {
  PfStage *stage;     /* the platformer's */
  PfState *fresh;     /* with everyone awake, and no hero */
  bool lively;        /* something in it changes by itself */
  PfSpan occupied;    /* the x that its tiles and objects can reach */
  GHashTable *layers; /* PfPieceLayer, by id */
  int *lists;         /* see pf_world_list_by_layer() */
} PfPiece;

typedef struct {
  PfStage base;
  double values[PF_RUNNER_SETTING_COUNT];
  GArray *segments; /* PfSegment */
  PfPiece *pieces;  /* one for each of those */
  int first_segment;
  PfBox hero;  /* where it starts */
  double lead; /* from the view's left edge to the hero's middle */
  int capacity;
  size_t slot_size;
} PfTrackStage;

/* The head of a slot. A platformer's state follows it. */
typedef struct {
  int segment;
  double left, right; /* track pixels, and whole numbers */
} PfInstance;

typedef struct {
  PfState base;
  PfLink last;              /* the rightmost instance's */
  int first, count;         /* the slots in play, which form a ring */
  int home;                 /* the hero's instance, counted from the leftmost */
  int64_t points;           /* for diamonds and enemies */
  double distance;          /* pixels run */
  PfPoint corner, previous; /* of the view, now and a tick ago */
} PfTrackState;             /* and then the slots */

/* The instances in play are numbered from the left. As with pf_world(), the caller changes nothing
 * in a state that it holds as const. */
static inline PfInstance *
pf_track_instance (const PfTrackStage *stage, const PfTrackState *state, int number)
{
  const int slot = state->first + number;

  return (PfInstance *)((char *)(state + 1)
                        + (slot < stage->capacity ? slot : slot - stage->capacity)
                              * stage->slot_size);
}

static inline PfWorld
pf_track_world (const PfTrackStage *stage, const PfInstance *instance)
{
  return pf_world (stage->pieces[instance->segment].stage, (const PfState *)(instance + 1));
}

static inline int64_t
pf_track_tiles_run (const PfTrackStage *stage, const PfTrackState *state)
{
  return (int64_t)(MAX (state->distance, 0) / stage->base.level->tile_width);
}

/* The y of every segment's bottom edge. */
static inline double
pf_track_floor (const PfTrackStage *stage)
{
  return stage->base.bounds.y + stage->base.bounds.height;
}

/* What turns a place in an instance of a segment into a level pixel. */
static inline PfPoint
pf_track_origin (const PfTrackStage *stage, int segment)
{
  const PfBox box =
      pf_segment_box (stage->base.level, pf_segments_get (stage->segments, segment)->cells);

  return (PfPoint){ box.x, box.y + box.height - pf_track_floor (stage) };
}

/* cut.c: a PfLevel for each segment, with its bottom left corner at (0, floor). It has only the
 * layers that reach into the segment, and always the player, to be the hero's role there. */
GPtrArray *pf_runner_cut (const PfLevel *level, const GArray *segments, double floor,
                          GError **error);

/* A new table for a piece's `layers`. */
GHashTable *pf_piece_layers (const PfLevel *scenery);

/* stage.c */
PfStage *pf_runner_prepare (const PfLevel *level, GError **error);
void pf_runner_release (PfStage *base);
size_t pf_piece_slot_size (const PfPiece *piece);

/* start.c */
void pf_runner_start_at (PfLevel *level, PfPoint place);

/* Stands the level's player on the first safe ground in a segment's cells. */
void pf_runner_place_hero (PfLevel *level, PfRect cells);

/* Where that makes the hero start, in the segment's piece. `solids` are the level's, or NULL. */
PfBox pf_track_footing (const PfTrackStage *stage, const PfSolids *solids, int segment);

/* track.c */
void pf_runner_start (const PfStage *stage, PfState *state, uint64_t seed);
void pf_runner_step (const PfStage *stage, PfState *state, PfInput input, PfEvents *events);
PfBox pf_runner_view (const PfStage *stage, const PfState *state, double blend);

/* Pixels a tick after so many tiles, for a level's `values`. */
double pf_runner_speed (const double *values, double distance);

/* Adds an instance on the right. */
PfInstance *pf_track_take (const PfTrackStage *stage, PfTrackState *state, PfLink link);

/* Call after putting the hero somewhere. It brings the view along, going `ease` of the way up or
 * down, and lays the track that is then in view. */
void pf_track_catch_up (const PfTrackStage *stage, PfTrackState *state, double ease);

/* Takes the hero out of a world, and out of the way of all that is in it. */
void pf_track_dismiss_hero (PfWorld *world);

/* draw.c, hud.c, lint.c and playtest.c */
void pf_runner_draw (const PfStage *stage, const PfState *state, const PfCanvas *canvas,
                     double blend);
void pf_runner_draw_hud (const PfStage *base, const PfState *base_state, const PfCanvas *canvas);
void pf_runner_lint (const PfStage *base, GPtrArray *findings);

extern const PfPlaytesting pf_runner_playtesting;
