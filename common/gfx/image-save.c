/* Writes RGBA PNG files.
 *
 * Tile art repeats, and compresses best when every row is filtered the same way. Which way depends
 * on the art, so each filter is tried on a sample of the rows. The image is then compressed in
 * bands, on every processor, and the bands are joined into the one stream that PNG wants. */
#include "gfx/image-file.h"

#include "base/file.h"
#include "gfx/png-rows.h"

#include <libdeflate.h>
#include <string.h>
#include <zlib.h>

enum {
  SAMPLE_STRIPS = 6,
  STRIP_ROWS = 6,
  LOW_EFFORT = 4,
  HIGH_EFFORT = 6,
  /* Effort costs time in proportion to the file's size, and up to here nobody notices it. */
  SMALL_FILE = 2 << 20,
  BAND_BYTES = 2 << 20,
  MAX_ENDING = 5, /* the bytes that leave_open() adds */
};

typedef struct libdeflate_compressor Compressor;

typedef struct {
  PfPngFilter filter;
  double ratio; /* compressed size over plain size */
} Trial;

typedef struct {
  uint8_t *packed;
  size_t packed_size, plain_size;
  uint32_t checksum; /* of the plain bytes */
} Band;

/* What the threads share. Each takes the next band until none is left. */
typedef struct {
  const PfImage *image;
  PfPngFilter filter;
  int effort;
  int band_rows, band_count;
  int next_band;
  Band *bands;
} Job;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Compressor, libdeflate_free_compressor)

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
  const PfPngFilter filters[] = { PF_PNG_NONE, PF_PNG_ABOVE, PF_PNG_LEFT, PF_PNG_PAETH };
  const int rows = MIN (image->height, STRIP_ROWS);
  const size_t size = pf_png_rows_size (image, SAMPLE_STRIPS * rows);
  g_autofree uint8_t *sample = g_malloc (size + PF_PNG_SPILL);
  g_autofree uint8_t *packed = g_malloc (size);
  PfPngFilter best = PF_PNG_NONE;
  size_t least = size;

  for (size_t i = 0; i < G_N_ELEMENTS (filters); i++) {
    for (int strip = 0; strip < SAMPLE_STRIPS; strip++) {
      /* Steps of the golden ratio cover the height, and keep out of step with any tile size. */
      const double place = fmod ((strip + 1) * 0.618034, 1);
      pf_png_filter_rows (sample + pf_png_rows_size (image, strip * rows), image,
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

/* Lets another deflate stream follow this one: clears the bit that marks its last block, and adds
 * an empty stored block, which ends on a whole byte. libdeflate cannot do that itself, and only
 * inflating the stream, into `scratch`, tells where its blocks lie. */
static void
leave_open (Band *band, uint8_t *scratch)
{
  enum {
    UNUSED_BITS = 63,
    IN_LAST_BLOCK = 64,
  };
  z_stream stream = { .next_in = band->packed,
                      .avail_in = (uInt)band->packed_size,
                      .avail_out = (uInt)band->plain_size + 1 };
  size_t start = 0; /* of a block, in bits */
  size_t end = 0;

  stream.next_out = scratch;
  int status = inflateInit2 (&stream, -MAX_WBITS);
  while (status == Z_OK && !(stream.data_type & IN_LAST_BLOCK)) {
    status = inflate (&stream, Z_BLOCK);
    start = end;
    end = 8 * stream.total_in - (stream.data_type & UNUSED_BITS);
  }
  if (status != Z_OK)
    g_error ("zlib: %s", zError (status));
  inflateEnd (&stream);

  band->packed[start / 8] &= (uint8_t) ~(1 << start % 8);
  /* A stored block is three zero bits, zeros to the byte's end, its length and the complement. */
  memset (band->packed + band->packed_size, 0, MAX_ENDING);
  band->packed[end / 8] &= (uint8_t)((1 << end % 8) - 1);
  band->packed_size = (end + 3 + 7) / 8 + 4;
  memset (band->packed + band->packed_size - 2, 0xff, 2);
}

static void *
compress_bands (void *data)
{
  Job *job = data;
  g_autoptr (Compressor) compressor = compressor_new (job->effort);
  const size_t most = pf_png_rows_size (job->image, job->band_rows);
  const size_t room = libdeflate_deflate_compress_bound (compressor, most);
  g_autofree uint8_t *plain = g_malloc (most + PF_PNG_SPILL);
  g_autofree uint8_t *packed = g_malloc (room + MAX_ENDING);

  for (int index; (index = g_atomic_int_add (&job->next_band, 1)) < job->band_count;) {
    const int first = index * job->band_rows;
    const int rows = MIN (job->band_rows, job->image->height - first);
    Band band = { .packed = packed, .plain_size = pf_png_rows_size (job->image, rows) };

    pf_png_filter_rows (plain, job->image, first, rows, job->filter);
    band.checksum = libdeflate_adler32 (1, plain, band.plain_size);
    band.packed_size =
        libdeflate_deflate_compress (compressor, plain, band.plain_size, packed, room);
    if (index < job->band_count - 1)
      leave_open (&band, plain);
    band.packed = g_memdup2 (packed, band.packed_size);
    job->bands[index] = band;
  }
  return NULL;
}

static Job
compress_image (const PfImage *image)
{
  const Trial trial = try_filters (image);
  const double expected_size = trial.ratio * (double)pf_png_rows_size (image, image->height);
  Job job = {
    .image = image,
    .filter = trial.filter,
    .effort = expected_size < SMALL_FILE ? HIGH_EFFORT : LOW_EFFORT,
    .band_rows = MIN ((int)(BAND_BYTES / pf_png_rows_size (image, 1)) + 1, image->height),
  };

  job.band_count = (image->height + job.band_rows - 1) / job.band_rows;
  job.bands = g_new0 (Band, job.band_count);

  const int others = MIN ((int)g_get_num_processors (), job.band_count) - 1;
  g_autofree GThread **threads = g_new (GThread *, others + 1);
  for (int i = 0; i < others; i++)
    threads[i] = g_thread_new ("png", compress_bands, &job);
  compress_bands (&job);
  for (int i = 0; i < others; i++)
    g_thread_join (threads[i]);
  return job;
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
  const Job job = compress_image (image);
  GString *file = g_string_new ("\x89PNG\r\n\x1a\n");
  uLong checksum = 1;

  append_chunk (file, "IHDR", &header, sizeof header);
  /* Data chunks are read as one stream: zlib's header, the bands, and the checksum of them all. */
  append_chunk (file, "IDAT", "\x78\x9c", 2);
  for (const Band *band = job.bands; band < job.bands + job.band_count; band++) {
    append_chunk (file, "IDAT", band->packed, band->packed_size);
    checksum = adler32_combine (checksum, band->checksum, (z_off_t)band->plain_size);
    g_free (band->packed);
  }
  g_free (job.bands);
  append_chunk (file, "IDAT", &(uint32_t){ GUINT32_TO_BE ((uint32_t)checksum) }, 4);
  append_chunk (file, "IEND", "", 0);
  return g_string_free_to_bytes (file);
}

bool
pf_image_save_png (const PfImage *image, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = pf_image_encode_png (image);

  return pf_file_write (path, contents, error);
}
