#include "gfx/image-file.h"

#include "base/error.h"
#include "base/file.h"
#include "base/limits.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

typedef struct {
  PfRect announced; /* by the file's header */
  PfRect decoded;
} Progress;

static bool
is_too_large (PfRect bounds)
{
  return MAX (bounds.width, bounds.height) > PF_MAX_IMAGE_SIDE;
}

/* Asking a loader for no pixels makes it stop before it sets memory aside. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
  progress->announced = (PfRect){ 0, 0, width, height };
  if (is_too_large (progress->announced))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_area_updated (G_GNUC_UNUSED GdkPixbufLoader *loader, int x, int y, int width, int height,
                 Progress *progress)
{
  progress->decoded = pf_rect_union (progress->decoded, (PfRect){ x, y, width, height });
}

/* The JPEG loader fills in what is missing. A thumbnail has an end mark too, so the search for one
 * starts after the segments of the header. */
static bool
jpeg_has_end (GBytes *contents)
{
  enum {
    MARK = 0xff,
    START_OF_SCAN = 0xda,
    END_OF_IMAGE = 0xd9
  };
  size_t size = 0;
  const uint8_t *bytes = g_bytes_get_data (contents, &size);
  size_t at = 2;

  while (at + 3 < size && bytes[at] == MARK && bytes[at + 1] != START_OF_SCAN)
    at += bytes[at + 1] == MARK ? 1 : 2 + (bytes[at + 2] << 8 | bytes[at + 3]);
  for (; at + 1 < size; at++)
    if (bytes[at] == MARK && bytes[at + 1] == END_OF_IMAGE)
      return true;
  return false;
}

/* A loader can take a cut-off file for a whole one, and leave the other rows undefined. Only a GIF
 * may rightly cover less than it announces, and its loader checks for itself. */
static bool
stops_short (GdkPixbufLoader *loader, const Progress *progress, GBytes *contents)
{
  g_autofree char *format = gdk_pixbuf_format_get_name (gdk_pixbuf_loader_get_format (loader));

  if (g_str_equal (format, "jpeg") && !jpeg_has_end (contents))
    return true;
  return progress->decoded.height < progress->announced.height && !g_str_equal (format, "gif");
}

static PfImage *
image_from_pixbuf (const GdkPixbuf *pixbuf)
{
  PfImage *image = pf_image_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  const int channels = gdk_pixbuf_get_n_channels (pixbuf);
  const size_t stride = gdk_pixbuf_get_rowstride (pixbuf);

  for (int y = 0; y < image->height; y++) {
    const uint8_t *from = gdk_pixbuf_read_pixels (pixbuf) + y * stride;
    uint32_t *row = pf_image_row (image, y);

    for (int x = 0; x < image->width; x++, from += channels) {
      const uint32_t alpha = channels == 4 ? from[3] : 255;
      const uint32_t colour = alpha << 24 | from[0] << 16 | from[1] << 8 | from[2];
      if (alpha > 0)
        row[x] = alpha == 255 ? colour : pf_colour_premultiply (colour);
    }
  }
  return image;
}

PfImage *
pf_image_decode (GBytes *contents, const char *name, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) cause = NULL;
  Progress progress = { 0 };

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &progress);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &progress);
  /* A failed write closes the loader itself. */
  const bool read =
      (g_bytes_get_size (contents) == 0 || gdk_pixbuf_loader_write_bytes (loader, contents, &cause))
      && gdk_pixbuf_loader_close (loader, &cause);

  if (is_too_large (progress.announced)) {
    g_set_error (error, PF_ERROR, PF_ERROR_TOO_LARGE,
                 _ ("%s: the image is %d × %d pixels, and the most is %d on a side"), name,
                 progress.announced.width, progress.announced.height, PF_MAX_IMAGE_SIDE);
    return NULL;
  }

  const GdkPixbuf *pixbuf = read ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  if (!pixbuf || stops_short (loader, &progress, contents)) {
    g_set_error (error, PF_ERROR, PF_ERROR_INVALID, "%s: %s", name,
                 cause ? cause->message : _ ("the image is incomplete"));
    return NULL;
  }
  return image_from_pixbuf (pixbuf);
}

PfImage *
pf_image_load (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = pf_file_read (path, error);
  g_autofree char *name = g_filename_display_name (path);

  return contents ? pf_image_decode (contents, name, error) : NULL;
}
