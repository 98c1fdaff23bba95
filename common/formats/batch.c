#include "formats/batch.h"

#include "base/error.h"
#include "base/file.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum {
  WRITERS = 16,
};

typedef struct {
  char *path;
  GBytes *contents;
  char *draft, *backup; /* in the staging folder */
  GError *fault;        /* in writing the draft */
  bool moved_old, moved_new;
} File;

struct PfBatch {
  char *folder;
  GPtrArray *files;
  GHashTable *paths;
  GPtrArray *made; /* folders, from the outside in */
  PfWatcher watcher;
};

static void
free_file (void *data)
{
  File *file = data;

  g_free (file->path);
  g_bytes_unref (file->contents);
  g_free (file->draft);
  g_free (file->backup);
  g_clear_error (&file->fault);
  g_free (file);
}

PfBatch *
pf_batch_new (const char *folder)
{
  PfBatch *batch = g_new0 (PfBatch, 1);

  batch->folder = g_strdup (folder);
  batch->files = g_ptr_array_new_with_free_func (free_file);
  batch->paths = g_hash_table_new (g_str_hash, g_str_equal);
  batch->made = g_ptr_array_new_with_free_func (g_free);
  return batch;
}

void
pf_batch_free (PfBatch *batch)
{
  g_free (batch->folder);
  g_hash_table_unref (batch->paths);
  g_ptr_array_unref (batch->files);
  g_ptr_array_unref (batch->made);
  g_free (batch);
}

void
pf_batch_add (PfBatch *batch, const char *path, GBytes *contents)
{
  g_assert (g_str_has_prefix (path, batch->folder));

  if (g_hash_table_contains (batch->paths, path))
    return;

  File *file = g_new0 (File, 1);
  file->path = g_strdup (path);
  file->contents = g_bytes_ref (contents);
  g_ptr_array_add (batch->files, file);
  g_hash_table_add (batch->paths, file->path);
}

void
pf_batch_watch (PfBatch *batch, PfWatcher watcher)
{
  batch->watcher = watcher;
}

/* `cause` is an errno. */
static bool
fail (GError **error, const char *path, int cause)
{
  return pf_fail (error, PF_ERROR_FILE, path, g_strerror (cause));
}

static bool
check_place (const File *file, bool replace, GError **error)
{
  GStatBuf status;

  if (g_lstat (file->path, &status) != 0)
    return true;
  if (S_ISDIR (status.st_mode))
    return fail (error, file->path, EISDIR);
  if (!replace) {
    g_autofree char *name = g_filename_display_name (file->path);

    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_EXIST, _ ("%s: the file exists already"), name);
  }
  return replace;
}

static bool
make_folder (PfBatch *batch, const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  const bool is_inside = strlen (path) > strlen (batch->folder);
  GStatBuf status;

  if (!g_str_equal (parent, path) && !make_folder (batch, parent, error))
    return false;
  if ((is_inside ? g_lstat (path, &status) : g_stat (path, &status)) == 0)
    return S_ISDIR (status.st_mode) || fail (error, path, ENOTDIR);
  if (g_mkdir (path, 0777) != 0)
    return fail (error, path, errno);
  g_ptr_array_add (batch->made, g_strdup (path));
  return true;
}

static void
write_draft (void *data, void *written)
{
  File *file = data;

  pf_file_write (file->draft, file->contents, &file->fault);
  g_async_queue_push (written, file);
}

/* The user is told of the file that they asked for, not of its draft. */
static bool
check_draft (const File *file, GError **error)
{
  return file->fault == NULL
         || pf_fail (error, PF_ERROR_FILE, file->path, g_strrstr (file->fault->message, ": ") + 2);
}

/* Nearly all the time goes in waiting for the disk, which serves many waiting writers at once. */
static bool
write_drafts (PfBatch *batch, const char *staging, GError **error)
{
  g_autoptr (GAsyncQueue) written = g_async_queue_new ();
  GThreadPool *writers = g_thread_pool_new (write_draft, written, WRITERS, FALSE, NULL);
  const guint count = batch->files->len;
  bool good = true;

  for (guint i = 0; i < count && good; i++) {
    File *file = batch->files->pdata[i];
    g_autofree char *parent = g_path_get_dirname (file->path);

    file->draft = g_strdup_printf ("%s/%u.new", staging, i);
    file->backup = g_strdup_printf ("%s/%u.old", staging, i);
    good = make_folder (batch, parent, error) && g_thread_pool_push (writers, file, error);
  }
  for (guint i = 0; i < count && good; i++)
    good = pf_watcher_goes_on (&batch->watcher, (double)i / count, error)
           && check_draft (g_async_queue_pop (written), error);
  g_thread_pool_free (writers, TRUE, TRUE);
  return good;
}

static bool
move_in (File *file, bool replace, GError **error)
{
  if (!check_place (file, replace, error))
    return false;
  file->moved_old = g_rename (file->path, file->backup) == 0;
  file->moved_new = (file->moved_old || errno == ENOENT) && g_rename (file->draft, file->path) == 0;
  return file->moved_new || fail (error, file->path, errno);
}

/* An old file that cannot be put back stays in the staging folder. */
static void
settle (const File *file, bool succeeded)
{
  if (file->moved_old && succeeded)
    g_unlink (file->backup);
  else if (file->moved_old)
    g_rename (file->backup, file->path);
  else if (file->moved_new && !succeeded)
    g_unlink (file->path);
  if (file->draft != NULL)
    g_unlink (file->draft);
}

static bool
write_files (PfBatch *batch, bool replace, GError **error)
{
  g_autofree char *staging = g_build_filename (batch->folder, ".playfield-XXXXXX", NULL);
  const guint count = batch->files->len;

  if (g_mkdtemp (staging) == NULL)
    return fail (error, batch->folder, errno);

  bool good = write_drafts (batch, staging, error);
  for (guint i = 0; i < count && good; i++)
    good = move_in (batch->files->pdata[i], replace, error);
  for (guint i = count; i > 0; i--)
    settle (batch->files->pdata[i - 1], good);
  g_rmdir (staging);
  return good;
}

bool
pf_batch_write (PfBatch *batch, bool replace, GError **error)
{
  /* From the last, which is the file that the others are for. */
  for (guint i = batch->files->len; i > 0; i--)
    if (!check_place (batch->files->pdata[i - 1], replace, error))
      return false;
  if (make_folder (batch, batch->folder, error) && write_files (batch, replace, error))
    return true;
  for (guint i = batch->made->len; i > 0; i--)
    g_rmdir (batch->made->pdata[i - 1]);
  return false;
}
