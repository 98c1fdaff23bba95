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

static char *
describe_cache (const char *name, PfSpriteCacheUse use)
{
  g_autofree char *bytes = g_format_size (use.bytes);
  g_autofree char *budget = g_format_size (use.budget);

  /* Translators: the first is what is cached, and the next two are sizes such as "2.5 MB". */
  return g_strdup_printf (_ ("%s: %s of %s, hits %llu, misses %llu"), name, bytes, budget,
                          (unsigned long long)use.hits, (unsigned long long)use.misses);
}

char *
pf_meter_describe (const PfMeter *meter, PfPainter *painter)
{
  struct rusage usage = { 0 };

  getrusage (RUSAGE_SELF, &usage);

  g_autofree char *memory = g_format_size ((guint64)usage.ru_maxrss * 1024);
  g_autofree char *sprites =
      describe_cache (_ ("Sprites"), pf_sprite_cache_use (pf_painter_sprites (painter)));
  g_autofree char *scenery =
      describe_cache (_ ("Tiles and backgrounds"), pf_renderer_use (pf_painter_renderer (painter)));
  return g_strdup_printf (_ ("%.0f frames a second, %.2f ms to step and draw\n"
                             "Peak memory %s\n%s\n%s"),
                          meter->frames_per_second, meter->milliseconds, memory, sprites, scenery);
}
