/* Writes a set of files into one folder: all of them, or after a failure none.
 *
 * Nothing outside the folder is touched. A symbolic link in a file's place is replaced, and one in
 * a subfolder's place is refused. */
#pragma once

#include "base/watcher.h"

typedef struct PfBatch PfBatch;

/* `folder` is absolute, and is made if need be. */
PfBatch *pf_batch_new (const char *folder);
void pf_batch_free (PfBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfBatch, pf_batch_free)

/* `path` is absolute and within the folder. Files appear in the order in which they were added. A
 * path that the batch has already is passed over. */
void pf_batch_add (PfBatch *batch, const char *path, GBytes *contents);

/* pf_batch_write() tells it between files. */
void pf_batch_watch (PfBatch *batch, PfWatcher watcher);

/* Without `replace`, a file that is in the way is a G_FILE_ERROR_EXIST. */
bool pf_batch_write (PfBatch *batch, bool replace, GError **error);
