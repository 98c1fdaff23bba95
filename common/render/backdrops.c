/* Draws image layers. */
#include "render/pass.h"

#include "render/sample.h"

enum {
  MIN_REPEAT = 32,     /* pixels; anything that repeats more often is sampled in one go */
  MISSING_IMAGE = 128, /* the side of a placeholder for an image of unknown size */
};

void
pf_flush_backdrops (PfRenderer *renderer, PfImage *target)
{
  if (renderer->backdrop_count > 0)
    pf_sprite_draw_stack (target, renderer->backdrops, renderer->backdrop_count);
  renderer->backdrop_count = 0;
}

/* The copies of an image that are in view along one axis. */
typedef struct {
  double first;
  int count;
} Copies;

static Copies
copies_in_view (double start, double length, double size, bool repeats)
{
  const double first = floor (start / size);

  if (!repeats)
    return (Copies){ 0, start < size && start + length > 0 };
  return (Copies){ first, pf_ceil ((start + length) / size - first) };
}

/* `box` is in whole pixels of the target. Both ways of drawing it give the same pixels. */
static void
draw_copy (PfPass *pass, const PfFigure *figure, PfBox box)
{
  PfRenderer *renderer = pass->renderer;
  const uint8_t opacity = pf_opacity_byte (pass->opacity);
  const bool sampled = pass->zooming && pass->view.scale > 1;

  if (sampled || renderer->backdrop_count == PF_MAX_BACKDROPS)
    pf_flush_backdrops (renderer, pass->target);
  if (sampled) {
    const PfImage pixels = pf_figure_pixels (&renderer->cache, figure, box.width, box.height);
    pf_sample_upright (pass->target, box, &pixels, false, false, opacity);
    return;
  }
  renderer->backdrops[renderer->backdrop_count++] = (PfPlacedSprite){
    pf_figure_sprite (&renderer->cache, figure, (int)box.width, (int)box.height),
    pf_floor (box.x),
    pf_floor (box.y),
    opacity,
  };
}

static void
draw_copies (PfPass *pass, const PfFigure *figure)
{
  const PfPoint size = { figure->art.width * pass->view.scale,
                         figure->art.height * pass->view.scale };
  const PfBox view = pf_pass_visible (pass, 1);
  const Copies across =
      copies_in_view (view.x, view.width, figure->art.width, pass->layer->repeat_x);
  const Copies down =
      copies_in_view (view.y, view.height, figure->art.height, pass->layer->repeat_y);

  for (int y = 0; y < down.count; y++)
    for (int x = 0; x < across.count; x++) {
      const PfBox box = pf_snap_box (
          (PfBox){ (across.first + x) * size.x, (down.first + y) * size.y, size.x, size.y });

      draw_copy (pass, figure,
                 (PfBox){ box.x + pass->corner.x, box.y + pass->corner.y, box.width, box.height });
    }
}

static void
draw_missing_image (PfPass *pass)
{
  const PfPicture *picture = pass->layer->picture;
  const PfFigure figure = { .art = *pass->renderer->sources.placeholder, .tint = PF_NO_TINT };
  const int side = CLAMP (MIN (picture->width, picture->height), 0, MISSING_IMAGE);
  const PfBox box = { 0, 0, side > 0 ? side : MISSING_IMAGE, side > 0 ? side : MISSING_IMAGE };

  pf_flush_backdrops (pass->renderer, pass->target);
  pf_figure_draw (&pass->renderer->cache, pass->target, &figure, pf_pass_box (pass, box),
                  pf_opacity_byte (pass->opacity));
}

void
pf_draw_image_layer (PfPass *pass)
{
  PfRenderer *renderer = pass->renderer;
  const PfLayer *layer = pass->layer;

  if (!pf_picture_is_set (layer->picture))
    return;

  const PfImage *image = pf_sources_picture (&renderer->sources, layer->picture, NULL);
  if (image == NULL) {
    draw_missing_image (pass);
    return;
  }

  const PfFigure figure = { .art = *image, .tint = pass->tint };
  const PfBox box = pf_pass_box (pass, (PfBox){ 0, 0, image->width, image->height });
  const bool dense =
      (layer->repeat_x && box.width < MIN_REPEAT) || (layer->repeat_y && box.height < MIN_REPEAT);
  if (!dense && pf_figure_fits (&figure, box.width, box.height, INFINITY)) {
    draw_copies (pass, &figure);
    return;
  }

  const PfImage pixels = pf_figure_pixels (&renderer->cache, &figure, box.width, box.height);
  pf_flush_backdrops (renderer, pass->target);
  pf_sample_upright (pass->target, box, &pixels, layer->repeat_x, layer->repeat_y,
                     pf_opacity_byte (pass->opacity));
}
