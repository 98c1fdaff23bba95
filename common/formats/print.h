/* Appends to a GString. */
#pragma once

#include <glib.h>
#include <string.h>

/* Most of a file is a few bytes at a time, for which this is inlined and g_string_append() not. */
static inline void
pf_print (GString *text, const char *piece, size_t length)
{
  const size_t end = text->len + length;

  if (end >= text->allocated_len)
    g_string_set_size (text, end);
  memcpy (text->str + end - length, piece, length);
  text->str[end] = '\0';
  text->len = end;
}

/* The same for a text that ends with a zero. Most are too short to be worth measuring first. */
static inline void
pf_print_text (GString *text, const char *piece)
{
  enum {
    SHORT = 16,
  };
  char *end = text->str + text->len;

  if (text->len + SHORT < text->allocated_len)
    for (size_t i = 0; i < SHORT; i++)
      if ((end[i] = piece[i]) == '\0') {
        text->len += i;
        return;
      }
  pf_print (text, piece, strlen (piece));
}
