#include "base/path.h"

#include <glib/gstdio.h>
#include <string.h>

static const char RESOURCE_SCHEME[] = "resource://";

bool
pf_path_is_built_in (const char *path)
{
  return path != NULL && g_str_has_prefix (path, PF_BUILT_IN);
}

bool
pf_path_has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}

bool
pf_path_is_same_file (const char *a, const char *b)
{
  GStatBuf first, second;

  if (a == NULL || b == NULL)
    return false;
  return g_str_equal (a, b)
         || (g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && first.st_dev == second.st_dev
             && first.st_ino == second.st_ino);
}

char *
pf_path_absolute (const char *path)
{
  return pf_path_is_built_in (path) ? g_strdup (path) : g_canonicalize_filename (path, NULL);
}

/* "https://…", "C:\…", "\\server\…", "ext:…" and Tiled's own ":/…" name nothing beside the file. */
static bool
is_foreign (const char *reference)
{
  return reference[0] == '\0' || reference[0] == ':' || g_str_has_prefix (reference, "\\\\")
         || g_uri_peek_scheme (reference) != NULL;
}

char *
pf_path_resolve (const char *holder, const char *reference)
{
  if (is_foreign (reference))
    return g_strdup (reference);

  const bool built_in = pf_path_is_built_in (holder);
  g_autofree char *absolute = pf_path_absolute (holder);
  g_autofree char *folder =
      g_path_get_dirname (absolute + (built_in ? strlen (RESOURCE_SCHEME) : 0));
  g_autofree char *slashed = g_strdelimit (g_strdup (reference), "\\", '/');
  g_autofree char *resolved = g_canonicalize_filename (slashed, folder);

  return g_strconcat (built_in ? RESOURCE_SCHEME : "", resolved, NULL);
}

char *
pf_path_relative (const char *holder, const char *path)
{
  g_autofree char *from = pf_path_absolute (holder);

  if (pf_path_is_built_in (from) ? !pf_path_is_built_in (path) : path[0] != '/')
    return g_strdup (path);

  size_t shared = 0;
  for (size_t i = 0; from[i] != '\0' && from[i] == path[i]; i++)
    if (from[i] == '/')
      shared = i + 1;

  GString *relative = g_string_new (NULL);
  for (const char *rest = from + shared; *rest != '\0'; rest++)
    if (*rest == '/')
      g_string_append (relative, "../");
  g_string_append (relative, path + shared);
  if (relative->len == 0)
    g_string_append (relative, ".");
  else if (is_foreign (relative->str))
    g_string_prepend (relative, "./");
  return g_string_free (relative, FALSE);
}

char *
pf_path_stem (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}
