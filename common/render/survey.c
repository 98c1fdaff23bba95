/* What can be told of a level's picture without drawing it. */
#include "render/pass.h"

#include "level/topology.h"

enum {
  CHUNK_SIDE = 16, /* Tiled holds an infinite map in squares of this many cells */
};

static PfRect
chunks_around (PfRect cells)
{
  const int x = pf_floor_div (cells.x, CHUNK_SIDE) * CHUNK_SIDE;
  const int y = pf_floor_div (cells.y, CHUNK_SIDE) * CHUNK_SIDE;

  if (pf_rect_is_empty (cells))
    return (PfRect){ 0, 0, 1, 1 };
  return (PfRect){ x, y, (cells.x - x + cells.width + CHUNK_SIDE - 1) / CHUNK_SIDE * CHUNK_SIDE,
                   (cells.y - y + cells.height + CHUNK_SIDE - 1) / CHUNK_SIDE * CHUNK_SIDE };
}

static PfBox
grid_extent (const PfLevel *level)
{
  const PfRect cells = pf_level_cells (level);
  const PfBox box = pf_topology_box (level, level->infinite ? chunks_around (cells) : cells);

  return (PfBox){ ceil (box.x), floor (box.y), floor (box.width), floor (box.height) };
}

static PfBox
add_image (PfBox extent, const PfLayerWalk *walk, const PfImage *image)
{
  const PfPoint at = walk->offset;
  const PfBox both = pf_box_union (
      extent,
      pf_box_between ((PfPoint){ floor (at.x), floor (at.y) },
                      (PfPoint){ ceil (at.x + image->width), ceil (at.y + image->height) }));
  const PfBox across = walk->layer->repeat_x ? extent : both;
  const PfBox down = walk->layer->repeat_y ? extent : both;

  return (PfBox){ across.x, down.y, across.width, down.height };
}

PfBox
pf_render_extent (PfRenderer *renderer, const PfLevel *level)
{
  PfBox extent = grid_extent (level);
  PfBox offsets = { 0 };

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    const PfPoint at = walk.offset;
    const PfImage *image = pf_picture_is_set (walk.layer->picture)
                               ? pf_renderer_picture (renderer, walk.layer->picture, NULL)
                               : NULL;

    if (walk.layer->kind == PF_LAYER_TILES)
      offsets = pf_box_union (offsets, pf_box_between ((PfPoint){ floor (at.x), floor (at.y) },
                                                       (PfPoint){ ceil (at.x), ceil (at.y) }));
    if (walk.layer->kind == PF_LAYER_IMAGE)
      extent = add_image (extent, &walk, image != NULL ? image : &(PfImage){ 0 });
  }
  return (PfBox){ extent.x + offsets.x, extent.y + offsets.y, extent.width + offsets.width,
                  extent.height + offsets.height };
}

typedef struct {
  PfRenderer *renderer;
  GHashTable *seen;
  GStrvBuilder *messages;
} Findings;

static void
note (Findings *findings, const char *message)
{
  if (message != NULL && g_hash_table_add (findings->seen, g_strdup (message)))
    g_strv_builder_add (findings->messages, message);
}

static void
check_picture (Findings *findings, const PfPicture *picture)
{
  g_autoptr (GError) error = NULL;

  if (pf_picture_is_set (picture) && !pf_renderer_picture (findings->renderer, picture, &error))
    note (findings, error->message);
}

static void
check_tileset (Findings *findings, const PfTileset *tileset)
{
  note (findings, tileset->problem);
  check_picture (findings, tileset->picture);
  PF_FOREACH (tile, tileset->tiles)
    check_picture (findings, tile->picture);
}

GStrv
pf_renderer_missing (PfRenderer *renderer, const PfLevel *level)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) templates = g_hash_table_new (NULL, NULL);
  g_autoptr (GStrvBuilder) messages = g_strv_builder_new ();
  Findings findings = { renderer, seen, messages };

  PF_FOREACH (use, level->tilesets)
    check_tileset (&findings, use->tileset);
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    check_picture (&findings, walk.layer->picture);
    PF_FOREACH (object, walk.layer->objects) {
      const PfTemplate *template = object->template;

      if (template == NULL || !g_hash_table_add (templates, (void *)template))
        continue;
      note (&findings, template->problem);
      if (template->tileset != NULL)
        check_tileset (&findings, template->tileset);
    }
  }
  return g_strv_builder_end (messages);
}
