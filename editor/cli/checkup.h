/* All that `check` does to one level. Each level's is done on whichever thread is free. */
#pragma once

#include "solve.h"

#include "render/renderer.h"

typedef struct {
  gboolean solve, save, strict;
  double seconds;
} CliCheckOptions;

typedef struct {
  char *path;
  CliStatus status;
  GError *error; /* of a file that cannot be read or written */
  const PfGame *game;
  GPtrArray *findings;

  bool has_replay, replay_holds;
  PfRecord end; /* of that replay */

  PfSolution *solution; /* NULL if there was no search */
  bool saved;
} CliCheckup;

CliCheckup *cli_checkup_new (const char *path);
void cli_checkup_free (CliCheckup *self);

void cli_checkup_run (CliCheckup *self, const CliCheckOptions *options, PfRenderer *renderer);

/* The graver of two: a file's failure, then problems, and then a search that ran out of time. */
CliStatus cli_status_worse (CliStatus a, CliStatus b);
