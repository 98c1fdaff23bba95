/* Shows chunk activation over a picture of a level, for a game that has `chunking`.
 *
 * Sleeping chunks are shaded, and those that a bridge wakes are orange. An object is green if the
 * active area wakes it, orange with a line to its bridge if one does, and grey if it sleeps. A
 * static one has a pin in its corner. The view is framed in white, and the active area in dashes.
 */
#pragma once

#include "play/canvas.h"

#define PF_INK_DIRECT UINT32_C (0xff33e673)
#define PF_INK_BRIDGED UINT32_C (0xffff991a)
#define PF_INK_KEPT UINT32_C (0xffcc80ff)
#define PF_INK_ASLEEP UINT32_C (0xff9ea6bf)

/* `frame` is the view for which the state's activation was settled. */
void pf_overlay_draw (const PfCanvas *canvas, const PfStage *stage, const PfState *state,
                      PfBox frame);

/* The same with no chunk shaded, to lie over a heat map. */
void pf_overlay_draw_marks (const PfCanvas *canvas, const PfStage *stage, const PfState *state,
                            PfBox frame);

/* The same with a map of the surroundings in a corner, as what wakes is mostly out of view. */
void pf_overlay_draw_with_map (const PfCanvas *canvas, const PfStage *stage, const PfState *state,
                               PfBox frame);

/* One object's mark, with lines `line` pixels thick, as for a legend. */
void pf_overlay_outline (PfImage *target, PfRect place, int line, uint32_t ink, bool pinned);

typedef struct {
  int chunks;  /* active */
  int awake;   /* objects, `keep_active` areas aside */
  int bridged; /* of those, the ones that a bridge or such an area woke */
} PfTally;

PfTally pf_overlay_tally (const PfStage *stage, const PfState *state);
