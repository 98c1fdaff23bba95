/* Measures frames for the F3 display. Times are in microseconds, and all zero is a new meter. */
#pragma once

#include "play/painter.h"

typedef struct {
  int64_t since, work; /* of the period being measured */
  int frames;
  double frames_per_second, milliseconds; /* of the one before */
} PfMeter;

/* Counts a frame. True when a period ends, and so there are new figures. */
bool pf_meter_count_frame (PfMeter *meter, int64_t now);

/* Free it with g_free(). */
char *pf_meter_describe (const PfMeter *meter, PfPainter *painter);
