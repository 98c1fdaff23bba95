/* Looks at text many bytes at a time. */
#pragma once

#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
  PF_WINDOW = 64, /* bytes that a mask has a bit for, from the lowest */
};

typedef uint8_t PfBytes __attribute__ ((vector_size (16)));

static inline PfBytes
pf_bytes_at (const char *text)
{
  PfBytes bytes;

  memcpy (&bytes, text, sizeof bytes);
  return bytes;
}

/* A bit for each byte of a comparison's result. */
static inline uint64_t
pf_bytes_mask (PfBytes truths)
{
#ifdef __SSE2__
  return (uint64_t)_mm_movemask_epi8 ((__m128i)truths);
#else
  uint64_t mask = 0;

  for (size_t i = 0; i < sizeof truths; i++)
    mask |= (uint64_t)(truths[i] & 1) << i;
  return mask;
#endif
}

/* Where a window has `byte`, with the bits of `ignored` either way. */
static inline uint64_t
pf_window_find (const char *window, char byte, uint8_t ignored)
{
  uint64_t mask = 0;

#pragma GCC unroll 4
  for (size_t i = 0; i < PF_WINDOW; i += sizeof (PfBytes))
    mask |= pf_bytes_mask ((PfBytes)((pf_bytes_at (window + i) | ignored) == (uint8_t)byte)) << i;
  return mask;
}

static inline size_t
pf_count_bytes (const char *text, size_t length, char byte)
{
  size_t count = 0;
  size_t at = 0;

  while (at + sizeof (PfBytes) <= length) {
    PfBytes counts = { 0 };

    for (int i = 0; i < UINT8_MAX && at + sizeof counts <= length; i++, at += sizeof counts)
      counts -= (PfBytes)(pf_bytes_at (text + at) == (uint8_t)byte);
    for (size_t i = 0; i < sizeof counts; i++)
      count += counts[i];
  }
  for (; at < length; at++)
    count += text[at] == byte;
  return count;
}
