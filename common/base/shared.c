#include "base/shared.h"

#include <stdatomic.h>
#include <stdint.h>
#include <string.h>

/* Stands just before each value. */
typedef struct {
  const PfSharedType *type;
  uint32_t size;
  atomic_uint holders;
} Header;

/* Stands just after the items of a long list. It is no part of the value. */
typedef struct {
  _Atomic (void *) index;
  atomic_uint searches;
} Trailer;

enum {
  SEARCHES_BEFORE_INDEX = 32, /* which together cost about as much as making one */
};

static const PfSharedType BYTES = { 0 };
/* The items of a list: every pointer in the block is a reference or NULL. */
static const PfSharedType ITEMS = { 0 };

static Header *
header_of (const void *value)
{
  return (Header *)value - 1;
}

static bool
has_trailer (const PfSharedType *type, size_t size)
{
  return type == &ITEMS && size >= PF_LONG_LIST * sizeof (void *);
}

static Trailer *
trailer_of (const Header *header)
{
  return (Trailer *)((char *)(header + 1) + header->size);
}

/* For the only holder. */
static void
drop_index (const Header *header)
{
  if (has_trailer (header->type, header->size)) {
    g_free (atomic_load_explicit (&trailer_of (header)->index, memory_order_relaxed));
    memset (trailer_of (header), 0, sizeof (Trailer));
  }
}

/* Leaves the value's bytes unset. */
static void *
allocate (const PfSharedType *type, size_t size)
{
  g_assert (size <= UINT32_MAX);

  const bool trailed = has_trailer (type, size);
  Header *header = g_malloc (sizeof (Header) + size + (trailed ? sizeof (Trailer) : 0));
  header->type = type;
  header->size = (uint32_t)size;
  atomic_init (&header->holders, 1);
  if (trailed)
    memset (trailer_of (header), 0, sizeof (Trailer));
  return header + 1;
}

static size_t
count_references (const Header *header)
{
  return header->type == &ITEMS ? header->size / sizeof (void *) : header->type->reference_count;
}

static const void *
reference_at (const Header *header, size_t index)
{
  const size_t offset =
      header->type == &ITEMS ? index * sizeof (void *) : header->type->references[index];

  return *(const void *const *)((const char *)(header + 1) + offset);
}

void *
pf_shared_new (const PfSharedType *type)
{
  return memset (allocate (type, type->size), 0, type->size);
}

void *
pf_shared_block (size_t size)
{
  return memset (allocate (&BYTES, size), 0, size);
}

void *
pf_shared_copy (const void *bytes, size_t size)
{
  return size > 0 ? memcpy (allocate (&BYTES, size), bytes, size) : NULL;
}

size_t
pf_shared_size (const void *value)
{
  return value != NULL ? header_of (value)->size : 0;
}

const void *
pf_shared_ref (const void *value)
{
  if (value != NULL)
    atomic_fetch_add_explicit (&header_of (value)->holders, 1, memory_order_relaxed);
  return value;
}

void
pf_unref (const void *value)
{
  if (value == NULL)
    return;

  Header *header = header_of (value);
  if (atomic_fetch_sub_explicit (&header->holders, 1, memory_order_acq_rel) > 1)
    return;
  for (size_t i = 0, count = count_references (header); i < count; i++)
    pf_unref (reference_at (header, i));
  drop_index (header);
  g_free (header);
}

void
pf_shared_take (const void **owner, const void *value)
{
  const void *old = *owner;

  *owner = value;
  pf_unref (old);
}

void *
pf_shared_edit (const void **owner)
{
  if (*owner == NULL)
    return NULL;

  Header *header = header_of (*owner);
  if (atomic_load_explicit (&header->holders, memory_order_acquire) > 1) {
    for (size_t i = 0, count = count_references (header); i < count; i++)
      pf_shared_ref (reference_at (header, i));
    pf_shared_take (owner, memcpy (allocate (header->type, header->size), *owner, header->size));
  } else {
    drop_index (header);
  }
  return (void *)*owner;
}

static bool
is_reference (const PfSharedType *type, size_t offset)
{
  for (size_t i = 0; i < type->reference_count; i++)
    if (type->references[i] == offset)
      return true;
  return type == &ITEMS;
}

bool
pf_shared_equal (const void *a, const void *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;

  const Header *left = header_of (a);
  const Header *right = header_of (b);
  if (left->type != right->type || (left->type != &ITEMS && left->size != right->size))
    return false;
  if (left->type == &BYTES)
    return memcmp (a, b, left->size) == 0;

  /* Lists may differ in their spare room; their holders have the lengths. */
  const void *const *ours = a;
  const void *const *theirs = b;
  for (size_t i = 0; i < MIN (left->size, right->size) / sizeof (void *); i++)
    if (ours[i] != theirs[i]
        && !(is_reference (left->type, i * sizeof (void *))
             && pf_shared_equal (ours[i], theirs[i])))
      return false;
  return true;
}

const char *
pf_text_new_length (const char *text, size_t length)
{
  char *copy = memcpy (allocate (&BYTES, length + 1), text, length);

  copy[length] = '\0';
  return copy;
}

const char *
pf_text_new (const char *text)
{
  return text != NULL ? pf_text_new_length (text, strlen (text)) : NULL;
}

const void **
pf_any_list_slot (PfList *list, size_t index)
{
  g_assert (index < list->length);

  return (const void **)pf_shared_edit ((const void **)&list->items) + index;
}

void
pf_any_list_insert (PfList *list, size_t index, const void *item)
{
  g_assert (index <= list->length && item != NULL);

  const size_t used = list->length * sizeof (void *);
  const void **items = pf_shared_edit ((const void **)&list->items);

  if (items == NULL || used == pf_shared_size (items)) {
    const size_t size = used + (list->length / 2 + 2) * sizeof (void *);
    const void **larger = memset (allocate (&ITEMS, size), 0, size);

    if (items != NULL) {
      memcpy (larger, items, used);
      g_free (header_of (items));
    }
    list->items = items = larger;
  }
  memmove (items + index + 1, items + index, used - index * sizeof (void *));
  items[index] = item;
  list->length++;
}

void
pf_any_list_remove (PfList *list, size_t index)
{
  const void **slot = pf_any_list_slot (list, index);
  const size_t after = --list->length - index;

  pf_unref (*slot);
  memmove (slot, slot + 1, after * sizeof (void *));
  slot[after] = NULL;
}

void
pf_any_list_truncate (PfList *list, size_t length)
{
  if (length == 0)
    pf_any_list_assign (list, NULL, 0);
  while (list->length > length)
    pf_any_list_remove (list, list->length - 1);
}

void
pf_any_list_assign (PfList *list, const void *items, size_t length)
{
  pf_shared_take ((const void **)&list->items, pf_shared_ref (items));
  list->length = length;
}

const void *
pf_any_list_index (PfList list, PfListIndexFunc *make)
{
  g_assert (list.length >= PF_LONG_LIST);

  Trailer *trailer = trailer_of (header_of (list.items));
  void *index = atomic_load_explicit (&trailer->index, memory_order_acquire);

  /* Only one search has the number that makes the index. Those on other threads do without it. */
  if (index == NULL
      && atomic_fetch_add_explicit (&trailer->searches, 1, memory_order_relaxed)
             == SEARCHES_BEFORE_INDEX) {
    index = make (list);
    atomic_store_explicit (&trailer->index, index, memory_order_release);
  }
  return index;
}
