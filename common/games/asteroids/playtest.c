/* The part of Asteroids in playtests. */
#include "play/playtest.h"

#include "games/asteroids/space.h"

static PfSighting
sight (const PfStage *stage, const PfState *state)
{
  const PfSpace space = pf_space (stage, state);

  return (PfSighting){ .seen = space.state->wrecked <= 1,
                       .box = pf_flier_box (space.stage, &space.state->ship) };
}

/* The field may have shrunk, and the ship may have other headings. */
static PfFlier
refit (const PfSpaceStage *stage, const PfSpaceStage *old_stage, PfFlier flier)
{
  const int headings = stage->hulls[flier.hull].headings;
  const int old_headings = old_stage->hulls[flier.hull].headings;

  if (headings != old_headings)
    flier.heading = floor (flier.heading * headings / old_headings);
  if (flier.centre.x > stage->field.x || flier.centre.y > stage->field.y)
    flier.centre = pf_space_wrap (stage, flier.centre);
  return flier;
}

static int
carry_pool (const PfSpace *space, const PfSpace *old, PfFlier *pool, const PfFlier *old_pool,
            int count)
{
  for (int i = 0; i < count; i++)
    pool[i] = refit (space->stage, old->stage, old_pool[i]);
  return count;
}

/* The entry that had arrived and is the same as this one, or -1. It is likely near `guess`. */
static int
find_arrived (const PfSpace *old, const PfSpaceEntry *entry, int guess)
{
  for (int i = 0; i < old->state->next_entry; i++) {
    const int index = (guess + i) % old->state->next_entry;
    const PfSpaceEntry *was = &old->stage->entries[index];

    if (was->object == entry->object && was->wave == entry->wave && was->placed.x == entry->placed.x
        && was->placed.y == entry->placed.y && was->flier.hull == entry->flier.hull)
      return index;
  }
  return -1;
}

/* What the edit has touched in the present wave comes on anew. */
static void
carry_foes (const PfSpace *space, const PfSpace *old)
{
  const PfSpaceStage *stage = space->stage;
  PfSpaceState *state = space->state;
  g_autofree int *heirs = g_new0 (int, old->stage->entry_count + 1); /* counted from 1 */
  int guess = 0;

  state->foe_count = 0;
  for (state->next_entry = 0; state->next_entry < stage->entry_count; state->next_entry++) {
    const PfSpaceEntry *entry = &stage->entries[state->next_entry];

    if (entry->wave < state->wave)
      continue;
    if (entry->wave > state->wave || entry->delay > state->wave_tick)
      break;

    const int was = find_arrived (old, entry, guess);
    if (was >= 0 && heirs[was] == 0) {
      heirs[was] = state->next_entry + 1;
      guess = was + 1;
    } else {
      space->foes[state->foe_count++] = entry->flier;
    }
  }
  for (const PfFlier *foe = old->foes; foe < old->foes + old->state->foe_count; foe++)
    if (heirs[foe->entry] > 0) {
      space->foes[state->foe_count] = refit (stage, old->stage, *foe);
      space->foes[state->foe_count++].entry = heirs[foe->entry] - 1;
    }
}

static void
carry_over (const PfStage *stage, PfState *state, const PfStage *old_stage,
            const PfState *old_state)
{
  const PfSpace old = pf_space (old_stage, old_state);
  const PfSpace space = pf_space (stage, state);
  PfSpaceState *own = space.state;

  *own = *old.state;
  own->ship = refit (space.stage, old.stage, own->ship);
  own->missile_count = carry_pool (&space, &old, space.missiles, old.missiles,
                                   MIN (own->missile_count, space.stage->missile_capacity));
  own->shot_count = carry_pool (&space, &old, space.shots, old.shots,
                                MIN (own->shot_count, space.stage->shot_capacity));
  carry_foes (&space, &old);
}

const PfPlaytesting pf_asteroids_playtesting = { sight, carry_over, NULL };
