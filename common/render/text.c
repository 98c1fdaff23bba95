/* Draws text objects. Each is set once for a scale, and cut off at its box as in Tiled. */
#include "render/pass.h"

#include "render/sample.h"

#include <pango/pangocairo.h>

enum {
  MAX_SIDE = 2048,      /* pixels; a larger box or letter is enlarged from this */
  MAX_FONT_SIZE = 4096, /* level pixels */
  MAX_BOX_SIDE = 1 << 20,
};

typedef struct {
  const PfCaption *caption; /* a reference */
  PfImage *image;
} Text;

static void
free_text (void *data)
{
  Text *text = data;

  pf_unref (text->caption);
  pf_image_free (text->image);
  g_free (text);
}

static void
set_style (PangoLayout *layout, const PfCaption *caption)
{
  PangoAttrList *style = pango_attr_list_new ();
  g_autofree char *family =
      g_strconcat (pf_text_or_empty (caption->font_family), ",sans-serif", NULL);
  const int size = CLAMP (caption->pixel_size, 1, MAX_FONT_SIZE);

  pango_attr_list_insert (style, pango_attr_family_new (family + (family[0] == ',')));
  pango_attr_list_insert (style, pango_attr_size_new_absolute (size * PANGO_SCALE));
  if (caption->bold)
    pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  if (caption->italic)
    pango_attr_list_insert (style, pango_attr_style_new (PANGO_STYLE_ITALIC));
  if (caption->underline)
    pango_attr_list_insert (style, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE));
  if (caption->strikeout)
    pango_attr_list_insert (style, pango_attr_strikethrough_new (true));
  if (!caption->kerning)
    pango_attr_list_insert (style, pango_attr_font_features_new ("kern=0"));
  pango_layout_set_attributes (layout, style);
  pango_attr_list_unref (style);
}

static PangoLayout *
lay_out (cairo_t *cr, const PfCaption *caption, double width)
{
  static const PangoAlignment ALIGNMENTS[] = {
    [PF_TEXT_START] = PANGO_ALIGN_LEFT,
    [PF_TEXT_CENTRE] = PANGO_ALIGN_CENTER,
    [PF_TEXT_END] = PANGO_ALIGN_RIGHT,
    [PF_TEXT_JUSTIFY] = PANGO_ALIGN_LEFT,
  };
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoContext *context = pango_layout_get_context (layout);
  cairo_font_options_t *options = cairo_font_options_create ();
  g_autofree char *text = g_utf8_make_valid (pf_text_or_empty (caption->text), -1);

  /* Without hinting, lines break in the same places at every scale. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, false);
  cairo_font_options_destroy (options);

  set_style (layout, caption);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_alignment (layout, ALIGNMENTS[caption->horizontal]);
  pango_layout_set_justify (layout, caption->horizontal == PF_TEXT_JUSTIFY);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  if (caption->wrap)
    pango_layout_set_width (layout, pango_units_from_double (width));
  return layout;
}

/* How much of the spare room goes before the text. */
static double
lead (PfTextAlign align)
{
  if (align == PF_TEXT_CENTRE)
    return 0.5;
  return align == PF_TEXT_END ? 1 : 0;
}

static PfImage *
set_text (const PfObject *object, PfCell size)
{
  const PfCaption *caption = object->caption;
  const uint32_t colour = caption->colour.is_set ? caption->colour.argb : 0xff000000;
  PfImage *image = pf_image_new (size.x, size.y);
  cairo_surface_t *surface = pf_image_surface (image);
  cairo_t *cr = cairo_create (surface);
  PangoRectangle extent;

  cairo_scale (cr, size.x / object->width, size.y / object->height);

  PangoLayout *layout = lay_out (cr, caption, object->width);
  pango_layout_get_extents (layout, NULL, &extent);
  cairo_move_to (cr,
                 (object->width - pango_units_to_double (extent.width)) * lead (caption->horizontal)
                     - pango_units_to_double (extent.x),
                 (object->height - pango_units_to_double (extent.height))
                     * lead (caption->vertical));
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, (colour >> 24) / 255.0);
  pango_cairo_show_layout (cr, layout);
  g_object_unref (layout);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return image;
}

static const PfImage *
get_text (PfCache *cache, const PfObject *object, PfCell size)
{
  const PfCacheKey key = { object->caption,
                           object->width,
                           PF_CACHED_TEXT,
                           { size.x, size.y, pf_floor (object->height * 64) } };
  const PfCacheEntry *entry = pf_cache_find (cache, &key);

  if (entry == NULL) {
    Text *text = g_new (Text, 1);
    *text = (Text){ pf_ref (object->caption), set_text (object, size) };
    entry = pf_cache_add (cache, &key, text, free_text, sizeof (uint32_t) * size.x * size.y);
  }
  return ((const Text *)entry->value)->image;
}

void
pf_draw_text (PfPass *pass, const PfObject *object, const cairo_matrix_t *matrix, uint8_t opacity)
{
  const double longer = MAX (object->width, object->height);
  const double scale = MIN (pass->view.scale, MAX_SIDE / MAX (longer, object->caption->pixel_size));
  const PfCell size = { pf_floor (object->width * scale + 0.5),
                        pf_floor (object->height * scale + 0.5) };

  /* Letters under a pixel high would leave no mark worth setting them for. */
  if (!(longer <= MAX_BOX_SIDE) || size.x < 1 || size.y < 1
      || object->caption->pixel_size * scale < 1)
    return;

  const PfImage *image = get_text (&pass->renderer->cache, object, size);
  cairo_matrix_t from_pixels = *matrix;
  cairo_matrix_scale (&from_pixels, 1.0 / size.x, 1.0 / size.y);
  if (object->rotation == 0 && scale == pass->view.scale)
    pf_blit_blend (pass->target, pf_floor (matrix->x0 + 0.5), pf_floor (matrix->y0 + 0.5), image,
                   PF_BLIT_UPRIGHT, opacity);
  else
    pf_sample_turned (pass->target, &from_pixels, image, true, opacity);
}
