#include "view/best.h"

#include "base/file.h"

#include <string.h>

static char *
file_for (const char *level_path)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, level_path, -1);

  return g_build_filename (g_get_user_data_dir (), "playfield", "best-scores", name, NULL);
}

int64_t
pf_best_load (const char *level_path)
{
  g_autofree char *path = file_for (level_path);
  g_autoptr (GBytes) contents = pf_file_read (path, NULL);

  return contents != NULL ? g_ascii_strtoll (g_bytes_get_data (contents, NULL), NULL, 10) : 0;
}

bool
pf_best_store (const char *level_path, int64_t score, GError **error)
{
  if (score <= pf_best_load (level_path))
    return true;

  g_autofree char *path = file_for (level_path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT "\n", score);
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  /* If this fails then so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  return pf_file_write (path, contents, error);
}
