/* Writes RGBA PNG files with libdeflate.
 *
 * Tile art repeats, and compresses best when every row is filtered the same way. Which way depends
 * on the art, so each filter is tried on a sample of the rows. */
#include "gfx/image-file.h"

#include "base/file.h"
#include "gfx/memory.h"

#include <libdeflate.h>
#include <string.h>

enum {
  SAMPLE_STRIPS = 6,
  STRIP_ROWS = 6,
  LOW_EFFORT = 4,
  HIGH_EFFORT = 6,
  /* Effort costs time in proportion to the file's size, and up to here nobody notices it. */
  SMALL_FILE = 2 << 20,
  CHUNK_FRAME = 12, /* length, type and checksum */
  MAX_CHUNK = 1 << 20,
};

/* The values are PNG's. */
typedef enum {
  FILTER_NONE = 0,
  FILTER_LEFT = 1,
  FILTER_ABOVE = 2,
  FILTER_PAETH = 4,
} Filter;

typedef uint8_t Bytes __attribute__ ((vector_size (16)));
typedef uint32_t Quad __attribute__ ((vector_size (16)));
typedef uint64_t Halves __attribute__ ((vector_size (16)));

typedef struct libdeflate_compressor Compressor;

typedef struct {
  Filter filter;
  double ratio; /* compressed size over plain size */
} Trial;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Compressor, libdeflate_free_compressor)

static uint32_t
unpremultiply (uint32_t pixel)
{
  const uint32_t alpha = pixel >> 24;
  uint32_t colour = alpha << 24;

  for (int shift = 0; alpha > 0 && shift < 24; shift += 8)
    colour |= MIN (((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha, 255) << shift;
  return colour;
}

static inline Bytes
to_rgba (Quad pixels)
{
  /* Only alphas of 0 and 255 leave these bits clear. */
  const Halves translucent = (Halves)((pixels + 0x01000000) & 0xfe000000);

  if (translucent[0] | translucent[1])
    pixels = (Quad){ unpremultiply (pixels[0]), unpremultiply (pixels[1]),
                     unpremultiply (pixels[2]), unpremultiply (pixels[3]) };
  if (G_BYTE_ORDER == G_BIG_ENDIAN)
    return (Bytes)(pixels << 8 | pixels >> 24);
  return (Bytes)((pixels & 0xff00ff00) | (pixels >> 16 & 0xff) | (pixels & 0xff) << 16);
}

/* Writes whole vectors. */
static void
convert_row (Bytes *to, const uint32_t *row, int width)
{
  Quad pixels;

  for (; width >= 4; width -= 4, row += 4) {
    memcpy (&pixels, row, sizeof pixels);
    *to++ = to_rgba (pixels);
  }
  pixels = (Quad){ 0 };
  memcpy (&pixels, row, width * sizeof *row);
  *to = to_rgba (pixels);
}

static inline Bytes
choose (Bytes mask, Bytes yes, Bytes no)
{
  return (mask & yes) | (~mask & no);
}

/* Of the three neighbours, the nearest to left + above - corner. That is the corner when it lies
 * about midway between the others, and otherwise whichever of them is further from it. */
static inline Bytes
paeth (Bytes left, Bytes above, Bytes corner)
{
  const Bytes left_is_less = (Bytes)(left < corner);
  const Bytes above_is_less = (Bytes)(above < corner);
  const Bytes across = choose (left_is_less, corner - left, left - corner);
  const Bytes down = choose (above_is_less, corner - above, above - corner);
  const Bytes left_is_further = (Bytes)(across >= down);
  const Bytes further = choose (left_is_further, across, down);
  const Bytes nearer = choose (left_is_further, down, across);
  const Bytes midway = (left_is_less ^ above_is_less) & (Bytes)(further - nearer < nearer);

  return choose (midway, corner, choose (left_is_further, left, above));
}

static inline Bytes
one_pixel_left (const Bytes *vector)
{
  Bytes bytes;

  memcpy (&bytes, (const uint8_t *)vector - 4, sizeof bytes);
  return bytes;
}

static inline Bytes
predict (Filter filter, const Bytes *row, const Bytes *above)
{
  switch (filter) {
  case FILTER_LEFT:
    return one_pixel_left (row);
  case FILTER_ABOVE:
    return *above;
  case FILTER_PAETH:
    return paeth (one_pixel_left (row), *above, one_pixel_left (above));
  default:
    return (Bytes){ 0 };
  }
}

static size_t
filtered_size (const PfImage *image, int rows)
{
  return (1 + 4 * (size_t)image->width) * rows;
}

/* Writes `count` rows as PNG compresses them, and may spill up to a vector beyond. */
static void
filter_rows (uint8_t *to, const PfImage *image, int first, int count, Filter filter)
{
  /* Two converted rows, each after a vector of zeros that stands for what is left of the edge. */
  const int vectors = (image->width + 3) / 4;
  Bytes *memory = g_aligned_alloc0 (2 * (vectors + 2), sizeof (Bytes), sizeof (Bytes));
  Bytes *const rows[] = { memory + 1, memory + vectors + 3 };

  if (first > 0)
    convert_row (rows[(first - 1) % 2], pf_image_row (image, first - 1), image->width);
  for (int y = first; y < first + count; y++, to += filtered_size (image, 1)) {
    Bytes *row = rows[y % 2];
    const Bytes *above = rows[(y + 1) % 2];

    convert_row (row, pf_image_row (image, y), image->width);
    const Filter used = memcmp (row, above, vectors * sizeof *row) == 0 ? FILTER_ABOVE : filter;
    to[0] = (uint8_t)used;
    for (int i = 0; i < vectors; i++) {
      const Bytes difference = row[i] - predict (used, row + i, above + i);
      memcpy (to + 1 + i * sizeof difference, &difference, sizeof difference);
    }
  }
  g_aligned_free (memory);
}

static Compressor *
compressor_new (int effort)
{
  Compressor *compressor = libdeflate_alloc_compressor (effort);

  if (!compressor)
    g_error ("out of memory");
  return compressor;
}

static Trial
try_filters (const PfImage *image)
{
  g_autoptr (Compressor) compressor = compressor_new (LOW_EFFORT);
  const Filter filters[] = { FILTER_NONE, FILTER_ABOVE, FILTER_LEFT, FILTER_PAETH };
  const int rows = MIN (image->height, STRIP_ROWS);
  const size_t size = filtered_size (image, SAMPLE_STRIPS * rows);
  g_autofree uint8_t *sample = g_malloc (size + sizeof (Bytes));
  g_autofree uint8_t *packed = g_malloc (size);
  Filter best = FILTER_NONE;
  size_t least = size;

  for (size_t i = 0; i < G_N_ELEMENTS (filters); i++) {
    for (int strip = 0; strip < SAMPLE_STRIPS; strip++) {
      /* Steps of the golden ratio cover the height, and keep out of step with any tile size. */
      const double place = fmod ((strip + 1) * 0.618034, 1);
      filter_rows (sample + filtered_size (image, strip * rows), image,
                   (int)(place * (image->height - rows)), rows, filters[i]);
    }

    /* Zero means that it does not fit in fewer bytes than the best so far. */
    const size_t result = libdeflate_deflate_compress (compressor, sample, size, packed, least - 1);
    if (result > 0) {
      least = result;
      best = filters[i];
    }
  }
  return (Trial){ best, (double)least / (double)size };
}

static GBytes *
compress_pixels (const PfImage *image)
{
  const Trial trial = try_filters (image);
  const size_t size = filtered_size (image, image->height);
  g_autoptr (Compressor) compressor =
      compressor_new ((double)size * trial.ratio < SMALL_FILE ? HIGH_EFFORT : LOW_EFFORT);
  g_autofree uint8_t *rows = pf_advise_bulk (g_malloc (size + sizeof (Bytes)), size);

  filter_rows (rows, image, 0, image->height, trial.filter);

  const size_t room = libdeflate_zlib_compress_bound (compressor, size);
  uint8_t *packed = pf_advise_bulk (g_malloc (room), room);
  return g_bytes_new_take (packed, libdeflate_zlib_compress (compressor, rows, size, packed, room));
}

static void
append_number (GString *file, uint32_t number)
{
  const uint32_t big_endian = GUINT32_TO_BE (number);

  g_string_append_len (file, (const char *)&big_endian, sizeof big_endian);
}

static void
append_chunk (GString *file, const char *type, const void *data, size_t size)
{
  append_number (file, (uint32_t)size);
  const size_t start = file->len;
  g_string_append (file, type);
  g_string_append_len (file, data, (gssize)size);
  append_number (file, libdeflate_crc32 (0, file->str + start, file->len - start));
}

GBytes *
pf_image_encode_png (const PfImage *image)
{
  g_assert (image->width > 0 && image->height > 0);

  const struct __attribute__ ((packed)) {
    uint32_t width, height;
    uint8_t bits, colour_type, compression, filtering, interlacing;
  } header = { GUINT32_TO_BE (image->width), GUINT32_TO_BE (image->height), 8, 6, 0, 0, 0 };
  g_autoptr (GBytes) packed = compress_pixels (image);
  size_t size;
  const uint8_t *data = g_bytes_get_data (packed, &size);
  GString *file = g_string_sized_new (size + (size / MAX_CHUNK + 5) * CHUNK_FRAME);

  g_string_append (file, "\x89PNG\r\n\x1a\n");
  append_chunk (file, "IHDR", &header, sizeof header);
  for (size_t done = 0; done < size; done += MAX_CHUNK)
    append_chunk (file, "IDAT", data + done, MIN (size - done, MAX_CHUNK));
  append_chunk (file, "IEND", "", 0);
  return g_string_free_to_bytes (file);
}

bool
pf_image_save_png (const PfImage *image, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = pf_image_encode_png (image);

  return pf_file_write (path, contents, error);
}
