/* Writes a long list of objects in slices, on as many threads as there are.
 *
 * Each further thread has an assistant: a writer that only makes text. A slice that needs more than
 * that, such as a loss to be noted or art to be copied, is written again by the file's own. */
#include "base/path.h"
#include "formats/print.h"
#include "formats/tiled/parts.h"

enum {
  SLICE_OBJECTS = 2048,
  MOST_ASSISTANTS = 7,
};

typedef struct {
  PfWriter assistant;
  PfObjects objects;
  GThread *thread;
} Slice;

static void
write_each (PfWriter *writer, PfObjects objects)
{
  PF_FOREACH (object, objects)
    if (pf_writer_advance (writer, PF_OBJECT_WORK))
      pf_write_object (writer, object);
}

/* The result is borrowed, like `rest`. */
static PfObjects
take (PfObjects *rest, size_t most)
{
  const PfObjects first = { rest->items, MIN (rest->length, most) };

  *rest = (PfObjects){ rest->items + first.length, rest->length - first.length };
  return first;
}

static void *
assist (void *data)
{
  Slice *slice = data;

  write_each (&slice->assistant, slice->objects);
  return NULL;
}

static void
start (Slice *slice, const PfWriter *writer, PfObjects objects)
{
  PfWriter *assistant = &slice->assistant;

  pf_writer_init (assistant, writer->path, NULL);
  assistant->xml = writer->xml;
  assistant->habits = writer->habits;
  assistant->is_trial = writer->is_trial;
  assistant->keeps_filed_ids = writer->keeps_filed_ids;
  g_string_truncate (assistant->text, 0);
  g_array_append_vals (assistant->open, writer->open->data, writer->open->len);
  assistant->part = &g_array_index (assistant->open, PfOpenPart, assistant->open->len - 1);
  slice->objects = objects;
  slice->thread = g_thread_new ("slice", assist, slice);
}

static gboolean
is_built_in (void *path, G_GNUC_UNUSED void *reference, G_GNUC_UNUSED void *data)
{
  return pf_path_is_built_in (path);
}

static void
finish (Slice *slice, PfWriter *writer)
{
  PfWriter *assistant = &slice->assistant;

  g_thread_join (slice->thread);
  if (assistant->error != NULL || assistant->losses->len > 0
      || g_hash_table_find (assistant->paths, is_built_in, NULL) != NULL)
    write_each (writer, slice->objects);
  else if (pf_writer_advance (writer, slice->objects.length * PF_OBJECT_WORK))
    pf_print (writer->text, assistant->text->str, assistant->text->len);
  pf_writer_clear (assistant);
}

void
pf_write_objects (PfWriter *writer, PfObjects objects)
{
  if (objects.length <= SLICE_OBJECTS || writer->relocation != NULL) {
    write_each (writer, objects);
    return;
  }

  const guint assistants = MIN (g_get_num_processors () - 1, MOST_ASSISTANTS);

  /* After the first object, each is written in the same way whatever came before. */
  write_each (writer, take (&objects, 1));
  while (objects.length > 0 && writer->error == NULL) {
    const PfObjects own = take (&objects, SLICE_OBJECTS);
    Slice slices[MOST_ASSISTANTS];
    guint count = 0;

    while (count < assistants && objects.length > 0)
      start (&slices[count++], writer, take (&objects, SLICE_OBJECTS));
    write_each (writer, own);
    for (guint i = 0; i < count; i++)
      finish (&slices[i], writer);
  }
}
