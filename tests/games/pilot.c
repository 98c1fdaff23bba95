#include "pilot.h"

#include "base/random.h"

#include <string.h>

enum {
  SAVE_TICKS = 20,
  SAVES = 8,
  HOLD_TICKS = 12,
};

struct Pilot {
  size_t state_size;
  PfRandom random;
  int64_t furthest; /* the number of the latest snapshot */
  PfInput input;
  char saves[];
};

Pilot *
pilot_new (const PfStage *stage)
{
  Pilot *pilot = g_malloc0 (sizeof (Pilot) + SAVES * stage->state_size);

  pilot->state_size = stage->state_size;
  return pilot;
}

PfInput
pilot_steer (Pilot *pilot, PfState *state)
{
  const size_t size = pilot->state_size;
  const int64_t save = state->tick / SAVE_TICKS;

  if (state->status == PF_LOST) {
    const int64_t back = save - 1 - (int64_t)(pf_random_next (&pilot->random) % 4);
    const int64_t oldest = MAX (pilot->furthest - SAVES + 1, 0);

    memcpy (state, pilot->saves + MAX (back, oldest) % SAVES * size, size);
  } else if (state->tick % SAVE_TICKS == 0) {
    memcpy (pilot->saves + save % SAVES * size, state, size);
    pilot->furthest = MAX (pilot->furthest, save);
  }
  if (pf_random_next (&pilot->random) % HOLD_TICKS == 0)
    pilot->input.buttons = pf_random_next (&pilot->random) % 3 == 0 ? PF_BUTTON_JUMP : 0;
  return pilot->input;
}
