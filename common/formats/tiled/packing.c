#include "formats/tiled/packing.h"

#include <libdeflate.h>
#include <string.h>
#include <zstd.h>

enum {
  DEFAULT_DEFLATE_EFFORT = 3,
  HIGHEST_DEFLATE_EFFORT = 9,
  DEFAULT_ZSTD_EFFORT = 1,
  HIGHEST_ZSTD_EFFORT = 12, /* beyond, a save takes many times longer and gains little */
};

static void
swap_if_big_endian (uint32_t *cells, size_t count)
{
  if (G_BYTE_ORDER == G_BIG_ENDIAN)
    for (size_t i = 0; i < count; i++)
      cells[i] = GUINT32_SWAP_LE_BE (cells[i]);
}

/* Tiled tells zlib from gzip by the header, whichever the file names. */
static bool
inflate (const uint8_t *packed, size_t packed_size, void *cells, size_t size)
{
  struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor ();
  const bool is_gzip = packed_size > 0 && packed[0] == 0x1f;
  const enum libdeflate_result result =
      (is_gzip ? libdeflate_gzip_decompress
               : libdeflate_zlib_decompress) (decompressor, packed, packed_size, cells, size, NULL);

  libdeflate_free_decompressor (decompressor);
  return result == LIBDEFLATE_SUCCESS;
}

bool
pf_unpack_cells (PfEncoding encoding, GBytes *packed, uint32_t *cells, size_t count)
{
  const size_t size = count * sizeof (uint32_t);
  size_t packed_size = 0;
  const uint8_t *bytes = g_bytes_get_data (packed, &packed_size);
  bool is_whole = packed_size == size;

  if (encoding == PF_ENCODING_ZSTD)
    is_whole = ZSTD_decompress (cells, size, bytes, packed_size) == size;
  else if (encoding != PF_ENCODING_BASE64)
    is_whole = inflate (bytes, packed_size, cells, size);
  else if (is_whole && size > 0)
    memcpy (cells, bytes, size);
  swap_if_big_endian (cells, count);
  return is_whole;
}

PfPacker
pf_packer_new (PfEncoding encoding, int effort)
{
  PfPacker packer = { encoding, 0, NULL };

  if (encoding == PF_ENCODING_ZSTD) {
    packer.effort = effort > 0 ? MIN (effort, HIGHEST_ZSTD_EFFORT) : DEFAULT_ZSTD_EFFORT;
    packer.compressor = ZSTD_createCCtx ();
  } else if (encoding == PF_ENCODING_ZLIB || encoding == PF_ENCODING_GZIP) {
    packer.effort = effort > 0 ? MIN (effort, HIGHEST_DEFLATE_EFFORT) : DEFAULT_DEFLATE_EFFORT;
    packer.compressor = libdeflate_alloc_compressor (packer.effort);
  }
  return packer;
}

void
pf_packer_clear (PfPacker *packer)
{
  if (packer->encoding == PF_ENCODING_ZSTD)
    ZSTD_freeCCtx (packer->compressor);
  else
    libdeflate_free_compressor (packer->compressor);
}

GBytes *
pf_pack_cells (const PfPacker *packer, uint32_t *cells, size_t count)
{
  const size_t size = count * sizeof (uint32_t);

  swap_if_big_endian (cells, count);
  if (packer->encoding == PF_ENCODING_BASE64)
    return g_bytes_new_take (cells, size);

  const size_t room = MAX (ZSTD_compressBound (size), libdeflate_gzip_compress_bound (NULL, size));
  void *packed = g_malloc (room);
  size_t packed_size = 0;

  if (packer->encoding == PF_ENCODING_ZSTD)
    packed_size = ZSTD_compressCCtx (packer->compressor, packed, room, cells, size, packer->effort);
  else if (packer->encoding == PF_ENCODING_GZIP)
    packed_size = libdeflate_gzip_compress (packer->compressor, cells, size, packed, room);
  else
    packed_size = libdeflate_zlib_compress (packer->compressor, cells, size, packed, room);
  g_assert (packed_size > 0 && packed_size <= room);
  g_free (cells);
  return g_bytes_new_take (packed, packed_size);
}
