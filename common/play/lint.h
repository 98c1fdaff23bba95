/* Finds what is odd about a level that can be played. What cannot be played fails as a stage. */
#pragma once

#include "play/game.h"

typedef struct {
  int object_id; /* 0 if it is about the whole level */
  PfBox place;
  char *message;
  bool is_warning; /* it may well be meant, and so does not fail a check */
} PfFinding;

/* A new array of PfFinding, which frees them. Any thread may call this. */
GPtrArray *pf_lint (const PfStage *stage);

/* Such an array, empty. */
GPtrArray *pf_findings_new (void);

/* For a game's `lint` function. */
void pf_findings_add (GPtrArray *findings, int object_id, PfBox place, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
void pf_findings_warn (GPtrArray *findings, int object_id, PfBox place, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
