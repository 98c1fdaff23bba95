#include "view/pace.h"

#include <glib.h>

enum {
  LONGEST_FRAME = G_USEC_PER_SEC / 4,
};

int
pf_pace_advance (PfPace *pace, int64_t now, int tick_rate)
{
  if (pace->last_frame != 0)
    pace->owed += CLAMP (now - pace->last_frame, 0, LONGEST_FRAME) * tick_rate;
  pace->last_frame = now;

  const int ticks = (int)(pace->owed / G_USEC_PER_SEC);
  pace->owed %= G_USEC_PER_SEC;
  return ticks;
}

double
pf_pace_blend (const PfPace *pace)
{
  return (double)pace->owed / G_USEC_PER_SEC;
}
