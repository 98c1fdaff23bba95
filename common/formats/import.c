#include "formats/import.h"

#include "base/error.h"
#include "base/path.h"
#include "formats/frozen-bubble.h"
#include "formats/ldtk/ldtk.h"
#include "formats/source.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_NAME_BYTES = 120,
};

typedef struct {
  bool (*recognises) (const char *path);
  bool (*read) (const char *path, PfImport *import, PfWatcher watcher, GError **error);
} Importer;

static bool
is_ldtk (const char *path)
{
  return pf_path_has_extension (path, ".ldtk");
}

static const Importer IMPORTERS[] = {
  { is_ldtk, pf_ldtk_read },
  { pf_frozen_bubble_recognises, pf_frozen_bubble_read },
};

static const Importer *
find_importer (const char *path)
{
  for (size_t i = 0; i < G_N_ELEMENTS (IMPORTERS); i++)
    if (IMPORTERS[i].recognises (path))
      return &IMPORTERS[i];
  return NULL;
}

bool
pf_import_recognises (const char *path)
{
  return find_importer (path) != NULL;
}

static void
clear_level (void *data)
{
  PfImportedLevel *imported = data;

  g_free (imported->name);
  pf_unref (imported->level);
}

PfImport *
pf_import_read (const char *path, GError **error)
{
  return pf_import_read_watched (path, (PfWatcher){ 0 }, error);
}

PfImport *
pf_import_read_watched (const char *path, PfWatcher watcher, GError **error)
{
  const Importer *importer = find_importer (path);

  if (importer == NULL) {
    g_autofree char *name = g_filename_display_name (path);
    g_auto (PfSource) source = { 0 };

    if (pf_source_open (&source, path, watcher, error))
      g_set_error (
          error, PF_ERROR, PF_ERROR_INVALID,
          _ ("%s: only an LDtk project, whose name ends in .ldtk, or a Frozen Bubble level "
             "set can be imported"),
          name);
    return NULL;
  }

  g_autoptr (PfImport) import = g_new0 (PfImport, 1);
  import->title = pf_path_stem (path);
  import->levels = g_array_new (FALSE, FALSE, sizeof (PfImportedLevel));
  g_array_set_clear_func (import->levels, clear_level);
  import->notes = g_ptr_array_new_with_free_func (g_free);
  import->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  import->noted = g_hash_table_new (g_str_hash, g_str_equal);
  return importer->read (path, import, watcher, error) ? g_steal_pointer (&import) : NULL;
}

void
pf_import_free (PfImport *import)
{
  g_free (import->title);
  g_array_unref (import->levels);
  g_ptr_array_unref (import->notes);
  g_hash_table_unref (import->names);
  g_hash_table_unref (import->noted);
  g_free (import);
}

/* Letters and digits stay, and so do hyphens and spaces after the first place. */
static GString *
safe_name (const char *name)
{
  GString *safe = g_string_new (NULL);

  for (; *name != '\0' && safe->len < MAX_NAME_BYTES; name = g_utf8_next_char (name)) {
    const gunichar c = g_utf8_get_char (name);
    const bool stays =
        g_unichar_isalnum (c) || (safe->len > 0 && (c == '-' || c == ' ' || g_unichar_ismark (c)));

    g_string_append_unichar (safe, stays ? c : '_');
  }
  return safe->len > 0 ? safe : g_string_append (safe, "level");
}

PfImportedLevel *
pf_import_add_level (PfImport *import, const char *name)
{
  GString *safe = safe_name (name);

  while (!g_hash_table_add (import->names, g_ascii_strdown (safe->str, -1)))
    g_string_append_printf (safe, "-%u", import->levels->len + 1);
  if (!g_str_equal (safe->str, name))
    pf_import_note (import, _ ("The level “%s” is now called “%s”."), name, safe->str);

  const PfImportedLevel added = { g_string_free (safe, FALSE), NULL };
  g_array_append_val (import->levels, added);
  return &g_array_index (import->levels, PfImportedLevel, import->levels->len - 1);
}

void
pf_import_note (PfImport *import, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *note = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Names come from the file, and must not steer a terminal. */
  for (char *c = note; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  if (g_hash_table_contains (import->noted, note))
    return;
  g_hash_table_add (import->noted, note);
  g_ptr_array_add (import->notes, g_steal_pointer (&note));
}
