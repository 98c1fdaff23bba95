#include "formats/source.h"

#include "base/file.h"
#include "base/limits.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

enum {
  PIECE_BYTES = 1 << 16,
};

static void
start (PfSource *source, GInputStream *stream, size_t size, const char *path, PfWatcher watcher)
{
  *source = (PfSource){ path, stream, size, watcher, g_string_new (NULL), NULL };
  pf_source_read (source);
}

void
pf_source_open_bytes (PfSource *source, GBytes *contents, const char *path)
{
  start (source, g_memory_input_stream_new_from_bytes (contents), g_bytes_get_size (contents), path,
         (PfWatcher){ 0 });
}

bool
pf_source_open (PfSource *source, const char *path, PfWatcher watcher, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_size > PIECE_BYTES
      && status.st_size <= PF_MAX_FILE_BYTES) {
    g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
    GFileInputStream *stream = g_file_read (file, NULL, NULL);

    if (stream != NULL) {
      start (source, G_INPUT_STREAM (stream), status.st_size, path, watcher);
      return true;
    }
  }

  /* What is left is small, built in, or to be refused. */
  g_autoptr (GBytes) contents = pf_file_read (path, error);
  if (contents != NULL)
    pf_source_open_bytes (source, contents, path);
  return contents != NULL;
}

void
pf_source_clear (PfSource *source)
{
  g_clear_object (&source->stream);
  g_clear_error (&source->error);
  if (source->pending != NULL)
    g_string_free (g_steal_pointer (&source->pending), TRUE);
}

bool
pf_source_read (PfSource *source)
{
  const size_t length = source->pending->len;
  const double done =
      (double)g_seekable_tell (G_SEEKABLE (source->stream)) / (double)MAX (source->size, 1);
  size_t added = 0;

  g_string_set_size (source->pending, length + PIECE_BYTES);
  if (source->error == NULL && pf_watcher_goes_on (&source->watcher, MIN (done, 1), &source->error))
    g_input_stream_read_all (source->stream, source->pending->str + length, PIECE_BYTES, &added,
                             NULL, &source->error);
  g_string_truncate (source->pending, length + added);
  return added > 0;
}

const char *
pf_explain_conflict (const char *text, size_t length)
{
  /* A parser may have taken the first character or two for something else. */
  if (length < 5 || text[0] == '\0' || strchr ("<=>|", text[0]) == NULL
      || memcmp (text, text + 1, 4) != 0)
    return NULL;
  return _ ("this is a git conflict marker; finish the merge, then open the file again");
}
