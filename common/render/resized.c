#include "render/resized.h"

#include "level/renumber.h"

#include <glib/gi18n-lib.h>

bool
pf_resized_next (PfRenderer *renderer, const PfLevel *level, PfResized *resized)
{
  for (size_t i = resized->next; i < level->tilesets.length; i++) {
    const PfTileset *tileset = level->tilesets.items[i]->tileset;
    const PfImage *image = tileset->picture != NULL && tileset->picture->path != NULL
                               ? pf_renderer_picture (renderer, tileset->picture, NULL)
                               : NULL;

    if (image != NULL
        && pf_tileset_needs_refit (tileset, (PfCell){ image->width, image->height })) {
      *resized = (PfResized){ tileset, { image->width, image->height }, i + 1 };
      return true;
    }
  }
  return false;
}

char *
pf_resized_describe (PfResized resized)
{
  g_autofree char *name = g_filename_display_basename (resized.tileset->picture->path);
  const int columns =
      pf_tileset_slice (resized.tileset, resized.image_size.x, resized.image_size.y).x;

  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "“%s” has %d column of tiles, but the level was saved with %d",
                   "“%s” has %d columns of tiles, but the level was saved with %d", columns),
      name, columns, resized.tileset->columns);
}
