#include "level/property.h"

#include <math.h>
#include <string.h>

static const size_t REFERENCES[] = {
  offsetof (PfProperty, name),    offsetof (PfProperty, custom_type), offsetof (PfProperty, text),
  offsetof (PfProperty, members), offsetof (PfProperty, extra),
};
static const PfSharedType TYPE = PF_SHARED_TYPE (PfProperty, REFERENCES);

PfProperty *
pf_property_new (const char *name, PfPropertyType type)
{
  PfProperty *property = pf_shared_new (&TYPE);

  property->name = pf_text_new (name);
  property->type = type;
  return property;
}

bool
pf_property_number (const PfProperty *property, double *number)
{
  char *end = NULL;

  switch (property->type) {
  case PF_PROPERTY_INT:
    *number = (double)property->integer;
    return true;
  case PF_PROPERTY_FLOAT:
    *number = property->number;
    return true;
  case PF_PROPERTY_STRING:
    *number = g_ascii_strtod (pf_text_or_empty (property->text), &end);
    return property->text != NULL && end != property->text && *end == '\0' && isfinite (*number);
  default:
    return false;
  }
}

bool
pf_property_is_true (const PfProperty *property)
{
  double number = 0;

  if (property == NULL)
    return false;
  if (property->type == PF_PROPERTY_BOOL)
    return property->flag;
  return pf_text_matches (property->text, "true")
         || (pf_property_number (property, &number) && number == 1);
}

/* The list's length if there is none of exactly that name. */
static size_t
index_of (PfProperties properties, const char *name)
{
  size_t index = 0;

  while (index < properties.length && g_strcmp0 (properties.items[index]->name, name) != 0)
    index++;
  return index;
}

/* The index of a long list: its named properties, with the spellings of each name side by side. */
typedef struct {
  size_t length;
  struct Entry {
    const char *name;
    uint32_t place; /* in the list */
    uint32_t first; /* the least place of that name in any letter case */
  } entries[];
} Index;

static int
compare_names (const char *a, const char *b)
{
  const int order = g_ascii_strcasecmp (a, b);

  return order != 0 ? order : strcmp (a, b);
}

static int
compare_entries (const void *first, const void *second)
{
  const struct Entry *a = first;
  const struct Entry *b = second;
  const int order = compare_names (a->name, b->name);

  return order != 0 ? order : (a->place > b->place) - (a->place < b->place);
}

static void *
index_new (PfList list)
{
  Index *index = g_malloc0 (sizeof *index + list.length * sizeof *index->entries);
  struct Entry *entries = index->entries;

  for (uint32_t i = 0; i < list.length; i++) {
    const PfProperty *property = list.items[i];

    if (property->name != NULL)
      entries[index->length++] = (struct Entry){ property->name, i, i };
  }
  qsort (entries, index->length, sizeof *entries, compare_entries);
  for (size_t start = 0, end = 0; start < index->length;) {
    uint32_t first = UINT32_MAX;

    for (; end < index->length && pf_text_matches (entries[end].name, entries[start].name); end++)
      first = MIN (first, entries[end].place);
    while (start < end)
      entries[start++].first = first;
  }
  return index;
}

static const PfProperty *
find_in_index (PfProperties properties, const Index *index, const char *name)
{
  const struct Entry *entries = index->entries;
  size_t low = 0;

  for (size_t high = index->length; low < high;) {
    const size_t middle = (low + high) / 2;

    if (compare_names (entries[middle].name, name) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  if (low < index->length && g_str_equal (entries[low].name, name))
    return properties.items[entries[low].place];
  for (size_t i = low - (low > 0); i <= low && i < index->length; i++)
    if (pf_text_matches (entries[i].name, name))
      return properties.items[entries[i].first];
  return NULL;
}

const PfProperty *
pf_properties_find (PfProperties properties, const char *name)
{
  const Index *index = pf_list_index (properties, index_new);
  const PfProperty *found = NULL;

  if (index != NULL)
    return find_in_index (properties, index, name);

  /* The bit that tells a letter's cases apart is left out of the quick test. */
  PF_FOREACH (property, properties)
    if (property->name != NULL && ((property->name[0] ^ name[0]) & ~0x20) == 0) {
      if (g_str_equal (property->name, name))
        return property;
      if (found == NULL && pf_text_matches (property->name, name))
        found = property;
    }
  return found;
}

void
pf_properties_put (PfProperties *properties, const PfProperty *property)
{
  const size_t index = index_of (*properties, property->name);

  if (index < properties->length)
    pf_take (pf_list_slot (properties, index), property);
  else
    pf_list_append (properties, property);
}

void
pf_properties_remove (PfProperties *properties, const char *name)
{
  const size_t index = index_of (*properties, name);

  if (index < properties->length)
    pf_list_remove (properties, index);
}

bool
pf_properties_map (PfProperties *properties, PfPropertyFunc *func, void *data)
{
  bool changed = false;

  for (size_t i = 0; i < properties->length; i++) {
    const PfProperty *old = properties->items[i];
    pf_auto const PfProperty *mapped = func (old, data);

    if (mapped == NULL && old->members.length > 0) {
      mapped = pf_ref (old);
      if (!pf_properties_map (&pf_edit (&mapped)->members, func, data))
        continue;
    }
    if (mapped != NULL) {
      pf_set (pf_list_slot (properties, i), mapped);
      changed = true;
    }
  }
  return changed;
}
