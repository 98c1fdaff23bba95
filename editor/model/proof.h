/* What is known of whether an open level can be won: its lint, its stored win and the solver's
 * result. One thread works them out, a moment after each edit, and an edit cancels it.
 *
 * A result stays until a newer one replaces it, so each says which level it is of. "changed" is
 * emitted on the main thread as they arrive, and "message" carries a sentence for the user. */
#pragma once

#include "play/solver.h"

#define ED_TYPE_PROOF (ed_proof_get_type ())
G_DECLARE_FINAL_TYPE (EdProof, ed_proof, ED, PROOF, GObject)

/* All that takes no search. */
typedef struct {
  const PfLevel *level;
  char *problem;       /* why it cannot be played, or NULL */
  GPtrArray *findings; /* PfFinding */
  PfReplay *stored;    /* the win beside its file, or NULL */
  char *stored_fault;  /* why that cannot be read or does not win, or NULL */
} EdReview;

struct _EdProof {
  GObject parent;

  EdReview review;
  PfSolution *solution; /* NULL until there is one, and for a level that cannot be played */
  const PfLevel *solved;

  /* What is wanted. */
  const PfLevel *level;
  char *path;
  PfReplay *to_store;
  bool wants_review, wants_search, patient;
  bool resting;

  guint timer;
  GCancellable *working;
};

EdProof *ed_proof_new (void);

/* Stops its work, and drops the reference. */
void ed_proof_release (EdProof *self);

/* Call when the level or its file may have changed. `path` may be NULL. */
void ed_proof_follow (EdProof *self, const PfLevel *level, const char *path);

/* For a level that is out of sight: work stops, and is taken up again when it is next followed. */
void ed_proof_rest (EdProof *self);

/* Searches again with much more time, until the next edit. */
void ed_proof_search_longer (EdProof *self);

/* Writes a copy of the replay beside the level, which must have a file, if it wins that level. */
void ed_proof_store (EdProof *self, const PfReplay *replay);

/* The solution, unless an edit has outdated it. */
const PfSolution *ed_proof_current (const EdProof *self);

int ed_proof_count_problems (const EdProof *self);
