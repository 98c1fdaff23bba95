#include "view/meter.h"

#include <glib/gi18n-lib.h>
#include <sys/resource.h>

enum {
  PERIOD = G_USEC_PER_SEC / 2,
};

bool
pf_meter_count_frame (PfMeter *meter, int64_t now)
{
  if (meter->since == 0) {
    meter->since = now;
    meter->work = meter->frames = 0;
    return false;
  }
  meter->frames++;
  if (now - meter->since < PERIOD)
    return false;
  *meter = (PfMeter){
    .since = now,
    .frames_per_second = (double)meter->frames * G_USEC_PER_SEC / (double)(now - meter->since),
    .milliseconds = (double)meter->work / meter->frames / 1000,
  };
  return true;
}

char *
pf_meter_describe (const PfMeter *meter, PfSpriteCacheUse sprites)
{
  struct rusage usage = { 0 };

  getrusage (RUSAGE_SELF, &usage);

  g_autofree char *memory = g_format_size ((guint64)usage.ru_maxrss * 1024);
  g_autofree char *cached = g_format_size (sprites.bytes);
  return g_strdup_printf (_ ("%.0f frames a second, %.2f ms to step and draw\n"
                             "Peak memory %s\n"
                             "Sprites %s, hits %llu, misses %llu"),
                          meter->frames_per_second, meter->milliseconds, memory, cached,
                          (unsigned long long)sprites.hits, (unsigned long long)sprites.misses);
}
