/* The small values that LDtk's files are made of. */
#include "formats/ldtk/reader.h"

#include <glib/gi18n-lib.h>

int
pf_ldtk_pixels (const PfNode *node)
{
  return pf_node_int (node, 0, -PF_LDTK_REACH, PF_LDTK_REACH);
}

int
pf_ldtk_size (const PfNode *parent, const char *name)
{
  return pf_node_int (pf_node_require (parent, name), 0, 0, PF_LDTK_REACH);
}

int
pf_ldtk_grid (const PfNode *parent, const char *name)
{
  return pf_node_int (pf_node_require (parent, name), 16, 1, PF_LDTK_MAX_GRID);
}

int
pf_ldtk_uid (const PfNode *parent, const char *name)
{
  return pf_node_int (pf_node_get (parent, name), -1, -1, G_MAXINT);
}

double
pf_ldtk_fraction (const PfNode *node, double fallback)
{
  const double number = pf_node_number (node, fallback);

  return CLAMP (number, 0, 1);
}

PfColour
pf_ldtk_colour (const PfNode *node)
{
  const char *text = pf_node_text (node, NULL);
  guint64 rgb = 0;

  if (text == NULL)
    return (PfColour){ 0 };
  if (strlen (text) != 7 || text[0] != '#'
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, 0xffffff, &rgb, NULL))
    pf_node_fail (node, _ ("expected a colour such as #40465B"));
  return (PfColour){ true, 0xff000000 | (uint32_t)rgb };
}

const PfNode *
pf_ldtk_item (const PfNode *array, int index)
{
  const PfNode *item = pf_node_items (array);

  for (; item != NULL && index > 0; index--)
    item = item->next;
  if (item == NULL)
    pf_node_fail (array, _ ("the list is too short"));
  else if (item->kind == PF_NODE_NULL)
    pf_node_fail (item, _ ("expected a number"));
  return item;
}

PfCell
pf_ldtk_pair (const PfNode *array)
{
  return (PfCell){ pf_ldtk_pixels (pf_ldtk_item (array, 0)),
                   pf_ldtk_pixels (pf_ldtk_item (array, 1)) };
}

GHashTable *
pf_ldtk_by_uid (const PfNode *array)
{
  GHashTable *items = g_hash_table_new (NULL, NULL);

  for (const PfNode *item = pf_node_items (array); item != NULL; item = item->next) {
    const int uid = pf_ldtk_uid (item, "uid");

    if (pf_ldtk_find (items, uid) == NULL)
      g_hash_table_insert (items, GINT_TO_POINTER (uid), (void *)item);
  }
  return items;
}

const PfNode *
pf_ldtk_find (GHashTable *by_uid, int uid)
{
  return g_hash_table_lookup (by_uid, GINT_TO_POINTER (uid));
}
