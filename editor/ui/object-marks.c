#include "ui/object-marks.h"

#include "level/outline.h"
#include "model/selection.h"
#include "tools/handles.h"

#include <pango/pangocairo.h>

/* More than this would only clutter the view, and slow it. */
enum {
  MOST_OUTLINES = 2000,
  MOST_SMOOTH = 200, /* outlines that are antialiased */
  MOST_HANDLES = 1000,
  MOST_CORNERS = 2000, /* of one outline; beyond that it is a box */
};

EdSurface
ed_surface_for_layer (const EdSurface *surface, const PfLayerWalk *walk)
{
  EdSurface shifted = *surface;

  if (walk->layer != NULL && walk->layer->kind != PF_LAYER_IMAGE) {
    const PfPoint shift = pf_render_layer_shift (walk, &surface->view, surface->target->width,
                                                 surface->target->height);

    shifted.view.origin.x -= shift.x;
    shifted.view.origin.y -= shift.y;
  }
  return shifted;
}

static void
add_corner (PfPoint corner, void *data)
{
  const EdSurface *surface = data;
  const PfPoint at = ed_surface_point (surface, corner);

  cairo_line_to (surface->cr, at.x, at.y);
}

static void
trace_object (EdSurface *surface, const PfObject *object)
{
  cairo_new_sub_path (surface->cr);
  if (pf_object_point_count (object) > MOST_CORNERS) {
    ed_trace_box (surface, pf_object_bounds (surface->level, object));
    return;
  }
  if (object->shape == PF_SHAPE_POINT) {
    const PfPoint at = ed_surface_point (
        surface, pf_object_project (surface->level, object, (PfPoint){ object->x, object->y }));
    cairo_arc (surface->cr, at.x, at.y, 8 * surface->view.density, 0, 2 * G_PI);
    return;
  }
  pf_object_trace (surface->level, object, 0.3 / surface->view.scale, add_corner, surface);
  if (object->shape != PF_SHAPE_POLYLINE)
    cairo_close_path (surface->cr);
}

void
ed_draw_tag (const EdSurface *surface, PfPoint foot, const char *text)
{
  const double unit = surface->view.density;
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (surface->cr);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Cantarell, Sans Bold");
  int width = 0;
  int height = 0;

  pango_font_description_set_absolute_size (font, 11 * unit * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, pf_floor (240 * unit) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  const PfPoint corner = { floor (foot.x - width / 2.0), floor (foot.y + 9 * unit) };
  const double radius = height / 2.0 + unit;
  cairo_new_sub_path (surface->cr);
  cairo_arc (surface->cr, corner.x + unit, corner.y + height / 2.0, radius, G_PI_2, -G_PI_2);
  cairo_arc (surface->cr, corner.x + width - unit, corner.y + height / 2.0, radius, -G_PI_2,
             G_PI_2);
  ed_set_colour (surface->cr, 0xcc1e1e24);
  cairo_fill (surface->cr);
  ed_set_colour (surface->cr, 0xffffffff);
  cairo_move_to (surface->cr, corner.x, corner.y);
  pango_cairo_show_layout (surface->cr, layout);
  cairo_new_path (surface->cr);
}

static void
draw_name (const EdSurface *surface, const PfObject *object)
{
  const char *name = object->name != NULL && object->name[0] != '\0'
                         ? object->name
                         : pf_object_class (surface->level, object);
  const PfBox box = pf_object_bounds (surface->level, object);
  const PfPoint foot =
      ed_surface_point (surface, (PfPoint){ box.x + box.width / 2, box.y + box.height });

  if (name[0] != '\0')
    ed_draw_tag (surface, foot, name);
}

static PfBox
box_in_view (const EdSurface *surface)
{
  const PfView *view = &surface->view;

  return (PfBox){ view->origin.x, view->origin.y, surface->target->width / view->scale,
                  surface->target->height / view->scale };
}

/* Too many to tell apart are left out, until the user zooms in. */
static void
draw_handles (const EdSurface *surface, const PfObject *object, double reach)
{
  g_autoptr (GArray) handles = ed_handles_of (surface->level, object, reach);
  const PfBox seen = pf_box_grow (box_in_view (surface), reach);
  cairo_t *cr = surface->cr;
  guint count = 0;

  for (guint i = 0; i < handles->len; i++)
    if (pf_box_contains (seen, g_array_index (handles, EdHandle, i).at))
      g_array_index (handles, EdHandle, count++) = g_array_index (handles, EdHandle, i);
  for (guint i = 0; i < count && count <= MOST_HANDLES; i++) {
    const EdHandle *handle = &g_array_index (handles, EdHandle, i);
    const PfPoint at = ed_surface_point (surface, handle->at);
    const double radius = (handle->kind == ED_HANDLE_NEW_POINT ? 3 : 4) * surface->view.density;

    if (handle->kind == ED_HANDLE_RESIZE)
      cairo_rectangle (cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
    else
      cairo_arc (cr, at.x, at.y, radius * 1.2, 0, 2 * G_PI);
    ed_set_colour (cr, handle->kind == ED_HANDLE_ROTATE || handle->kind == ED_HANDLE_NEW_POINT
                           ? ED_ACCENT
                           : 0xffffffff);
    cairo_fill_preserve (cr);
    ed_set_colour (cr, 0xff1a5fb4);
    cairo_stroke (cr);
  }
}

static PfPoint
middle_on (const EdSurface *surface, const PfObject *object)
{
  return ed_surface_point (surface, pf_box_centre (pf_object_bounds (surface->level, object)));
}

/* An arrow to each object that this one's properties name. */
static void
draw_references (const EdSurface *surface, const EdSurface *own, const PfObject *object)
{
  PF_FOREACH (property, object->properties) {
    const PfObjectPlace other = property->type == PF_PROPERTY_OBJECT
                                    ? pf_level_find_object (surface->level, (int)property->integer)
                                    : (PfObjectPlace){ 0 };
    if (other.object == NULL)
      continue;

    const PfLayerWalk walk = pf_level_locate (surface->level, other.layer->id);
    const EdSurface theirs = ed_surface_for_layer (surface, &walk);
    const PfPoint from = middle_on (own, object);
    const PfPoint to = middle_on (&theirs, other.object);
    const double angle = atan2 (from.y - to.y, from.x - to.x);

    cairo_move_to (surface->cr, from.x, from.y);
    cairo_line_to (surface->cr, to.x, to.y);
    for (int side = -1; side <= 1; side += 2) {
      cairo_move_to (surface->cr, to.x, to.y);
      cairo_rel_line_to (surface->cr, 10 * surface->view.density * cos (angle + side * 0.45),
                         10 * surface->view.density * sin (angle + side * 0.45));
    }
    ed_stroke_rimmed (surface, 0xfff9f06b);
  }
}

static void
draw_selected (const EdSurface *surface, const EdState *state)
{
  const PfLayer *layer = NULL;
  EdSurface own = *surface;
  PfBox seen = { 0 };
  int count = 0;

  for (EdObjectWalk at = ed_object_walk (state->level);
       count <= MOST_OUTLINES && ed_selection_next (state, &at);) {
    if (at.layers.layer != layer) {
      layer = at.layers.layer;
      own = ed_surface_for_layer (surface, &at.layers);
      seen = pf_box_grow (box_in_view (&own), 1);
    }
    if (ed_object_overlaps (at.object, state->level, seen)) {
      trace_object (&own, at.object);
      count++;
    }
  }
  if (count > MOST_OUTLINES) {
    cairo_new_path (surface->cr);
    ed_trace_box (surface, ed_selection_bounds (state));
  }
  cairo_save (surface->cr);
  if (count > MOST_SMOOTH)
    cairo_set_antialias (surface->cr, CAIRO_ANTIALIAS_NONE);
  ed_stroke_rimmed (surface, ED_ACCENT);
  cairo_restore (surface->cr);
}

void
ed_draw_object_marks (const EdSurface *surface, const EdState *state, int hovered, double reach)
{
  const EdObjectWalk only = ed_selection_only_object (state);

  if (hovered != 0 && !ed_selection_has_object (state, hovered)) {
    const PfObjectPlace place = pf_level_find_object (state->level, hovered);
    const PfLayerWalk walk = pf_level_locate (state->level, place.layer->id);
    EdSurface own = ed_surface_for_layer (surface, &walk);

    trace_object (&own, place.object);
    ed_stroke_rimmed (surface, 0xffffffff);
    draw_name (&own, place.object);
  }
  draw_selected (surface, state);
  if (only.object != NULL && pf_grid_is_empty (&state->cells)) {
    const EdSurface own = ed_surface_for_layer (surface, &only.layers);

    draw_references (surface, &own, only.object);
    draw_name (&own, only.object);
    if (reach > 0 && ed_layer_is_open (&only.layers))
      draw_handles (&own, only.object, reach);
  }
}
