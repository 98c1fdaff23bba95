#include "games/platformer/reach.h"

/* The part of a cell that the body may be in without the cell counting as reached. */
static const double GRAZE = 0.2;

typedef struct {
  const PfRole *role;
  bool reached;
} Prize;

struct PfTracks {
  const PfPlatformStage *stage;
  PfPoint per_pixel; /* cells */
  PfRect map;
  PfGrid cells;
  PfPage *page; /* the last one written, which is at `page_place` */
  PfCell page_place;

  Prize *prizes;
  size_t prize_count, reached_count;
  PfActivation *index; /* of the prizes, for finding those near a place */
};

/* The cells that a box is in by more than `graze`, or else the one that it starts in. */
static PfRect
cells_under (const PfTracks *tracks, PfBox box, double graze)
{
  const PfPoint scale = tracks->per_pixel;
  const int left = pf_floor (box.x * scale.x + graze);
  const int top = pf_floor (box.y * scale.y + graze);
  const int right = pf_ceil ((box.x + box.width) * scale.x - graze);
  const int bottom = pf_ceil ((box.y + box.height) * scale.y - graze);

  return (PfRect){ left, top, MAX (right - left, 1), MAX (bottom - top, 1) };
}

PfTracks *
pf_tracks_new (const PfPlatformStage *stage)
{
  const PfLevel *level = stage->base.level;
  g_autoptr (GArray) prizes = g_array_new (false, false, sizeof (Prize));
  PfActivationPlan plan = { .chunk_width = stage->plan.chunk_width,
                            .chunk_height = stage->plan.chunk_height };
  PfTracks *tracks = g_new0 (PfTracks, 1);

  tracks->stage = stage;
  tracks->per_pixel = (PfPoint){ 1.0 / level->tile_width, 1.0 / level->tile_height };
  tracks->map = cells_under (tracks, stage->base.bounds, GRAZE);
  for (const PfRole *role = stage->roles; role < stage->roles + stage->role_count; role++)
    if (role->behaviour == &pf_goal || role->behaviour == &pf_diamond) {
      g_array_append_vals (prizes, &(Prize){ .role = role }, 1);
      pf_activation_plan_add (&plan, role->box, false);
    }
  tracks->prizes = g_array_steal (prizes, &tracks->prize_count);
  tracks->index = pf_activation_init (g_malloc0 (pf_activation_size (&plan)), &plan);
  for (int i = 0; i < plan.members; i++)
    pf_activation_add (tracks->index, i, tracks->prizes[i].role->box, PF_MEMBER_STATIC, PF_TAG_ANY);
  return tracks;
}

void
pf_tracks_free (PfTracks *tracks)
{
  pf_grid_clear (&tracks->cells);
  g_free (tracks->prizes);
  g_free (tracks->index);
  g_free (tracks);
}

static void
mark (PfTracks *tracks, PfCell cell)
{
  const PfCell place = pf_page_of (cell);

  if (tracks->page == NULL || !pf_cell_equal (place, tracks->page_place)) {
    tracks->page = pf_grid_edit_page (&tracks->cells, place);
    tracks->page_place = place;
  }
  tracks->page->cells[cell.y & (PF_PAGE_SIDE - 1)][cell.x & (PF_PAGE_SIDE - 1)] = 1;
}

void
pf_tracks_add (PfTracks *tracks, PfBox body)
{
  const PfRect cells = pf_rect_intersect (cells_under (tracks, body, GRAZE), tracks->map);
  const PfBox inside = pf_box_grow (body, -PF_SKIN);

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      mark (tracks, (PfCell){ x, y });
  for (PfNearby near = pf_activation_near (tracks->index, body, PF_TAG_ANY);
       pf_nearby_next (&near);) {
    Prize *prize = &tracks->prizes[near.member];

    if (!prize->reached && pf_box_overlaps (inside, prize->role->box)) {
      prize->reached = true;
      tracks->reached_count++;
    }
  }
}

double
pf_tracks_progress (const PfTracks *tracks)
{
  return tracks->prize_count > 0 ? (double)tracks->reached_count / (double)tracks->prize_count : 1;
}

/* Returns how many there are. */
static int
list_missed (const PfTracks *tracks, const PfBehaviour *kind, const char *message,
             GPtrArray *findings)
{
  int count = 0;

  for (size_t i = 0; i < tracks->prize_count; i++) {
    const PfRole *role = tracks->prizes[i].role;

    if (!tracks->prizes[i].reached && role->behaviour == kind) {
      pf_findings_warn (findings, role->object->id, role->box, "%s", message);
      count++;
    }
  }
  return count;
}

static void
reach_free (void *reach)
{
  pf_grid_clear (&((PfReach *)reach)->cells);
  g_free (reach);
}

void
pf_tracks_report (const PfTracks *tracks, PfSolution *solution)
{
  const int diamonds = tracks->stage->diamond_count;
  PfReach *reach = g_new0 (PfReach, 1);

  pf_grid_assign (&reach->cells, &tracks->cells);
  solution->detail = reach;
  solution->free_detail = reach_free;
  list_missed (tracks, &pf_goal, _ ("No route to this goal was found."), solution->findings);

  const int missed = list_missed (tracks, &pf_diamond, _ ("No route to this diamond was found."),
                                  solution->findings);
  if (diamonds > 0)
    solution->summary =
        g_strdup_printf (_ ("Diamonds in reach: %d of %d."), diamonds - missed, diamonds);
}
