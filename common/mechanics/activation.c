#include "mechanics/activation.h"

enum {
  MOST_FOR_ORDINARY = 256, /* chunks; a member of more is a large one */
};

/* Links and chunks are numbered from 1, so that zeroed memory is empty and stays untouched. */

typedef struct {
  PfRect span; /* empty unless it has been added */
  uint64_t reached;
  int woken_by;
  int next_keeper;
  unsigned tags;
  int first_link; /* it has one for each chunk of `room` */
  PfCell room;    /* the largest that its span can be */
  uint8_t role;
  bool active;
} Member;

typedef struct {
  int member;
  int next, previous; /* in its chunk, from the last that came to the first */
  uint32_t arrival;   /* more than that of the next */
} Link;

typedef struct {
  PfCell place;
  uint64_t reached;
  int first_link;
  int next;      /* in its bucket, or among the free */
  unsigned tags; /* of all who have been its members since it was empty */
} Chunk;

struct PfActivation {
  PfActivationPlan plan;
  size_t chunks_at, links_at, buckets_at, awake_at, queue_at; /* offsets in the block */
  int bucket_bits;
  int links_used, chunks_used, free_chunk;
  int first_keeper;
  int awake_count, busy_count; /* between floods, the queue lists the busy */
  uint64_t flood;              /* what `reached` is in all that the last flood reached */
  PfRect area;                 /* the chunks that it started from */
  bool stale;
  Member members[];
};

#define PART(Type, activation, offset) ((Type *)((char *)(activation) + (activation)->offset))

static inline PfRect
span_of (const PfActivationPlan *plan, PfBox box)
{
  const int left = pf_floor (box.x / plan->chunk_width);
  const int top = pf_floor (box.y / plan->chunk_height);
  const int right = pf_ceil ((box.x + box.width) / plan->chunk_width);
  const int bottom = pf_ceil ((box.y + box.height) / plan->chunk_height);

  return (PfRect){ left, top, MAX (right - left, 1), MAX (bottom - top, 1) };
}

static PfCell
room_for (const PfActivationPlan *plan, PfBox box, bool moves)
{
  const PfRect span = span_of (plan, box);

  return moves ? (PfCell){ pf_floor (box.width / plan->chunk_width + 1e-6) + 2,
                           pf_floor (box.height / plan->chunk_height + 1e-6) + 2 }
               : (PfCell){ span.width, span.height };
}

void
pf_activation_plan_add (PfActivationPlan *plan, PfBox box, bool moves)
{
  const PfCell room = room_for (plan, box, moves);
  const int64_t links = MIN ((int64_t)room.x * room.y, PF_MAX_CHUNK_LINKS + 1);

  plan->members++;
  plan->links += links;
  plan->large_links += links > MOST_FOR_ORDINARY ? links : 0;
}

static PfActivation
lay_out (const PfActivationPlan *plan)
{
  PfActivation head = { .plan = *plan, .first_keeper = PF_NO_MEMBER };

  g_assert (plan->links <= PF_MAX_CHUNK_LINKS);
  head.bucket_bits = (int)g_bit_storage (plan->links);
  head.chunks_at = sizeof (PfActivation) + plan->members * sizeof (Member);
  head.links_at = head.chunks_at + (plan->links + 1) * sizeof (Chunk);
  head.buckets_at = head.links_at + (plan->links + 1) * sizeof (Link);
  head.awake_at = head.buckets_at + (sizeof (int) << head.bucket_bits);
  head.queue_at = head.awake_at + plan->members * sizeof (int);
  return head;
}

size_t
pf_activation_size (const PfActivationPlan *plan)
{
  return lay_out (plan).queue_at + plan->members * sizeof (int);
}

PfActivation *
pf_activation_init (void *block, const PfActivationPlan *plan)
{
  *(PfActivation *)block = lay_out (plan);
  return block;
}

/* Where the number of the chunk at `place` is kept. That is 0 if there is no such chunk. */
static inline int *
find_chunk (const PfActivation *activation, PfCell place)
{
  const uint64_t key = (uint64_t)(uint32_t)place.y << 32 | (uint32_t)place.x;
  const uint64_t mixed = (key ^ key >> 29) * UINT64_C (0x9e3779b97f4a7c15);
  Chunk *chunks = PART (Chunk, activation, chunks_at);
  int *holder = &PART (int, activation, buckets_at)[mixed >> (64 - activation->bucket_bits)];

  while (*holder != 0 && !pf_cell_equal (chunks[*holder].place, place))
    holder = &chunks[*holder].next;
  return holder;
}

/* A member's links wrap around both ways, so each chunk of any span has its own. */
static int
link_of (const Member *member, PfCell place)
{
  return member->first_link + pf_floor_mod (place.y, member->room.y) * member->room.x
         + pf_floor_mod (place.x, member->room.x);
}

static void
enter_chunk (PfActivation *activation, int member, PfCell place)
{
  Chunk *chunks = PART (Chunk, activation, chunks_at);
  Link *links = PART (Link, activation, links_at);
  int *holder = find_chunk (activation, place);
  const int link = link_of (&activation->members[member], place);

  if (*holder == 0) {
    *holder = activation->free_chunk != 0 ? activation->free_chunk : ++activation->chunks_used;
    activation->free_chunk = chunks[*holder].next;
    chunks[*holder] = (Chunk){ .place = place };
  }

  Chunk *chunk = &chunks[*holder];
  links[link] = (Link){ member, chunk->first_link, 0, links[chunk->first_link].arrival + 1 };
  links[chunk->first_link].previous = link;
  chunk->first_link = link;
  chunk->tags |= activation->members[member].tags;
}

static void
leave_chunk (PfActivation *activation, int member, PfCell place)
{
  Link *links = PART (Link, activation, links_at);
  int *holder = find_chunk (activation, place);
  const int number = *holder;
  Chunk *chunk = &PART (Chunk, activation, chunks_at)[number];
  const Link link = links[link_of (&activation->members[member], place)];

  links[link.next].previous = link.previous;
  *(link.previous != 0 ? &links[link.previous].next : &chunk->first_link) = link.next;
  if (chunk->first_link == 0) {
    *holder = chunk->next;
    chunk->next = activation->free_chunk;
    activation->free_chunk = number;
  }
}

/* Leaves before it enters, so that a member never has more links than its plan allows. */
static void
set_span (PfActivation *activation, int member, PfRect span)
{
  const PfRect old = activation->members[member].span;
  const PfCell room = activation->members[member].room;

  g_assert (span.width <= room.x && span.height <= room.y);
  for (PfCell at = { .y = old.y }; at.y < old.y + old.height; at.y++)
    for (at.x = old.x; at.x < old.x + old.width; at.x++)
      if (!pf_rect_contains (span, at))
        leave_chunk (activation, member, at);
  for (PfCell at = { .y = span.y }; at.y < span.y + span.height; at.y++)
    for (at.x = span.x; at.x < span.x + span.width; at.x++)
      if (!pf_rect_contains (old, at))
        enter_chunk (activation, member, at);
  activation->members[member].span = span;
}

void
pf_activation_add (PfActivation *activation, int member, PfBox box, PfMemberRole role,
                   unsigned tags)
{
  Member *added = &activation->members[member];

  g_assert (member >= 0 && member < activation->plan.members && pf_rect_is_empty (added->span));
  if (added->first_link == 0) {
    added->room = room_for (&activation->plan, box, tags & PF_TAG_MOVES);
    added->first_link = activation->links_used + 1;
    activation->links_used += added->room.x * added->room.y;
    g_assert (activation->links_used <= activation->plan.links);
  }
  added->role = (uint8_t)role;
  added->tags = tags;
  if (role == PF_MEMBER_KEEPER) {
    added->next_keeper = activation->first_keeper;
    activation->first_keeper = member;
  }
  set_span (activation, member, span_of (&activation->plan, box));
  activation->stale = true;
}

void
pf_activation_remove (PfActivation *activation, int member)
{
  g_assert (!pf_rect_is_empty (activation->members[member].span));
  if (activation->members[member].role == PF_MEMBER_KEEPER) {
    int *holder = &activation->first_keeper;

    while (*holder != member)
      holder = &activation->members[*holder].next_keeper;
    *holder = activation->members[member].next_keeper;
  }
  set_span (activation, member, (PfRect){ 0 });
  activation->stale = true;
}

/* Whether a stretch starts in chunk `first` and ends in the last of `count`. Most moves cross no
 * border, and this tells so without dividing. */
static inline bool
is_still_in (double start, double length, int first, int count, double chunk)
{
  const double low = first * chunk;
  const double high = (first + count) * chunk;

  return start >= low && start < low + chunk && start + length <= high
         && start + length > high - chunk;
}

static bool
is_within (PfRect span, PfRect area)
{
  return pf_rect_equal (pf_rect_intersect (span, area), span);
}

/* Out of line, to keep the usual way through pf_activation_move() short. */
G_GNUC_NO_INLINE static bool
cross_border (PfActivation *activation, int member, const PfBox *box)
{
  const PfRect old = activation->members[member].span;
  const PfRect span = span_of (&activation->plan, *box);

  if (pf_rect_equal (span, old))
    return false;
  set_span (activation, member, span);

  /* What moves among chunks that are active anyway changes nobody's activity. */
  activation->stale |= !is_within (old, activation->area) || !is_within (span, activation->area);
  return true;
}

bool
pf_activation_move (PfActivation *activation, int member, const PfBox *box)
{
  const PfActivationPlan *plan = &activation->plan;
  const PfRect old = activation->members[member].span;

  return !(is_still_in (box->x, box->width, old.x, old.width, plan->chunk_width)
           && is_still_in (box->y, box->height, old.y, old.height, plan->chunk_height))
         && cross_border (activation, member, box);
}

/* A breadth-first search. Its queue ends up holding everyone who is active. */
typedef struct {
  PfActivation *activation;
  int *queue;
  int length;
} Flood;

static inline void
reach_member (Flood *flood, int number, int cause)
{
  Member *member = &flood->activation->members[number];

  if (member->reached == flood->activation->flood)
    return;
  member->reached = flood->activation->flood;
  member->woken_by = cause;
  flood->queue[flood->length++] = number;
}

static void
reach_chunks (Flood *flood, PfRect span, int cause)
{
  const PfActivation *activation = flood->activation;
  const Link *links = PART (Link, activation, links_at);

  for (PfCell at = { .y = span.y }; at.y < span.y + span.height; at.y++)
    for (at.x = span.x; at.x < span.x + span.width; at.x++) {
      const int number = *find_chunk (activation, at);
      Chunk *chunk = &PART (Chunk, activation, chunks_at)[number];

      if (number == 0 || chunk->reached == activation->flood)
        continue;
      chunk->reached = activation->flood;
      for (int link = chunk->first_link; link != 0; link = links[link].next)
        reach_member (flood, links[link].member, cause);
    }
}

static Flood
flood_from_area (PfActivation *activation)
{
  Flood flood = { activation, PART (int, activation, queue_at), 0 };

  activation->flood++;
  for (int i = activation->first_keeper; i != PF_NO_MEMBER; i = activation->members[i].next_keeper)
    reach_member (&flood, i, PF_NO_MEMBER);
  reach_chunks (&flood, activation->area, PF_NO_MEMBER);

  for (int i = 0; i < flood.length; i++) {
    const Member *member = &activation->members[flood.queue[i]];
    const bool spreads = member->span.width > 1 || member->span.height > 1;

    if (member->role == PF_MEMBER_KEEPER || (member->role == PF_MEMBER_BRIDGE && spreads))
      reach_chunks (&flood, member->span, flood.queue[i]);
  }
  return flood;
}

static void
set_active (PfActivation *activation, int member, bool active, PfActivityFunc *tell, void *data)
{
  activation->members[member].active = active;
  if (tell != NULL)
    tell (member, active, data);
}

static void
list_busy (PfActivation *activation)
{
  const int *awake = PART (int, activation, awake_at);
  int *busy = PART (int, activation, queue_at);
  int count = 0;

  for (int i = 0; i < activation->awake_count; i++)
    if (activation->members[awake[i]].tags & PF_TAG_BUSY)
      busy[count++] = awake[i];
  activation->busy_count = count;
}

void
pf_activation_settle (PfActivation *activation, PfBox area, PfActivityFunc *tell, void *data)
{
  const PfRect span = span_of (&activation->plan, area);

  if (!activation->stale && pf_rect_equal (span, activation->area))
    return;
  activation->area = span;
  activation->stale = false;

  const Flood flood = flood_from_area (activation);
  int *awake = PART (int, activation, awake_at);
  int count = 0;

  for (int i = 0; i < activation->awake_count; i++) {
    if (activation->members[awake[i]].reached == activation->flood)
      awake[count++] = awake[i];
    else
      set_active (activation, awake[i], false, tell, data);
  }
  for (int i = 0; count < flood.length; i++) {
    if (activation->members[flood.queue[i]].active)
      continue;
    awake[count++] = flood.queue[i];
    set_active (activation, flood.queue[i], true, tell, data);
  }
  activation->awake_count = count;
  list_busy (activation);
}

const int *
pf_activation_awake (const PfActivation *activation, int *count)
{
  *count = activation->awake_count;
  return PART (int, activation, awake_at);
}

const int *
pf_activation_busy (const PfActivation *activation, int *count)
{
  *count = activation->busy_count;
  return PART (int, activation, queue_at);
}

bool
pf_activation_is_active (const PfActivation *activation, int member)
{
  return activation->members[member].active;
}

int
pf_activation_woken_by (const PfActivation *activation, int member)
{
  return activation->members[member].woken_by;
}

PfMemberRole
pf_activation_role (const PfActivation *activation, int member)
{
  return activation->members[member].role;
}

int
pf_activation_member_count (const PfActivation *activation)
{
  return activation->plan.members;
}

static int
compare_cells (gconstpointer first, gconstpointer second)
{
  const PfCell *a = first;
  const PfCell *b = second;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

GArray *
pf_activation_chunks (const PfActivation *activation)
{
  const PfRect area = activation->area;
  const Chunk *chunks = PART (Chunk, activation, chunks_at);
  GArray *cells = g_array_new (false, false, sizeof (PfCell));

  for (PfCell at = { .y = area.y }; at.y < area.y + area.height; at.y++)
    for (at.x = area.x; at.x < area.x + area.width; at.x++)
      g_array_append_val (cells, at);
  for (int i = 1; activation->flood > 0 && i <= activation->chunks_used; i++)
    if (chunks[i].reached == activation->flood && chunks[i].first_link != 0
        && !pf_rect_contains (area, chunks[i].place))
      g_array_append_val (cells, chunks[i].place);
  g_array_sort (cells, compare_cells);
  return cells;
}

PfRect
pf_activation_span (const PfActivation *activation, PfBox box)
{
  return span_of (&activation->plan, box);
}

PfBox
pf_activation_span_box (const PfActivation *activation, PfRect span)
{
  const double width = activation->plan.chunk_width;
  const double height = activation->plan.chunk_height;

  return (PfBox){ span.x * width, span.y * height, span.width * width, span.height * height };
}

PfNearby
pf_activation_near (const PfActivation *activation, PfBox box, unsigned tags)
{
  const PfRect span = span_of (&activation->plan, box);

  return (PfNearby){ PF_NO_MEMBER, activation, span, tags, { span.x - 1, span.y }, 0 };
}

bool
pf_nearby_next (PfNearby *near)
{
  const PfActivation *activation = near->activation;
  const Link *links = PART (Link, activation, links_at);
  const PfRect span = near->span;
  PfCell at = near->chunk;

  for (int link = near->link;;) {
    for (; link != 0; link = links[link].next) {
      const Member *member = &activation->members[links[link].member];

      /* A member of several chunks is given in the first that it shares with the box. */
      if (member->tags & near->tags && at.x == MAX (span.x, member->span.x)
          && at.y == MAX (span.y, member->span.y)) {
        near->member = links[link].member;
        near->chunk = at;
        near->link = links[link].next;
        return true;
      }
    }
    if (++at.x == span.x + span.width)
      at = (PfCell){ span.x, at.y + 1 };
    if (at.y >= span.y + span.height)
      return false;

    const Chunk *chunk = &PART (Chunk, activation, chunks_at)[*find_chunk (activation, at)];
    link = chunk->tags & near->tags ? chunk->first_link : 0;
  }
}

uint64_t
pf_activation_rank (const PfActivation *activation, PfBox box, int member)
{
  const Member *ranked = &activation->members[member];
  const PfRect span = span_of (&activation->plan, box);
  const PfRect shared = pf_rect_intersect (span, ranked->span);

  if (pf_rect_is_empty (shared))
    return PF_NO_RANK;

  const int link = link_of (ranked, (PfCell){ shared.x, shared.y });
  const uint64_t chunk = (uint64_t)(shared.y - span.y) * span.width + (shared.x - span.x);
  return chunk << 32 | (UINT32_MAX - PART (Link, activation, links_at)[link].arrival);
}
