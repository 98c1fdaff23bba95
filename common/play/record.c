#include "play/record.h"

#include "play/solver.h"

static void
add_numbers (GChecksum *sum, const double *numbers, size_t count)
{
  for (size_t i = 0; i < count; i++) {
    const double number = numbers[i] + 0.0; /* makes −0 and 0 one */
    uint64_t bits;

    memcpy (&bits, &number, sizeof bits);
    bits = GUINT64_TO_LE (bits);
    g_checksum_update (sum, (const uint8_t *)&bits, sizeof bits);
  }
}

#define ADD_NUMBERS(sum, ...)                                                                      \
  add_numbers ((sum), (const double[]){ __VA_ARGS__ },                                             \
               G_N_ELEMENTS (((const double[]){ __VA_ARGS__ })))

static void
add_text (GChecksum *sum, const char *text)
{
  if (text != NULL)
    g_checksum_update (sum, (const uint8_t *)text, (gssize)strlen (text) + 1);
}

static void
add_properties (GChecksum *sum, PfProperties properties)
{
  for (size_t i = 0; i < properties.length; i++) {
    const PfProperty *property = properties.items[i];
    double number;

    add_text (sum, property->name);
    if (property->type == PF_PROPERTY_STRING)
      add_text (sum, property->text);
    else
      ADD_NUMBERS (sum, pf_property_number (property, &number) ? number
                                                               : pf_property_is_true (property));
  }
}

static void
add_run (PfGridRun run, void *sum)
{
  uint32_t cells[PF_PAGE_SIDE];

  for (int i = 0; i < run.length; i++)
    cells[i] = GUINT32_TO_LE (run.cells[i]);
  ADD_NUMBERS (sum, run.start.x, run.start.y);
  g_checksum_update (sum, (const uint8_t *)cells, run.length * (gssize)sizeof *cells);
}

static void
add_object (GChecksum *sum, const PfObject *object)
{
  add_text (sum, object->class_name);
  ADD_NUMBERS (sum, object->x, object->y, object->width, object->height, object->rotation,
               object->gid);
  for (size_t i = 0; i < pf_object_point_count (object); i++)
    ADD_NUMBERS (sum, object->points[i].x, object->points[i].y);
  add_properties (sum, object->properties);
}

PfRecord
pf_record_of (const PfStage *stage, const PfReplay *replay)
{
  const PfLevel *level = stage->level;
  const PfState end = pf_replay_outcome (stage, replay);
  PfRecord record = { PF_RULES_VERSION, .status = (int)end.status, end.tick, end.score };
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  ADD_NUMBERS (sum, level->width, level->height, level->tile_width, level->tile_height);
  add_properties (sum, level->properties);
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    ADD_NUMBERS (sum, walk.offset.x, walk.offset.y);
    add_properties (sum, walk.layer->properties);
    pf_grid_foreach (&walk.layer->cells, add_run, sum);
    for (size_t i = 0; i < walk.layer->objects.length; i++)
      add_object (sum, walk.layer->objects.items[i]);
  }
  g_strlcpy (record.digest, g_checksum_get_string (sum), sizeof record.digest);
  return record;
}

bool
pf_record_save (const PfStage *stage, const PfReplay *replay, const char *path, GError **error)
{
  PfReplay recorded = *replay;

  recorded.record = pf_record_of (stage, replay);
  return pf_replay_save (&recorded, path, error);
}
