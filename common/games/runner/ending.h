/* Tells which segments end alike, so that one search of what follows serves them all.
 *
 * A route through a segment alone is broken off at a gate, some way before its end. Its ending is
 * all that the rest of the run can depend on: the hero, the view, how long the next segment has
 * been in play, and the tiles and fixed objects from there on. What moves is left out, and so has
 * to stay behind a chaser that the hero outruns. From two gates with the same ending, the same
 * inputs give the same run. */
#pragma once

#include "games/runner/route.h"

enum {
  PF_GATES = 4, /* each twice as far from the end as the one before */
};

typedef struct {
  GBytes *ending; /* NULL if the run starts beyond the gate, or something that moves is about */
  int ticks;      /* until the gate */
  PfChaser chaser;
} PfGate;

/* Fills `gates` for a route along a pair that has only one segment. The caller owns the endings. */
void pf_gates_find (const PfPair *alone, const PfReplay *route, PfGate gates[PF_GATES]);

/* Whether the hero comes to that gate before anything of the following piece can be met. */
bool pf_gate_is_before (const PfTrackStage *stage, int gate, const PfPiece *next, double speed);
