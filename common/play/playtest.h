/* What a game does for an editor that plays it: see play/timeline.h, play/trail.h and play/arcs.h.
 * Every game has one of these tables. */
#pragma once

#include "play/game.h"

/* Where the thing is that the player steers. */
typedef struct {
  bool seen; /* it is in play; if not, `box` is where it was last or will be next */
  bool grounded;
  PfBox box;     /* level pixels */
  PfPoint shift; /* turns the game's view and events into level pixels */
} PfSighting;

struct PfPlaytesting {
  PfSighting (*sight) (const PfStage *stage, const PfState *state);

  /* Makes a state that has just started go on from `old`, which is of another revision of the
   * level. Its PfState is copied already. The player keeps its place and speed as far as walls
   * allow, and so does every object that the edit has not touched; the others start afresh. */
  void (*carry_over) (const PfStage *stage, PfState *state, const PfStage *old_stage,
                      const PfState *old);

  /* Puts the player of a state that has just started on the surface nearest to a level pixel, or
   * else in the air there, at full speed to the left (-1) or the right (1), or at rest (0). NULL if
   * the game has no jumps. */
  void (*stand) (const PfStage *stage, PfState *state, PfPoint place, int way);
};

static inline PfSighting
pf_state_sight (const PfStage *stage, const PfState *state)
{
  return stage->game->playtesting->sight (stage, state);
}

/* The level pixels that the game shows. */
static inline PfBox
pf_state_frame (const PfStage *stage, const PfState *state)
{
  const PfPoint shift = pf_state_sight (stage, state).shift;
  const PfBox view = stage->game->view (stage, state, 1);

  return (PfBox){ view.x + shift.x, view.y + shift.y, view.width, view.height };
}
