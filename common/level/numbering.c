#include "level/numbering.h"

#include "base/path.h"

#include <string.h>

static const char FORMER[] = "playfield:former_columns";
static const char MARK[] = "playfield:columns:"; /* and the name of the tileset's file */

static bool
is_shared_sheet (const PfTileset *tileset)
{
  return tileset->path != NULL && tileset->picture != NULL && tileset->columns > 0
         && !pf_path_is_built_in (tileset->path);
}

static bool
is_count (double columns)
{
  return columns >= 1 && columns <= PF_MAX_IMAGE_SIDE;
}

static void
add_former (PfFormerColumns *former, double columns, int present)
{
  bool is_new = is_count (columns) && (int)columns != present;

  for (int i = 0; is_new && i < former->count; i++)
    is_new = former->columns[i] != (int)columns;
  if (is_new && former->count < PF_MOST_FORMER_COLUMNS)
    former->columns[former->count++] = (int)columns;
}

PfFormerColumns
pf_tileset_former_columns (const PfTileset *tileset)
{
  const PfProperty *list =
      is_shared_sheet (tileset) ? pf_properties_find (tileset->properties, FORMER) : NULL;
  g_auto (GStrv) items = g_strsplit (pf_text_or_empty (list != NULL ? list->text : NULL), ",",
                                     PF_MOST_FORMER_COLUMNS + 1);
  PfFormerColumns former = { 0 };

  for (char **item = items; *item != NULL; item++)
    add_former (&former, g_ascii_strtod (*item, NULL), tileset->columns);
  return former;
}

void
pf_tileset_set_columns (PfTileset *tileset, int columns)
{
  const PfFormerColumns earlier = pf_tileset_former_columns (tileset);
  g_autoptr (GString) text = g_string_new (NULL);
  PfFormerColumns former = { 0 };

  add_former (&former, tileset->columns, columns);
  for (int i = 0; i < earlier.count; i++)
    add_former (&former, earlier.columns[i], columns);
  for (int i = 0; i < former.count; i++)
    g_string_append_printf (text, i > 0 ? ",%d" : "%d", former.columns[i]);
  tileset->columns = columns;
  if (is_shared_sheet (tileset)) {
    PfProperty *list = pf_property_new (FORMER, PF_PROPERTY_STRING);

    list->text = pf_text_new (text->str);
    pf_properties_put (&tileset->properties, list);
  }
}

static const char *
file_name (const PfTileset *tileset)
{
  const char *slash = strrchr (pf_text_or_empty (tileset->path), '/');

  return slash != NULL ? slash + 1 : pf_text_or_empty (tileset->path);
}

/* For each tileset, how many up to it have its file name. */
static void *
number_namesakes (PfList uses)
{
  g_autoptr (GHashTable) latest = g_hash_table_new (g_str_hash, g_str_equal);
  int *numbers = g_new (int, uses.length);

  for (size_t i = 0; i < uses.length; i++) {
    const char *name = file_name (((const PfTilesetUse *)uses.items[i])->tileset);
    const int *before = g_hash_table_lookup (latest, name);

    numbers[i] = before != NULL ? *before + 1 : 1;
    g_hash_table_insert (latest, (void *)name, &numbers[i]);
  }
  return numbers;
}

/* Files of one name in different folders are told apart by their order in `level`, if any. */
static char *
mark_name (const PfTileset *tileset, const PfLevel *level, size_t index)
{
  g_autofree char *name = g_utf8_make_valid (file_name (tileset), -1);
  const int *numbers = index > 0 ? pf_list_index (level->tilesets, number_namesakes) : NULL;
  int number = numbers != NULL ? numbers[index] : 1;

  for (size_t i = 0; numbers == NULL && i < index; i++)
    number += g_str_equal (file_name (level->tilesets.items[i]->tileset), file_name (tileset));
  return number > 1 ? g_strdup_printf ("%s%s:%d", MARK, name, number)
                    : g_strconcat (MARK, name, NULL);
}

static int
read_mark (PfProperties properties, const PfTileset *tileset, const PfLevel *level, size_t index)
{
  g_autofree char *name = is_shared_sheet (tileset) ? mark_name (tileset, level, index) : NULL;
  const PfProperty *mark = name != NULL ? pf_properties_find (properties, name) : NULL;
  double columns = 0;

  if (mark != NULL && pf_property_number (mark, &columns) && is_count (columns))
    return (int)columns;
  return pf_tileset_former_columns (tileset).count > 0 ? PF_UNKNOWN_COLUMNS : tileset->columns;
}

static void
write_mark (PfProperties *properties, const char *name, int columns)
{
  PfProperty *mark = pf_property_new (name, PF_PROPERTY_INT);

  mark->integer = columns;
  pf_properties_put (properties, mark);
}

int
pf_level_columns (const PfLevel *level, size_t index)
{
  return read_mark (level->properties, level->tilesets.items[index]->tileset, level, index);
}

void
pf_level_set_columns (PfLevel *level, size_t index, int columns)
{
  const PfTileset *tileset = level->tilesets.items[index]->tileset;

  if (is_shared_sheet (tileset) && pf_level_columns (level, index) != columns) {
    g_autofree char *name = mark_name (tileset, level, index);

    write_mark (&level->properties, name, columns);
  }
}

int
pf_template_columns (const PfTemplate *template)
{
  return read_mark (template->object->properties, template->tileset, NULL, 0);
}

void
pf_template_set_columns (PfTemplate *template, int columns)
{
  if (is_shared_sheet (template->tileset)) {
    g_autofree char *name = mark_name (template->tileset, NULL, 0);

    write_mark (&pf_edit (&template->object)->properties, name, columns);
  }
}
