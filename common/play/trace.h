/* Describes a state as one line of JSON. Keys are written as they are, so they must need no
 * escaping. A key of NULL adds an item to an array. */
#pragma once

#include "play/game.h"

/* Without a newline. Free it with g_free(). */
char *pf_trace_line (const PfStage *stage, const PfState *state);

/* For a game's `trace` function. `bracket` is '{' or '[', and then '}' or ']'. */
void pf_trace_open (PfTrace *trace, const char *key, char bracket);
void pf_trace_close (PfTrace *trace, char bracket);
void pf_trace_number (PfTrace *trace, const char *key, double number);
void pf_trace_flag (PfTrace *trace, const char *key, bool flag);
void pf_trace_text (PfTrace *trace, const char *key, const char *text);

/* Adds the keys x, y, width and height. */
void pf_trace_box (PfTrace *trace, PfBox box);
