#include "gfx/image-file.h"

#include "base/file.h"
#include "gfx/memory.h"

#include <libdeflate.h>
#include <string.h>

static uint8_t *
put_number (uint8_t *to, uint32_t number)
{
  const uint32_t big_endian = GUINT32_TO_BE (number);

  memcpy (to, &big_endian, 4);
  return to + 4;
}

/* Frames the `size` bytes that are already 8 past `chunk`, and returns the chunk's end. */
static uint8_t *
close_chunk (uint8_t *chunk, const char *type, size_t size)
{
  memcpy (put_number (chunk, (uint32_t)size), type, 4);
  return put_number (chunk + 8 + size, libdeflate_crc32 (0, chunk + 4, 4 + size));
}

static void
write_row (uint8_t *to, const uint32_t *row, int width)
{
  *to++ = 0;
  for (int x = 0; x < width; x++) {
    const uint32_t alpha = row[x] >> 24;
    for (int shift = 16; shift >= 0; shift -= 8) {
      const uint32_t channel = row[x] >> shift & 0xff;
      *to++ = (uint8_t)(alpha == 255 || alpha == 0 ? channel : (channel * 255 + alpha / 2) / alpha);
    }
    *to++ = (uint8_t)alpha;
  }
}

GBytes *
pf_image_encode_png (const PfImage *image)
{
  const size_t row_size = 1 + 4 * (size_t)image->width;
  const size_t size = row_size * image->height;
  g_autofree uint8_t *rows = pf_advise_bulk (g_malloc (size), size);
  for (int y = 0; y < image->height; y++)
    write_row (rows + y * row_size, pf_image_row (image, y), image->width);

  struct libdeflate_compressor *compressor = libdeflate_alloc_compressor (2);
  const size_t room = libdeflate_zlib_compress_bound (compressor, size);
  uint8_t *file = g_malloc (room + 64);
  memcpy (file, "\x89PNG\r\n\x1a\n", 8);
  memcpy (put_number (put_number (file + 16, image->width), image->height), "\x08\x06\0\0", 5);
  uint8_t *end = close_chunk (file + 8, "IHDR", 13);
  end = close_chunk (end, "IDAT", libdeflate_zlib_compress (compressor, rows, size, end + 8, room));
  end = close_chunk (end, "IEND", 0);
  libdeflate_free_compressor (compressor);
  return g_bytes_new_take (file, end - file);
}

bool
pf_image_save_png (const PfImage *image, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = pf_image_encode_png (image);

  return pf_file_write (path, contents, error);
}
