/* What the Asteroids mode keeps for an open level, and its edits of waves and velocities.
 *
 * One wave is in hand at a time. It is drawn in full and the others faintly, the tool places into
 * it, and the time slider shows it drifting. None of that is part of the history. */
#pragma once

#include "games/asteroids/space.h"
#include "model/selection.h"

/* What the tool can place. */
typedef struct {
  const char *label; /* untranslated */
  const PfKind *kind;
  PfHullType hull;
} EdPiece;

enum {
  ED_PIECE_COUNT = 5,
};

extern const EdPiece ed_pieces[ED_PIECE_COUNT];

typedef struct {
  int wave;
  const EdPiece *piece;
  double seconds; /* into the wave */

  const PfLevel *staged; /* the level that `stage` was last made for */
  PfStage *stage;
} EdWaves;

/* For EdMode, and so untyped. */
void *ed_waves_new (void);
void ed_waves_free (void *data);

/* The game's own reading of a level, borrowed until another is asked for. NULL if it cannot be
 * played. */
const PfSpaceStage *ed_waves_stage (EdWaves *waves, const PfLevel *level);

/* Where an entry is at the slider's time if nothing is hit, or false if it has not arrived. */
bool ed_waves_foresee (const PfSpaceStage *stage, const PfSpaceEntry *entry, double seconds,
                       PfFlier *flier);

/* An object as the mode sees it. */
typedef struct {
  const PfKind *kind; /* NULL if it does not fly; nothing else is set then */
  int wave;           /* 0 for the ship, which is in them all */
  PfBox box;          /* without its layer's offset, like `tip` */
  PfPoint velocity;
  PfPoint tip; /* of its arrow: where it is after PF_REACTION_SECONDS */
} EdDrifter;

EdDrifter ed_drifter_of (const PfLevel *level, const PfObject *object);

static inline bool
ed_drifter_is_in (const EdDrifter *drifter, int wave)
{
  return drifter->kind != NULL && (drifter->wave == 0 || drifter->wave == wave);
}

/* Gives an object the velocity that puts the tip of its arrow at `tip`, or as near as is allowed.
 */
void ed_drifter_aim (PfObject *object, const PfLevel *level, PfPoint tip);

/* Makes a new object of the piece's kind into that piece, in a wave. */
void ed_drifter_shape (PfObject *object, const PfLevel *level, const EdPiece *piece, int wave);

/* Whether a selected rock or saucer is in another wave, and so would be moved to this one. */
bool ed_waves_can_assign (const EdState *state, int wave);
void ed_waves_assign (EdState *state, int wave);

typedef struct {
  int rocks, saucers; /* copies included */
} EdWaveTally;

/* Fills `tallies`, by the wave's number, and returns the last wave that has anything. */
int ed_waves_tally (const PfLevel *level, EdWaveTally tallies[PF_MAX_WAVES + 1]);
