/* Reads PNG, JPEG, GIF and BMP images, and writes PNG. Errors start with the file's name. */
#pragma once

#include "gfx/image.h"

/* Reads an ordinary or built-in file. An image with a side over PF_MAX_IMAGE_SIDE is refused from
 * its header. For a transparent colour, follow with pf_image_clear_colour(). */
PfImage *pf_image_load (const char *path, GError **error);

/* The same for a file's contents. `name` is for messages. */
PfImage *pf_image_decode (GBytes *contents, const char *name, GError **error);

/* The image, of at least one pixel, as a PNG file. Decoding it gives back the same pixels. */
GBytes *pf_image_encode_png (const PfImage *image);

/* Writes that file atomically. */
bool pf_image_save_png (const PfImage *image, const char *path, GError **error);
