#include "tools/handles.h"

#include "games/games.h"
#include "level/outline.h"
#include "level/resolve.h"
#include "model/transform.h"

static PfPoint
point_of_box (PfBox box, PfCell side)
{
  return (PfPoint){ box.x + box.width * (side.x + 1) / 2, box.y + box.height * (side.y + 1) / 2 };
}

static void
add_point_handles (GArray *handles, const PfLevel *level, const PfObject *object, double reach)
{
  const size_t count = pf_object_point_count (object);

  for (size_t i = 0; i < count; i++) {
    const PfPoint point = { object->x + object->points[i].x, object->y + object->points[i].y };
    const EdHandle handle = { ED_HANDLE_POINT, pf_object_project (level, object, point),
                              .index = i };

    g_array_append_val (handles, handle);
  }
  for (size_t i = 0; i + (object->shape == PF_SHAPE_POLYLINE) < count; i++) {
    const PfPoint a = g_array_index (handles, EdHandle, i).at;
    const PfPoint b = g_array_index (handles, EdHandle, (i + 1) % count).at;
    const EdHandle handle = { ED_HANDLE_NEW_POINT,
                              { (a.x + b.x) / 2, (a.y + b.y) / 2 },
                              .index = i + 1 };

    if (hypot (a.x - b.x, a.y - b.y) > 5 * reach)
      g_array_append_val (handles, handle);
  }
}

static void
add_resize_handles (GArray *handles, const PfLevel *level, const PfObject *object, double reach)
{
  const PfBox box = pf_object_box (level, object);
  const double shorter = MIN (box.width, box.height);

  /* A small object gets fewer handles, to leave some of it to move it by. */
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++) {
      const PfCell side = { x, y };
      const EdHandle handle = { ED_HANDLE_RESIZE,
                                pf_object_project (level, object, point_of_box (box, side)),
                                .side = side };
      const bool corner = x != 0 && y != 0;

      if ((x != 0 || y != 0) && shorter > (x + y == 2 ? 1.5 : corner ? 4 : 7) * reach)
        g_array_append_val (handles, handle);
    }
}

GArray *
ed_handles_of (const PfLevel *level, const PfObject *object, double reach)
{
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (EdHandle));
  const PfGame *game = pf_game_of (level);
  const PfKind *kind = game != NULL ? pf_game_kind (game, pf_object_class (level, object)) : NULL;
  const PfPoint top = point_of_box (pf_object_box (level, object), (PfCell){ 0, -1 });
  const EdHandle rotate = { .kind = ED_HANDLE_ROTATE,
                            .at = pf_object_project (level, object,
                                                     (PfPoint){ top.x, top.y - 3 * reach }) };

  if (object->shape == PF_SHAPE_POINT)
    return handles;
  if (object->points != NULL)
    add_point_handles (handles, level, object, reach);
  else if (ed_object_is_resizable (object, kind))
    add_resize_handles (handles, level, object, reach);
  g_array_append_val (handles, rotate);
  return handles;
}

static void
resize (const EdHandle *handle, const PfLevel *level, PfObject *object, PfPoint pixel, bool in_step)
{
  const PfBox box = pf_object_box (level, object);
  const PfCell far_side = { -handle->side.x, -handle->side.y };
  const PfPoint fixed = point_of_box (box, far_side);
  const PfPoint fixed_pixel = pf_object_project (level, object, fixed);
  const PfPoint to = pf_object_unproject (level, object, pixel);
  PfPoint size = { handle->side.x != 0 ? (to.x - fixed.x) * handle->side.x : box.width,
                   handle->side.y != 0 ? (to.y - fixed.y) * handle->side.y : box.height };

  if (in_step) {
    const double scale = handle->side.x != 0 ? size.x / box.width : size.y / box.height;
    size = (PfPoint){ box.width * scale, box.height * scale };
  }
  /* Dragged onto the far side or beyond, it keeps the size that it had. */
  object->width = size.x >= 1 ? round (size.x * 100) / 100 : box.width;
  object->height = size.y >= 1 ? round (size.y * 100) / 100 : box.height;
  ed_object_pin (object, level, point_of_box (pf_object_box (level, object), far_side),
                 fixed_pixel);
}

static void
rotate (const EdHandle *handle, const PfLevel *level, PfObject *object, PfPoint pixel,
        bool in_steps)
{
  const PfPoint middle =
      pf_object_project (level, object, pf_box_centre (pf_object_box (level, object)));
  const double turn = atan2 (pixel.y - middle.y, pixel.x - middle.x)
                      - atan2 (handle->at.y - middle.y, handle->at.x - middle.x);
  const double step = in_steps ? 15 : 1;

  ed_object_rotate (object, level,
                    round ((object->rotation + turn * 180 / G_PI) / step) * step
                        - object->rotation);
}

static PfPoint
own_point (const PfObject *object, const PfLevel *level, PfPoint pixel)
{
  const PfPoint point = pf_object_unproject (level, object, pixel);

  return (PfPoint){ round ((point.x - object->x) * 1000) / 1000 + 0.0,
                    round ((point.y - object->y) * 1000) / 1000 + 0.0 };
}

void
ed_handle_drag (const EdHandle *handle, const PfLevel *level, PfObject *object, PfPoint pixel,
                bool constrain)
{
  switch (handle->kind) {
  case ED_HANDLE_RESIZE:
    resize (handle, level, object, pixel, constrain);
    break;
  case ED_HANDLE_ROTATE:
    rotate (handle, level, object, pixel, constrain);
    break;
  case ED_HANDLE_POINT:
    pf_edit (&object->points)[handle->index] = own_point (object, level, pixel);
    break;
  case ED_HANDLE_NEW_POINT:
    ed_path_insert (object, level, handle->index, pixel);
    break;
  }
}

static GArray *
copy_points (const PfObject *object)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (PfPoint)), object->points,
                              (guint)pf_object_point_count (object));
}

void
ed_path_insert (PfObject *object, const PfLevel *level, size_t index, PfPoint pixel)
{
  g_autoptr (GArray) points = copy_points (object);
  const PfPoint point = own_point (object, level, pixel);

  g_array_insert_val (points, (guint)index, point);
  pf_object_set_points (object, (const PfPoint *)points->data, points->len);
}

void
ed_path_remove (PfObject *object, size_t index)
{
  g_autoptr (GArray) points = copy_points (object);

  g_array_remove_index (points, (guint)index);
  if (points->len >= ed_path_fewest_points (object))
    pf_object_set_points (object, (const PfPoint *)points->data, points->len);
}
