/* libFuzzer's way into the target that PLAYFIELD_FUZZ names. Each input is written to the current
 * folder, where `./dev fuzz` has put files for it to refer to. */
#include "fuzz/damage.h"
#include "fuzz/targets.h"

#include <string.h>

enum {
  /* A painter keeps the games' art, which is slow to make, but also every picture that it meets. */
  RUNS_A_PAINTER = 1000,
};

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t room);

/* Most of libFuzzer's own changes break the syntax, and so get no further than the parser. */
size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t room, unsigned seed)
{
  if (seed % 3 == 0 || size == 0)
    return LLVMFuzzerMutate (data, size, room);

  g_autoptr (GString) text = g_string_new_len ((const char *)data, (gssize)size);
  fuzz_damage (text, seed);
  memcpy (data, text->str, MIN (text->len, room));
  return MIN (text->len, room);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static PfPainter *painter;
  static unsigned runs;
  const FuzzTarget *target = FUZZ_TARGETS;

  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("PLAYFIELD_FUZZ")) != 0)
    target++;
  if (target->name == NULL)
    g_error ("PLAYFIELD_FUZZ names no target");
  if (runs++ % RUNS_A_PAINTER == 0) {
    g_clear_pointer (&painter, pf_painter_free);
    painter = pf_painter_new ();
  }
  fuzz_run (target, target->file_name, (const char *)data, size, painter);
  return 0;
}
