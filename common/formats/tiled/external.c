/* Tilesets and templates as files of their own, and a level's references to them. */
#include "base/error.h"
#include "base/file.h"
#include "base/path.h"
#include "formats/tiled.h"
#include "formats/tiled/parts.h"

#include <glib/gi18n-lib.h>

enum {
  /* A template has a tileset, whose tiles' collision shapes can have templates, and so on. */
  DEEPEST_FILE = 4,
};

/* It comes before the fields of an embedded tileset. */
PF_FIELDS (USE, 0, PF_FIELD (PfTilesetUse, first_gid, "firstgid", COUNT, .flags = PF_REQUIRED));

const PfExtra *
pf_read_file_extra (PfPart *root)
{
  const PfNode *version = pf_node_get (root->node, "version");
  unsigned habits = root->reader->habits;

  if (version != NULL && (version->kind == PF_NODE_INTEGER || version->kind == PF_NODE_NUMBER)
      && pf_node_number (version, 0) < 1.1)
    habits |= PF_HABIT_KEYED_PROPERTIES;
  if ((habits & PF_HABIT_LISTED_PROPERTIES) != 0)
    habits &= ~(unsigned)PF_HABIT_KEYED_PROPERTIES;
  root->habits |= habits;
  return pf_part_extra (root);
}

void
pf_write_file_head (PfWriter *writer, const char *kind, const PfExtra *extra)
{
  pf_write_open (writer, kind, extra);
  if (!writer->xml)
    pf_write_text (writer, "type", kind);
  if (!pf_write_kept (writer, "version") && extra == NULL)
    pf_write_text (writer, "version", "1.10");
  /* Some engines insist on it. */
  if (!pf_write_kept (writer, "tiledversion") && extra == NULL)
    pf_write_text (writer, "tiledversion", "1.10.0");
}

static bool
open_external (PfReader *reader, const char *path, PfTiledKind kind, PfLibrary *library,
               GError **error)
{
  if (library->depth < DEEPEST_FILE)
    return pf_reader_open (reader, path, kind, library, (PfWatcher){ 0 }, error);
  return pf_fail (error, PF_ERROR_INVALID, path,
                  _ ("templates and tilesets refer to each other in a circle"));
}

static const PfTileset *
load_tileset (PfLibrary *library, const char *path, GError **error)
{
  g_auto (PfReader) reader = { 0 };

  if (!open_external (&reader, path, PF_TILED_TILESET, library, error))
    return NULL;

  PfPart part = { &reader, reader.root, 0, 0 };
  const PfNode *source = pf_node_get (reader.root, "source");

  if (source != NULL)
    pf_node_fail (source, _ ("a tileset's file cannot refer to another"));
  library->depth++;
  pf_auto PfTileset *tileset = pf_read_tileset (&part);
  library->depth--;
  tileset->path = pf_text_new (path);
  return pf_tree_check (reader.tree, error) ? pf_steal (&tileset) : NULL;
}

static const PfTileset *
library_tileset (PfLibrary *library, const char *path)
{
  const PfTileset *tileset = g_hash_table_lookup (library->tilesets, path);
  g_autoptr (GError) error = NULL;

  if (tileset != NULL)
    return pf_ref (tileset);
  tileset = load_tileset (library, path, &error);
  if (tileset == NULL) {
    g_autofree char *name = pf_path_stem (path);
    PfTileset *missing = pf_tileset_new (name);

    missing->path = pf_text_new (path);
    missing->problem = pf_text_new (error->message);
    tileset = missing;
  }
  g_hash_table_insert (library->tilesets, g_strdup (path), (void *)tileset);
  return pf_ref (tileset);
}

PfTilesetUse *
pf_read_tileset_use (PfReader *reader, const PfNode *node)
{
  PfPart part = { reader, node, 0, 0 };
  const char *path = pf_read_path (reader, pf_take_value (node, "source"));
  PfTilesetUse *use = pf_tileset_use_new (1, NULL);

  pf_read_fields (&part, node, &USE, use);
  if (use->first_gid == 0)
    pf_node_fail (node, _ ("“firstgid” must be at least 1"));
  if (path != NULL) {
    use->tileset = library_tileset (reader->library, path);
    use->extra = pf_part_extra (&part);
    return use;
  }

  use->tileset = pf_read_tileset (&part);
  return use;
}

void
pf_write_tileset_use (PfWriter *writer, const PfTilesetUse *use)
{
  const PfTileset *tileset = use->tileset;

  if (tileset->path == NULL
      || (writer->is_saving && pf_path_is_built_in (tileset->path) && tileset->problem == NULL)) {
    pf_write_open (writer, "tileset", tileset->extra);
    pf_write_fields (writer, &USE, use);
    pf_write_tileset (writer, tileset);
  } else {
    pf_write_open_inline (writer, "tileset", use->extra);
    pf_write_fields (writer, &USE, use);
    pf_write_path (writer, "source", tileset->path, PF_REFERENCE_TILESET);
  }
  pf_write_close (writer);
}

static bool
read_template (PfTemplate *template, PfLibrary *library, GError **error)
{
  g_auto (PfReader) reader = { 0 };

  if (!open_external (&reader, template->path, PF_TILED_TEMPLATE, library, error))
    return false;

  const PfNode *tileset = pf_take_child (reader.root, "tileset");
  const PfNode *node = pf_mark (pf_node_require (reader.root, "object"), PF_MARK_READ);

  if (pf_node_get (node, "template") != NULL)
    pf_node_fail (node,
                  _ ("a template cannot be an instance of a template; that can form a circle"));
  if (!pf_tree_check (reader.tree, error))
    return false;

  library->depth++;
  pf_auto const PfTilesetUse *use = tileset != NULL ? pf_read_tileset_use (&reader, tileset) : NULL;
  pf_auto const PfObject *object = pf_read_object (&reader, node);
  library->depth--;
  if (!pf_tree_check (reader.tree, error))
    return false;
  template->object = pf_ref (object);
  template->tileset = use != NULL ? pf_ref (use->tileset) : NULL;
  template->first_gid = use != NULL ? use->first_gid : 0;
  template->tileset_extra = use != NULL ? pf_ref (use->extra) : NULL;
  template->extra = pf_read_file_extra (&(PfPart){ &reader, reader.root, 0, 0 });
  return true;
}

const PfTemplate *
pf_library_template (PfLibrary *library, const char *path)
{
  PfTemplate *template = g_hash_table_lookup (library->templates, path);
  g_autoptr (GError) error = NULL;

  if (template == NULL) {
    template = pf_template_new (path);
    if (!read_template (template, library, &error))
      template->problem = pf_text_new (error->message);
    g_hash_table_insert (library->templates, g_strdup (path), template);
  }
  return pf_ref (template);
}

const PfTemplate *
pf_template_load (const char *path)
{
  g_auto (PfLibrary) library = pf_library_new ();
  g_autofree char *absolute = pf_path_absolute (path);

  return pf_library_template (&library, absolute);
}

void
pf_write_template_file (PfWriter *writer, const PfTemplate *template)
{
  pf_write_file_head (writer, "template", template->extra);
  if (template->tileset != NULL)
    pf_write_tileset_use (
        writer, &(PfTilesetUse){ template->first_gid, template->tileset, template->tileset_extra });
  pf_write_object (writer, template->object);
  pf_write_close (writer);
}

bool
pf_template_save (const PfTemplate *template, GError **error)
{
  g_auto (PfWriter) writer;

  g_assert (template->problem == NULL);
  pf_writer_init (&writer, template->path, template->extra);
  pf_write_template_file (&writer, template);

  g_autoptr (GBytes) contents = pf_writer_finish (&writer, error);
  return contents != NULL && pf_file_write (template->path, contents, error);
}

const PfTileset *
pf_tileset_load (const char *path, GError **error)
{
  g_auto (PfLibrary) library = pf_library_new ();
  g_autofree char *absolute = pf_path_absolute (path);

  return load_tileset (&library, absolute, error);
}

void
pf_write_tileset_file (PfWriter *writer, const PfTileset *tileset)
{
  pf_write_file_head (writer, "tileset", tileset->extra);
  pf_write_tileset (writer, tileset);
  pf_write_close (writer);
}

static GBytes *
encode_tileset (const PfTileset *tileset, const char *path, bool is_saving, GError **error)
{
  g_auto (PfWriter) writer;

  pf_writer_init (&writer, path, tileset->extra);
  writer.is_saving = is_saving;
  pf_write_tileset_file (&writer, tileset);
  return pf_writer_finish (&writer, error);
}

GBytes *
pf_tileset_encode (const PfTileset *tileset, const char *path, GError **error)
{
  return encode_tileset (tileset, path, false, error);
}

bool
pf_tileset_save (const PfTileset *tileset, GError **error)
{
  g_assert (tileset->path != NULL);

  if (tileset->problem != NULL)
    return pf_fail (error, PF_ERROR_FILE, tileset->path,
                    _ ("the tileset could not be read, so it is not saved"));
  if (pf_path_is_built_in (tileset->path))
    return pf_fail (error, PF_ERROR_FILE, tileset->path,
                    _ ("a built-in tileset cannot be changed"));

  g_autoptr (GBytes) contents = encode_tileset (tileset, tileset->path, true, error);
  return contents != NULL && pf_file_write (tileset->path, contents, error);
}
