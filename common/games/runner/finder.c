/* A tree of bounding boxes in one array: the middle of each range is the root of that range. */
#include "games/runner/finder.h"

#include <stdlib.h>

typedef struct {
  int segment;
  PfRect cells;
  PfRect bounds; /* of its range */
} Node;

struct PfSegmentFinder {
  const GArray *segments;
  const PfLevel *level;
  Node *nodes;
  int *found;
  int found_count;
};

static int
compare_columns (const void *a, const void *b)
{
  return ((const Node *)a)->cells.x - ((const Node *)b)->cells.x;
}

static int
compare_rows (const void *a, const void *b)
{
  return ((const Node *)a)->cells.y - ((const Node *)b)->cells.y;
}

static void
build (Node *nodes, size_t count)
{
  const size_t middle = count / 2;
  PfRect bounds = { 0 };
  PfRect corners = { 0 };

  if (count == 0)
    return;
  for (const Node *node = nodes; node < nodes + count; node++) {
    bounds = pf_rect_union (bounds, node->cells);
    corners = pf_rect_union (corners, (PfRect){ node->cells.x, node->cells.y, 1, 1 });
  }
  qsort (nodes, count, sizeof *nodes,
         corners.width > corners.height ? compare_columns : compare_rows);
  nodes[middle].bounds = bounds;
  build (nodes, middle);
  build (nodes + middle + 1, count - middle - 1);
}

PfSegmentFinder *
pf_segment_finder_new (const GArray *segments, const PfLevel *level)
{
  PfSegmentFinder *self = g_new (PfSegmentFinder, 1);

  *self = (PfSegmentFinder){ segments, level, g_new (Node, segments->len),
                             g_new (int, segments->len), 0 };
  for (int i = 0; i < (int)segments->len; i++)
    self->nodes[i] = (Node){ .segment = i, .cells = pf_segments_get (segments, i)->cells };
  build (self->nodes, segments->len);
  return self;
}

void
pf_segment_finder_free (PfSegmentFinder *self)
{
  g_free (self->nodes);
  g_free (self->found);
  g_free (self);
}

static void
gather (PfSegmentFinder *self, const Node *nodes, size_t count, PfRect cells)
{
  const size_t middle = count / 2;

  if (count == 0 || pf_rect_is_empty (pf_rect_intersect (nodes[middle].bounds, cells)))
    return;
  if (!pf_rect_is_empty (pf_rect_intersect (nodes[middle].cells, cells)))
    self->found[self->found_count++] = nodes[middle].segment;
  gather (self, nodes, middle, cells);
  gather (self, nodes + middle + 1, count - middle - 1, cells);
}

PfFoundSegments
pf_segments_over (PfSegmentFinder *self, PfRect cells)
{
  self->found_count = 0;
  gather (self, self->nodes, self->segments->len, cells);
  return (PfFoundSegments){ self->found, self->found_count };
}

PfFoundSegments
pf_segments_holding (PfSegmentFinder *self, PfPoint place)
{
  const PfLevel *level = self->level;
  /* The division may round into the next cell. */
  const PfFoundSegments near =
      pf_segments_over (self, (PfRect){ pf_floor (place.x / level->tile_width) - 1,
                                        pf_floor (place.y / level->tile_height) - 1, 2, 2 });
  int count = 0;

  for (int i = 0; i < near.length; i++)
    if (pf_box_contains (
            pf_segment_box (level, pf_segments_get (self->segments, near.items[i])->cells), place))
      self->found[count++] = near.items[i];
  return (PfFoundSegments){ self->found, count };
}
