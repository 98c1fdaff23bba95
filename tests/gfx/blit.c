/* Holds every set of kernels to pixman's pixels. */
#include "gfx/kernels.h"
#include "pictures.h"
#include "support/support.h"

#include <pixman.h>

enum {
  TRIALS = 300,
  MARGIN = 20,
};

/* A target that is a view, so that a stray write lands in the margin and is seen. */
typedef struct {
  PfImage *ours, *theirs;
  PfImage our_view, their_view;
} Canvas;

/* One thing to draw, from the middle of a larger sheet. */
typedef struct {
  PfImage *sheet;
  PfImage source;
  int x, y;
  PfBlitFlips flips;
  uint8_t opacity;
} Stamp;

static Canvas
canvas_new (int width, int height)
{
  PfImage *ours = pictures_random (width + 2 * MARGIN, height + 2);
  PfImage *theirs = pictures_duplicate (ours);
  const PfRect inside = { MARGIN, 1, width, height };

  return (Canvas){ ours, theirs, pf_image_view (ours, inside), pf_image_view (theirs, inside) };
}

static Canvas
canvas_random (void)
{
  return canvas_new (g_test_rand_int_range (1, 200), g_test_rand_int_range (1, 80));
}

static void
canvas_compare_and_free (Canvas *canvas)
{
  pictures_assert_near (canvas->ours, canvas->theirs, 0);
  pf_image_free (canvas->ours);
  pf_image_free (canvas->theirs);
}

static int
random_side (int longest)
{
  return g_test_rand_int_range (0, 4) ? g_test_rand_int_range (1, longest + 1)
                                      : 8 * g_test_rand_int_range (1, 5);
}

static Stamp
stamp_random (const PfImage *target)
{
  const bool large = g_test_rand_int_range (0, 3) == 0;
  const int width = random_side (large ? 260 : 40);
  const int height = random_side (large ? 70 : 20);
  const int border = g_test_rand_int_range (0, 2);
  PfImage *sheet = pictures_random (width + 2 * border, height + 2 * border);

  return (Stamp){
    .sheet = sheet,
    .source = pf_image_view (sheet, (PfRect){ border, border, width, height }),
    .x = g_test_rand_int_range (-width - 1, target->width + 2),
    .y = g_test_rand_int_range (-height - 1, target->height + 2),
    .flips = g_test_rand_bit () ? PF_BLIT_UPRIGHT : g_test_rand_int_range (0, 8),
    .opacity = g_test_rand_int_range (0, 3) ? PF_OPAQUE : (uint8_t)g_test_rand_int (),
  };
}

static pixman_image_t *
wrap (const PfImage *image)
{
  return pixman_image_create_bits (PIXMAN_a8r8g8b8, image->width, image->height, image->pixels,
                                   image->stride * 4);
}

static PfImage *
flip_plainly (const PfImage *source, PfBlitFlips flips)
{
  const bool transposed = flips & PF_BLIT_TRANSPOSE;
  PfImage *flipped = pf_image_new (transposed ? source->height : source->width,
                                   transposed ? source->width : source->height);

  for (int y = 0; y < source->height; y++)
    for (int x = 0; x < source->width; x++) {
      PfCell to = transposed ? (PfCell){ y, x } : (PfCell){ x, y };
      if (flips & PF_BLIT_FLIP_X)
        to.x = flipped->width - 1 - to.x;
      if (flips & PF_BLIT_FLIP_Y)
        to.y = flipped->height - 1 - to.y;
      pf_image_row (flipped, to.y)[to.x] = pf_image_row (source, y)[x];
    }
  return flipped;
}

static void
draw_with_pixman (const PfImage *target, const Stamp *stamp, pixman_op_t operation)
{
  g_autoptr (PfImage) flipped = flip_plainly (&stamp->source, stamp->flips);
  pixman_image_t *to = wrap (target);
  pixman_image_t *from = wrap (flipped);
  pixman_image_t *mask =
      pixman_image_create_solid_fill (&(pixman_color_t){ .alpha = stamp->opacity * 257 });

  pixman_image_composite32 (operation, from, operation == PIXMAN_OP_OVER ? mask : NULL, to, 0, 0, 0,
                            0, stamp->x, stamp->y, flipped->width, flipped->height);
  pixman_image_unref (mask);
  pixman_image_unref (from);
  pixman_image_unref (to);
}

typedef void Draw (const PfKernels *kernels, PfImage *target, const Stamp *stamp);

static void
compare_stamps (const PfKernels *kernels, Draw *draw, pixman_op_t operation)
{
  for (int trial = 0; trial < TRIALS; trial++) {
    Canvas canvas = canvas_random ();
    for (int i = 0; i < 4; i++) {
      const Stamp stamp = stamp_random (&canvas.our_view);
      draw (kernels, &canvas.our_view, &stamp);
      draw_with_pixman (&canvas.their_view, &stamp, operation);
      pf_image_free (stamp.sheet);
    }
    canvas_compare_and_free (&canvas);
  }
}

static void
draw_copy (const PfKernels *kernels, PfImage *target, const Stamp *stamp)
{
  pf_blit_copy_with (kernels, target, stamp->x, stamp->y, &stamp->source, stamp->flips);
}

static void
draw_blend (const PfKernels *kernels, PfImage *target, const Stamp *stamp)
{
  pf_blit_blend_with (kernels, target, stamp->x, stamp->y, &stamp->source, stamp->flips,
                      stamp->opacity);
}

static void
draw_sprite (const PfKernels *kernels, PfImage *target, const Stamp *stamp)
{
  g_autoptr (PfSprite) sprite = pf_sprite_new_with (kernels, &stamp->source, stamp->flips);

  pf_sprite_draw (target, stamp->x, stamp->y, sprite, stamp->opacity);
}

static void
test_copy (const void *kernels)
{
  compare_stamps (kernels, draw_copy, PIXMAN_OP_SRC);
}

static void
test_blend (const void *kernels)
{
  compare_stamps (kernels, draw_blend, PIXMAN_OP_OVER);
}

static void
test_sprite (const void *kernels)
{
  compare_stamps (kernels, draw_sprite, PIXMAN_OP_OVER);
}

static void
test_stack (const void *kernels)
{
  for (int trial = 0; trial < TRIALS / 3; trial++) {
    /* Now and then, a great many on one row. */
    const bool crowded = trial % 25 == 0;
    const int count = crowded ? 200 : g_test_rand_int_range (0, 16);
    Canvas canvas = crowded ? canvas_new (900, 2) : canvas_random ();
    g_autofree PfPlacedSprite *stack = g_new (PfPlacedSprite, count);
    g_autoptr (GPtrArray) sprites = g_ptr_array_new_with_free_func ((GDestroyNotify)pf_sprite_free);

    for (int i = 0; i < count; i++) {
      const Stamp stamp = stamp_random (&canvas.our_view);
      g_ptr_array_add (sprites, pf_sprite_new_with (kernels, &stamp.source, stamp.flips));
      stack[i] = (PfPlacedSprite){ sprites->pdata[i], stamp.x, stamp.y, stamp.opacity };
      draw_with_pixman (&canvas.their_view, &stamp, PIXMAN_OP_OVER);
      pf_image_free (stamp.sheet);
    }
    pf_sprite_draw_stack (&canvas.our_view, stack, count);
    canvas_compare_and_free (&canvas);
  }
}

/* Every alpha over every channel value, with colours too bright for their alpha, which saturate. */
static void
test_every_product (const void *kernels)
{
  Canvas canvas = canvas_new (256, 256);
  g_autoptr (PfImage) source = pf_image_new (256, 256);

  for (uint32_t alpha = 0; alpha < 256; alpha++)
    for (uint32_t value = 0; value < 256; value++) {
      source->pixels[alpha * 256 + value] = alpha << 24 | 0xc8 << 16 | alpha / 2;
      pf_image_row (&canvas.our_view, (int)alpha)[value] = value * 0x01010101;
      pf_image_row (&canvas.their_view, (int)alpha)[value] = value * 0x01010101;
    }

  const Stamp stamp = { .source = *source, .opacity = PF_OPAQUE };
  draw_blend (kernels, &canvas.our_view, &stamp);
  draw_with_pixman (&canvas.their_view, &stamp, PIXMAN_OP_OVER);
  canvas_compare_and_free (&canvas);
}

static void
test_fill (const void *data)
{
  const PfKernels *kernels = data;

  for (int trial = 0; trial < TRIALS / 10; trial++) {
    Canvas canvas = canvas_random ();
    const PfImage *view = &canvas.their_view;
    const uint32_t colour = pictures_random_pixel ();

    kernels->fill (&canvas.our_view, colour);
    g_assert_true (
        pixman_fill (view->pixels, view->stride, 32, 0, 0, view->width, view->height, colour));
    canvas_compare_and_free (&canvas);
  }
}

static uint32_t
product (uint32_t a, uint32_t b)
{
  return (a * b + 127) / 255;
}

static uint32_t
tint_plainly (uint32_t pixel, uint32_t tint)
{
  const uint32_t alpha = pixel >> 24;
  uint32_t result = product (alpha, tint >> 24) << 24;

  for (int shift = 0; shift < 24; shift += 8) {
    const uint32_t on_white = (pixel >> shift & 0xff) + 255 - alpha;
    const uint32_t tinted = product (on_white, tint >> shift & 0xff);
    result |= product (product (tinted, alpha), tint >> 24) << shift;
  }
  return result;
}

static void
test_tint (const void *data)
{
  const PfKernels *kernels = data;

  for (int trial = 0; trial < TRIALS / 10; trial++) {
    Canvas canvas = canvas_random ();
    const uint32_t tint = g_test_rand_int ();

    kernels->tint (&canvas.our_view, tint);
    for (int y = 0; y < canvas.their_view.height; y++) {
      uint32_t *row = pf_image_row (&canvas.their_view, y);
      for (int x = 0; x < canvas.their_view.width; x++)
        row[x] = tint_plainly (row[x], tint);
    }
    canvas_compare_and_free (&canvas);
  }
}

/* Tiled writes a quarter turn clockwise as a transposition and a horizontal flip. */
static void
test_quarter_turn (void)
{
  uint32_t upright[] = { 1, 2, 3, 4, 5, 6 };
  const uint32_t turned[] = { 4, 1, 5, 2, 6, 3 };
  g_autoptr (PfImage) target = pf_image_new (2, 3);

  pf_blit_copy (target, 0, 0, &(PfImage){ upright, 3, 2, 3 }, PF_BLIT_TRANSPOSE | PF_BLIT_FLIP_X);
  g_assert_cmpmem (target->pixels, sizeof turned, turned, sizeof turned);
}

static void
test_sprite_knows_its_shape (void)
{
  g_autoptr (PfImage) image = pf_image_new (21, 5);

  pf_image_fill (image, pf_image_bounds (image), 0xff102030);
  g_autoptr (PfSprite) solid = pf_sprite_new (image, PF_BLIT_TRANSPOSE);
  pf_image_row (image, 4)[20] = 0xfe102030;
  g_autoptr (PfSprite) chipped = pf_sprite_new (image, PF_BLIT_UPRIGHT);

  g_assert_true (pf_sprite_is_opaque (solid));
  g_assert_false (pf_sprite_is_opaque (chipped));
  g_assert_cmpint (pf_sprite_image (solid)->width, ==, 5);
  g_assert_cmpint (pf_sprite_image (solid)->height, ==, 21);
}

static void
test_nothing_to_draw (void)
{
  Canvas canvas = canvas_new (30, 30);
  const PfRect shapes[] = { { 0, 0, 0, 0 },
                            { 3, 3, 0, 300 },
                            { 3, 3, 300, 0 },
                            { -PF_MAX_COORDINATE, 0, 20, 20 },
                            { 0, PF_MAX_COORDINATE, 200, 20 } };

  for (size_t i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autoptr (PfImage) image = pictures_random (shapes[i].width, shapes[i].height);
    g_autoptr (PfSprite) sprite = pf_sprite_new (image, PF_BLIT_UPRIGHT);

    pf_blit_blend (&canvas.our_view, shapes[i].x, shapes[i].y, image, PF_BLIT_FLIP_X, PF_OPAQUE);
    pf_sprite_draw (&canvas.our_view, shapes[i].x, shapes[i].y, sprite, PF_OPAQUE);
  }
  canvas_compare_and_free (&canvas);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    GTestDataFunc run;
  } per_set[] = {
    { "copy", test_copy },   { "blend", test_blend }, { "sprite", test_sprite },
    { "stack", test_stack }, { "fill", test_fill },   { "every-product", test_every_product },
    { "tint", test_tint },
  };

  support_init (&argc, &argv);
  for (int set = 0; set < PF_KERNELS_COUNT; set++) {
    const PfKernels *kernels = pf_kernels_get (set);
    for (size_t i = 0; kernels && i < G_N_ELEMENTS (per_set); i++) {
      g_autofree char *path = g_strdup_printf ("/blit/%s/%s", kernels->name, per_set[i].name);
      g_test_add_data_func (path, kernels, per_set[i].run);
    }
  }
  g_test_add_func ("/blit/quarter-turn", test_quarter_turn);
  g_test_add_func ("/blit/sprite-knows-its-shape", test_sprite_knows_its_shape);
  g_test_add_func ("/blit/nothing-to-draw", test_nothing_to_draw);
  return g_test_run ();
}
