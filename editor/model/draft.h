/* Drafts: copies of unsaved work that outlast a crash.
 *
 * A draft is one file, replaced atomically, in a folder of its own. Whoever holds an EdDraft holds
 * a lock on that folder, which the system releases however the process ends. So a draft that can be
 * locked has been left behind. A draft belongs to one thread at a time. */
#pragma once

#include "model/disk.h"
#include "model/document.h"

typedef struct EdDraft EdDraft;

/* A document's unsaved work at one moment. Any thread may read it. */
typedef struct EdWork EdWork;

EdWork *ed_work_new (const EdDocument *document, const EdDisk *disk);
void ed_work_free (EdWork *work);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EdWork, ed_work_free)

const PfLevel *ed_work_level (const EdWork *work);

/* Commits the work as one step. `disk` takes up where the writer's was, and so knows of whatever
 * has changed since. */
void ed_work_restore (const EdWork *work, EdDocument *document, EdDisk *disk, const char *label);

/* A draft under the folder `home`. Nothing is on disk until it is written. */
EdDraft *ed_draft_new (const char *home);

/* The drafts that were left behind there, the oldest first, which the array frees. Those of a later
 * version of the format are left alone. */
GPtrArray *ed_drafts_claim (const char *home);

/* Lets go of it, and leaves it on disk. */
void ed_draft_free (EdDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EdDraft, ed_draft_free)

/* What a claimed draft says of itself. The path is NULL for a level that had no file, and the time
 * is in seconds since 1970. */
const char *ed_draft_name (const EdDraft *draft);
const char *ed_draft_path (const EdDraft *draft);
int64_t ed_draft_time (const EdDraft *draft);

bool ed_draft_write (EdDraft *draft, const EdWork *work, GError **error);
EdWork *ed_draft_read (const EdDraft *draft, PfWatcher watcher, GError **error);

/* Removes it from disk. It can be written again. */
void ed_draft_discard (EdDraft *draft);
