#include "ui/scene.h"

#include "games/games.h"
#include "ui/ghost-marks.h"
#include "ui/object-marks.h"

typedef struct {
  PfPainter *painter;
  const EdShot *shot;
  const PfGame *game;
  const EdSurface *surface;
  int veiled_layer;
} Look;

static double
layer_strength (const PfLayerWalk *walk, void *data)
{
  const Look *look = data;
  bool bright = look->shot->bright_layer == 0;

  for (int i = 0; i <= walk->depth; i++)
    bright |= walk->path[i]->id == look->shot->bright_layer;
  return !walk->visible ? 0 : bright ? 1 : 0.25;
}

static bool
draw_object (PfImage *target, const PfView *view, const PfObject *object, double opacity,
             void *data)
{
  const Look *look = data;
  const EdMode *mode = look->shot->mode;

  if (mode != NULL && mode->object_strength != NULL)
    opacity *= mode->object_strength (look->shot->focus, look->shot->level, object);
  return pf_painter_draw_object (look->painter, target, view, look->game, look->shot->level, object,
                                 opacity);
}

/* Fades all that lies outside the map. */
static void
draw_veil (const Look *look)
{
  const EdSurface *surface = look->surface;
  cairo_t *cr = surface->cr;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, surface->target->width, surface->target->height);
  ed_trace_cells (surface, pf_level_cells (surface->level));
  ed_set_colour (cr, look->shot->dark ? 0xdd151518 : 0xddd5d4d8);
  cairo_fill (cr);
  cairo_restore (cr);
  ed_trace_cells (surface, pf_level_cells (surface->level));
  ed_set_colour (cr, look->shot->dark ? 0x40ffffff : 0x50000000);
  cairo_set_line_width (cr, surface->view.density);
  cairo_stroke (cr);
}

static bool
is_veiled (const PfLayerWalk *walk, void *look)
{
  return walk->layer->id == ((const Look *)look)->veiled_layer;
}

static void
veil_layer (G_GNUC_UNUSED PfImage *target, G_GNUC_UNUSED const PfView *view,
            G_GNUC_UNUSED const PfLayerWalk *walk, void *look)
{
  draw_veil (look);
}

/* The veil goes over a sky that repeats without end, but under tall tiles and objects that stand
 * out of the map. */
static int
last_endless_layer (const PfLevel *level)
{
  int last = 0;

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    if (walk.visible && walk.layer->kind == PF_LAYER_IMAGE
        && (walk.layer->repeat_x || walk.layer->repeat_y))
      last = walk.layer->id;
  return last;
}

static PfView
view_of (const EdShot *shot, int64_t time)
{
  PfView view = ed_camera_view (&shot->camera, shot->density);

  view.time = time;
  view.parallax = shot->parallax;
  view.backdrop_drop = ed_camera_backdrop_drop (&shot->camera, shot->level);
  view.outlines = true;
  return view;
}

static EdSurface
surface_new (PfImage *target, const EdShot *shot, int64_t time)
{
  cairo_surface_t *pixels = pf_image_surface (target);
  const EdSurface surface = { target, cairo_create (pixels), shot->level, view_of (shot, time) };

  cairo_surface_destroy (pixels);
  return surface;
}

static int64_t
draw_layers (PfPainter *painter, PfImage *target, const EdShot *shot, int64_t time)
{
  const PfLevel *level = shot->level;
  const EdSurface surface = surface_new (target, shot, time);
  Look look = { painter, shot, pf_game_of (level), &surface,
                level->infinite ? 0 : last_endless_layer (level) };

  pf_image_fill (target, pf_image_bounds (target), ed_shot_paper (shot));
  if (!level->infinite && look.veiled_layer == 0)
    draw_veil (&look);

  const int64_t next =
      pf_render_level (pf_painter_renderer (painter), target, level, &surface.view,
                       &(PfRenderHooks){ .layer_strength = layer_strength,
                                         .draw_object = look.game != NULL ? draw_object : NULL,
                                         .after_layer = veil_layer,
                                         .wants_after_layer = is_veiled,
                                         .data = &look });
  cairo_destroy (surface.cr);
  return next;
}

static void
draw_band (const EdSurface *surface, PfBox band)
{
  ed_trace_box (surface, band);
  ed_set_colour (surface->cr, ED_ACCENT & 0x33ffffff);
  cairo_fill_preserve (surface->cr);
  ed_stroke_rimmed (surface, ED_ACCENT);
}

static void
draw_marks (EdDesk *desk, const EdSurface *surface, const EdState *state)
{
  const EdGesture *gesture = desk->hand.gesture;
  const PfLayerWalk active = pf_level_locate (state->level, state->layer_id);
  const EdSurface on_layer = ed_surface_for_layer (surface, &active);
  const bool has_handles = desk->hand.tool == &ed_tool_move || state->open_path != 0;

  if (desk->show[ED_SHOW_GRID])
    ed_draw_grid (&on_layer,
                  state->level->infinite ? PF_EVERY_CELL : pf_level_cells (state->level));
  if (desk->mode != NULL && desk->mode->draw != NULL)
    desk->mode->draw (desk, surface, state);
  ed_draw_mask (&on_layer, &state->cells, ED_ACCENT & 0x38ffffff, ED_ACCENT);
  if (gesture != NULL)
    ed_draw_mask (&on_layer, &gesture->marks,
                  gesture->state->level == gesture->base->level ? 0x30ffffff : 0, 0xffffffff);
  ed_draw_object_marks (surface, state, gesture != NULL ? gesture->marked_object : 0,
                        has_handles ? ED_REACH / desk->camera.zoom : 0);
  if (gesture != NULL && gesture->has_band)
    draw_band (surface, gesture->band);
}

int64_t
ed_scene_draw (EdDesk *desk, PfImage *target, double density, int64_t time, bool dark)
{
  const EdState *state = ed_hand_state (&desk->hand);
  const EdMode *mode = desk->mode;
  const EdShot shot = {
    .level = state->level,
    .art_version = desk->art_version,
    .camera = desk->camera,
    .density = density,
    .parallax = desk->show[ED_SHOW_PARALLAX],
    .dark = dark,
    .bright_layer = desk->show[ED_SHOW_DIMMED] ? state->layer_id : 0,
    .mode = mode,
    .focus = mode != NULL && mode->focus != NULL ? mode->focus (desk) : (EdFocus){ 0 },
  };

  if (desk->easel == NULL) {
    desk->easel = ed_easel_new (draw_layers);
    g_signal_connect_object (desk->easel, "painted", G_CALLBACK (ed_desk_moved), desk,
                             G_CONNECT_SWAPPED);
  }

  const int64_t next = ed_easel_show (desk->easel, desk->painter, target, &shot, time);
  const EdSurface surface = surface_new (target, &shot, time);

  draw_marks (desk, &surface, state);
  const bool settled = ed_draw_ghost (desk, &surface);
  cairo_destroy (surface.cr);
  return settled ? next : time;
}
