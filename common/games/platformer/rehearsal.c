#include "games/platformer/rehearsal.h"

#include "games/platformer/crowd.h"

/* An actor as it fell asleep or was removed. Changes form a tree, and are freed from its leaves. */
struct PfChange {
  PfChange *parent;
  const PfChange *replaced; /* the one before it for the same actor */
  int holders;
  int depth;
  int index;
  PfActor actor;
};

typedef struct {
  int index;
  PfActor actor;
} Mover;

struct PfMoment {
  PfState base;
  PfHero hero;
  PfCamera camera;
  PfChange *history;
  int mover_count;
  Mover movers[];
};

/* A checkpoint is of use only to one who loses a life, and a search does not. */
static bool
is_bystander (const PfRole *role)
{
  return (role->behaviour == &pf_diamond || role->behaviour == &pf_checkpoint)
         && pf_role_is_static (role);
}

static PfPlatformStage
without_bystanders (const PfPlatformStage *whole)
{
  g_autoptr (GArray) roles = g_array_new (false, false, sizeof (PfRole));
  PfPlatformStage stage = *whole;

  stage.plan = (PfActivationPlan){ .chunk_width = whole->plan.chunk_width,
                                   .chunk_height = whole->plan.chunk_height };
  for (const PfRole *role = whole->roles; role < whole->roles + whole->role_count; role++)
    if (!is_bystander (role)) {
      g_array_append_vals (roles, role, 1);
      pf_activation_plan_add (&stage.plan, role->box, role->behaviour->turn != PF_TURN_FIXED);
    }
  stage.roles = g_array_steal (roles, &stage.role_count);
  pf_platformer_lay_out (&stage);
  return stage;
}

static void
stir (PfRehearsal *self, int index)
{
  if (!self->is_stirred[index])
    self->stirred[self->stirred_count++] = index;
  self->is_stirred[index] = true;
}

static void
stir_the_awake (PfRehearsal *self)
{
  int count = 0;
  const int *awake = pf_activation_awake (self->world.activation, &count);

  for (int i = 0; i < count; i++)
    stir (self, awake[i]);
}

PfRehearsal *
pf_rehearsal_new (const PfPlatformStage *stage)
{
  PfRehearsal *self = g_new0 (PfRehearsal, 1);

  self->stage = without_bystanders (stage);
  self->world = pf_world (&self->stage.base, pf_state_new (&self->stage.base, 0));

  const size_t count = self->stage.role_count;
  self->stirred = g_new (int, count);
  self->is_stirred = g_new0 (bool, count);
  self->originals = g_memdup2 (self->world.actors, count * sizeof (PfActor));
  self->latest = g_new0 (const PfChange *, count);
  self->trail = g_ptr_array_new ();
  stir_the_awake (self);
  return self;
}

static PfChange *
hold (PfChange *change)
{
  if (change != NULL)
    change->holders++;
  return change;
}

static void
let_go (PfRehearsal *self, PfChange *change)
{
  while (change != NULL && --change->holders == 0) {
    PfChange *parent = change->parent;

    g_free (change);
    self->bytes -= sizeof (PfChange);
    change = parent;
  }
}

void
pf_rehearsal_free (PfRehearsal *self)
{
  let_go (self, self->history);
  g_assert (self->bytes == 0);
  g_ptr_array_unref (self->trail);
  g_free ((void *)self->latest);
  g_free (self->originals);
  g_free (self->is_stirred);
  g_free (self->stirred);
  g_free (self->world.state);
  g_free (self->stage.roles);
  g_free (self);
}

void
pf_rehearsal_step (PfRehearsal *self, unsigned buttons)
{
  pf_state_step (&self->stage.base, &self->world.state->base, (PfInput){ .buttons = buttons },
                 NULL);
  stir_the_awake (self);
}

static const PfActor *
in_history (const PfRehearsal *self, int index)
{
  return self->latest[index] != NULL ? &self->latest[index]->actor : &self->originals[index];
}

static int
depth_of (const PfChange *change)
{
  return change != NULL ? change->depth : 0;
}

static void
add_to_history (PfRehearsal *self, int index)
{
  PfChange *change = g_new (PfChange, 1);

  *change = (PfChange){
    .parent = self->history,
    .replaced = self->latest[index],
    .holders = 1,
    .depth = depth_of (self->history) + 1,
    .index = index,
    .actor = self->world.actors[index],
  };
  self->latest[index] = self->history = change;
  self->bytes += sizeof (PfChange);
}

static bool
moves (const PfRehearsal *self, int index)
{
  return self->world.roles[index].behaviour->turn != PF_TURN_FIXED;
}

static bool
is_mover (const PfRehearsal *self, int index)
{
  return moves (self, index) && pf_activation_is_active (self->world.activation, index);
}

static size_t
moment_size (int mover_count)
{
  return sizeof (PfMoment) + mover_count * sizeof (Mover);
}

PfMoment *
pf_rehearsal_keep (PfRehearsal *self)
{
  const PfPlatformState *state = self->world.state;
  int count = 0;

  for (int i = 0; i < self->stirred_count; i++) {
    const int index = self->stirred[i];

    if (is_mover (self, index))
      count++;
    else if (moves (self, index) || state->actors[index].gone)
      add_to_history (self, index);
  }

  PfMoment *moment = g_malloc (moment_size (count));
  *moment = (PfMoment){ state->base, state->hero, state->camera, hold (self->history), 0 };
  for (const int *index = self->stirred; moment->mover_count < count; index++)
    if (is_mover (self, *index))
      moment->movers[moment->mover_count++] = (Mover){ *index, state->actors[*index] };
  self->bytes += moment_size (count);
  return moment;
}

void
pf_rehearsal_drop (PfRehearsal *self, PfMoment *moment)
{
  self->bytes -= moment_size (moment->mover_count);
  let_go (self, moment->history);
  g_free (moment);
}

/* Goes back up the tree and down to `goal`, and stirs all whom that concerns. */
static void
change_history (PfRehearsal *self, PfChange *goal)
{
  const PfChange *from = self->history;
  PfChange *to = goal;

  if (from == to)
    return;
  while (from != to)
    if (to == NULL || depth_of (from) > to->depth) {
      self->latest[from->index] = from->replaced;
      stir (self, from->index);
      from = from->parent;
    } else {
      g_ptr_array_add (self->trail, to);
      to = to->parent;
    }
  for (guint i = self->trail->len; i > 0; i--) {
    const PfChange *change = g_ptr_array_index (self->trail, i - 1);

    self->latest[change->index] = change;
    stir (self, change->index);
  }
  g_ptr_array_set_size (self->trail, 0);
  hold (goal);
  let_go (self, self->history);
  self->history = goal;
}

static void
put (PfRehearsal *self, int index, const PfActor *actor)
{
  PfWorld *world = &self->world;
  const bool was_gone = world->actors[index].gone;

  world->actors[index] = *actor;
  if (was_gone && !actor->gone)
    pf_world_enter (world, index);
  else if (!was_gone && actor->gone)
    pf_world_leave (world, index);
  else if (!actor->gone && moves (self, index))
    pf_world_moved (world, index);
}

void
pf_rehearsal_go_back (PfRehearsal *self, const PfMoment *moment)
{
  PfPlatformState *state = self->world.state;

  state->base = moment->base;
  state->hero = moment->hero;
  state->camera = moment->camera;
  change_history (self, moment->history);
  for (const Mover *mover = moment->movers; mover < moment->movers + moment->mover_count; mover++) {
    put (self, mover->index, &mover->actor);
    self->is_stirred[mover->index] = false;
  }
  for (int i = 0; i < self->stirred_count; i++) {
    const int index = self->stirred[i];

    if (self->is_stirred[index])
      put (self, index, in_history (self, index));
    self->is_stirred[index] = false;
  }
  self->stirred_count = 0;
  pf_world_settle (&self->world);
  stir_the_awake (self);
}
