/* What is done to a file that may hold anything: it is read, and whatever comes of that is written
 * again, drawn, and played in every game. A file may be refused, with a message; anything else that
 * goes wrong aborts. libFuzzer and the ordinary tests share these entry points. */
#pragma once

#include "play/painter.h"

typedef struct {
  const char *name;
  const char *file_name; /* for an input, as some readers go by it */
  /* Whether the file was accepted. */
  bool (*run) (const char *path, PfPainter *painter);
} FuzzTarget;

/* Ends with one that has no name. */
extern const FuzzTarget FUZZ_TARGETS[];

/* Runs the target on a file that it makes at `path`. */
void fuzz_run (const FuzzTarget *target, const char *path, const char *contents, size_t size,
               PfPainter *painter);
