/* Immutable, reference-counted values that are copied on write.
 *
 * A shared value is a plain struct, passed around as a pointer to const. Any thread may hold and
 * read one. To change it, call pf_edit() on the pointer that owns it: that gives the value itself
 * if nobody else holds it, and otherwise swaps in a shallow copy. So nobody ever sees a value that
 * they hold change, and two equal pointers mean equal contents.
 *
 *   const PfLevel *next = pf_ref (level);
 *   pf_edit (&next)->width = 20;          // `level` is as it was
 *
 * A pointer from pf_edit() or pf_shared_new() is writable until the value is next referenced.
 * Every function here takes NULL for a value. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

/* Where a struct holds other shared values, texts and lists. Copying and freeing follow these. */
typedef struct {
  size_t size;
  const size_t *references; /* offsets */
  size_t reference_count;
} PfSharedType;

#define PF_SHARED_TYPE(Type, offsets)                                                              \
  {                                                                                                \
    sizeof (Type), (offsets), G_N_ELEMENTS (offsets)                                               \
  }

/* A new value, all zero. */
void *pf_shared_new (const PfSharedType *type);

/* A new block of zeroed bytes that holds no references. */
void *pf_shared_block (size_t size);
/* A block with a copy of the bytes, or NULL if there are none. */
void *pf_shared_copy (const void *bytes, size_t size);
size_t pf_shared_size (const void *value);

const void *pf_shared_ref (const void *value);
void pf_unref (const void *value);
void *pf_shared_edit (const void **owner);
void pf_shared_take (const void **owner, const void *value);

/* Whether two values hold the same, however deep. It is quick where they share their parts, and may
 * call equal values different when they were built in different ways. */
bool pf_shared_equal (const void *a, const void *b);

#define pf_ref(value) ((__typeof__ (value))pf_shared_ref (value))

/* The writable type of `*owner`. A comma expression drops the qualifier. */
#define PF_WRITABLE(owner) __typeof__ ((void)0, **(owner))

#define pf_edit(owner) ((PF_WRITABLE (owner) *)pf_shared_edit ((const void **)(owner)))

/* Stores `value` in `*owner` and drops what was there. pf_take() takes over the caller's reference,
 * and pf_set() adds one. */
#define pf_take(owner, value) pf_shared_take ((const void **)(owner), 1 ? (value) : *(owner))
#define pf_set(owner, value) pf_take (owner, pf_ref (value))

static inline void
pf_unref_at (const void *variable)
{
  pf_unref (*(const void *const *)variable);
}

/* For a variable that owns a reference: pf_auto const PfLevel *level = pf_level_load (…); */
#define pf_auto __attribute__ ((cleanup (pf_unref_at)))
#define pf_steal(owner) ((__typeof__ (*(owner)))(g_steal_pointer)((void *)(owner)))

/* A shared text is an ordinary C string that is also a shared value. NULL stands for no text. */
const char *pf_text_new (const char *text);
const char *pf_text_new_length (const char *text, size_t length);

static inline void
pf_text_set (const char **owner, const char *text)
{
  pf_take (owner, pf_text_new (text));
}

static inline const char *
pf_text_or_empty (const char *text)
{
  return text != NULL ? text : "";
}

/* How names of games, classes and settings are compared: in any letter case. */
static inline bool
pf_text_matches (const char *text, const char *name)
{
  return text != NULL && g_ascii_strcasecmp (text, name) == 0;
}

/* A list of shared values, held by value inside a writable struct and listed among its references.
 * All zero is the empty list. The items are shared between copies until one of them changes. */
#define PF_LIST_OF(Type)                                                                           \
  struct {                                                                                         \
    const Type *const *items;                                                                      \
    size_t length;                                                                                 \
  }

typedef PF_LIST_OF (void) PfList;

const void **pf_any_list_slot (PfList *list, size_t index);
void pf_any_list_insert (PfList *list, size_t index, const void *item);
void pf_any_list_remove (PfList *list, size_t index);
void pf_any_list_truncate (PfList *list, size_t length);
void pf_any_list_assign (PfList *list, const void *items, size_t length);

/* What `make` gives for a long list that keeps being searched, and otherwise NULL: go through the
 * items then. The index is one block from g_malloc(). It stays with the items, for every list and
 * thread that shares them, until one is next edited; so a list has only one kind of index. */
typedef void *PfListIndexFunc (PfList list);
const void *pf_any_list_index (PfList list, PfListIndexFunc *make);

enum {
  PF_LONG_LIST = 32,
};

#define pf_list_index(list, make)                                                                  \
  ((list).length < PF_LONG_LIST                                                                    \
       ? NULL                                                                                      \
       : pf_any_list_index ((PfList){ (const void *const *)(list).items, (list).length }, (make)))

/* The pointer that owns an item, for pf_edit(), pf_set() and pf_take(). */
#define pf_list_slot(list, index)                                                                  \
  ((const PF_WRITABLE ((list)->items) **)pf_any_list_slot ((PfList *)(list), (index)))
#define pf_list_edit(list, index) pf_edit (pf_list_slot (list, index))

/* These take over the caller's reference to `item`. */
#define pf_list_insert(list, index, item)                                                          \
  pf_any_list_insert ((PfList *)(list), (index), 1 ? (item) : (list)->items[0])
#define pf_list_append(list, item) pf_list_insert (list, (list)->length, item)

#define pf_list_remove(list, index) pf_any_list_remove ((PfList *)(list), (index))
#define pf_list_truncate(list, length) pf_any_list_truncate ((PfList *)(list), (length))
#define pf_list_clear(list) pf_any_list_assign ((PfList *)(list), NULL, 0)
#define pf_list_set(list, other)                                                                   \
  pf_any_list_assign ((PfList *)(list), 1 ? (other).items : (list)->items, (other).length)

/* PF_FOREACH (layer, level->layers) { … }, over a list that does not change meanwhile. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is being declared. */
#define PF_FOREACH(item, list)                                                                     \
  for (const PF_WRITABLE ((list).items) *item = NULL, *const *item##_at = (list).items;            \
       item##_at != NULL && item##_at < (list).items + (list).length && (item = *item##_at);       \
       item##_at++)
/* NOLINTEND(bugprone-macro-parentheses) */
