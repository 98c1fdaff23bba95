/* Chunk activation: which of a world's objects are awake.
 *
 * A grid of chunks lies over the world, with a corner at the origin. A chunk is active when it
 * overlaps the active area. A member is active when it overlaps an active chunk, and unless it is
 * static it then makes every chunk that it overlaps active: it is a bridge. Nothing else is active.
 *
 * Only chunks with members in them exist, and settling costs in proportion to what is awake. The
 * caller numbers the members from 0. An activation lives in a block that the caller provides, holds
 * no pointers and never allocates, so a copy of the block is a snapshot. */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

typedef struct PfActivation PfActivation;

enum {
  PF_NO_MEMBER = -1,
  PF_TAG_MOVES = 1 << 29, /* for just those members that were planned to */
  PF_TAG_BUSY = 1 << 30,  /* see pf_activation_busy() */
};

typedef enum {
  PF_MEMBER_BRIDGE,
  PF_MEMBER_STATIC, /* wakes, but passes nothing on */
  PF_MEMBER_KEEPER, /* a bridge that is always awake */
} PfMemberRole;

/* What an activation has room for. Set the chunk size, then make room for each member. */
typedef struct {
  double chunk_width, chunk_height;
  int members;
  int64_t links;       /* one for each chunk that each member may be in */
  int64_t large_links; /* those of the members that are in hundreds of chunks */
} PfActivationPlan;

enum {
  PF_MAX_CHUNK_LINKS = 1 << 24,
  /* Ordinary members cost in proportion to their number, but one large one could stall play. */
  PF_MAX_LARGE_LINKS = 1 << 20,
};

/* Makes room for one more member: for this very box, or if it `moves` for its size anywhere. */
void pf_activation_plan_add (PfActivationPlan *plan, PfBox box, bool moves);

/* The bytes for a plan of at most PF_MAX_CHUNK_LINKS. The block must be all zero. */
size_t pf_activation_size (const PfActivationPlan *plan);
PfActivation *pf_activation_init (void *block, const PfActivationPlan *plan);

/* `tags` are those above, and bits of the caller's own for pf_activation_near(). A member that has
 * been removed can be added again, as it was planned. */
void pf_activation_add (PfActivation *activation, int member, PfBox box, PfMemberRole role,
                        unsigned tags);
void pf_activation_remove (PfActivation *activation, int member);

/* True if the member crossed a chunk border; nothing is done otherwise. */
bool pf_activation_move (PfActivation *activation, int member, const PfBox *box);

/* Works out who is active now. `tell`, which may be NULL, hears of each member that wakes or falls
 * asleep, a removed one included. What the functions below say holds until the next settling. */
typedef void PfActivityFunc (int member, bool active, void *data);
void pf_activation_settle (PfActivation *activation, PfBox area, PfActivityFunc *tell, void *data);

/* The active members, in the order in which they woke. */
const int *pf_activation_awake (const PfActivation *activation, int *count);
bool pf_activation_is_active (const PfActivation *activation, int member);

/* Those of them that have PF_TAG_BUSY, so that a tick need not visit what only lies about. */
const int *pf_activation_busy (const PfActivation *activation, int *count);

/* The bridge that woke an active member, along a shortest chain. PF_NO_MEMBER if the active area
 * did, or if it is a keeper. */
int pf_activation_woken_by (const PfActivation *activation, int member);

PfMemberRole pf_activation_role (const PfActivation *activation, int member);
int pf_activation_member_count (const PfActivation *activation);

/* A new array of PfCell: the chunks that were active at the last settling, row by row. */
GArray *pf_activation_chunks (const PfActivation *activation);

/* From level pixels to the chunks that they overlap, and back. */
PfRect pf_activation_span (const PfActivation *activation, PfBox box);
PfBox pf_activation_span_box (const PfActivation *activation, PfRect span);

/* Goes once through each member, awake or not, that shares a chunk with a box and has one of the
 * tags. Nothing may be added, moved or removed meanwhile.
 *
 *   for (PfNearby near = pf_activation_near (activation, box, tags); pf_nearby_next (&near);)
 *     use (near.member); */
typedef struct {
  int member;

  const PfActivation *activation;
  PfRect span;
  unsigned tags;
  PfCell chunk;
  int link;
} PfNearby;

PfNearby pf_activation_near (const PfActivation *activation, PfBox box, unsigned tags);
bool pf_nearby_next (PfNearby *near);

/* A number that orders members as pf_activation_near() gives them for this box, or PF_NO_RANK for
 * one that shares no chunk with it. It takes no search. */
#define PF_NO_RANK UINT64_MAX
uint64_t pf_activation_rank (const PfActivation *activation, PfBox box, int member);
