/* Hands a parser a file piece by piece, so that a large one is never in memory at once. */
#pragma once

#include "base/watcher.h"

#include <gio/gio.h>

typedef struct {
  const char *path;
  GInputStream *stream; /* which can seek */
  size_t size;
  PfWatcher watcher; /* hears how much has been read */
  GString *pending;  /* read and not yet used; the parser erases what it uses */
  GError *error;
} PfSource;

/* Reads the first piece. Refuses what pf_file_read() refuses. `path` is borrowed. */
bool pf_source_open (PfSource *source, const char *path, PfWatcher watcher, GError **error);
void pf_source_open_bytes (PfSource *source, GBytes *contents, const char *path);
void pf_source_clear (PfSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PfSource, pf_source_clear)

/* Adds a piece to `pending`. False at the end, or after setting `error`. */
bool pf_source_read (PfSource *source);

/* The message for a marker that a merge left at the start of `text`, or NULL if there is none. */
const char *pf_explain_conflict (const char *text, size_t length);
