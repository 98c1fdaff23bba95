/* Keeps the best score for each level, as one small file in the user's data folder. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* 0 if there is none. */
int64_t pf_best_load (const char *level_path);

/* Stores the score unless a better one is there, as another window may have left. */
bool pf_best_store (const char *level_path, int64_t score, GError **error);
