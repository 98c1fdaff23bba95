/* The platformer's insides.
 *
 * Every object that the game knows is an actor. What never changes about it is its role, in the
 * stage; the rest is in the state. Both are known by one index, which is also the actor's number in
 * the chunk activation. The player is actor 0. A kind of actor is one file in kinds/. */
#pragma once

#include "base/path.h"
#include "games/platformer/rules.h"
#include "mechanics/activation.h"
#include "mechanics/solids.h"
#include "play/canvas.h"
#include "play/events.h"

#include <glib/gi18n-lib.h>

typedef struct PfBehaviour PfBehaviour;

enum {
  PF_HERO = 0,
  PF_NO_ACTOR = PF_NO_MEMBER,
  PF_MAX_KIND_SETTINGS = 7,
  PF_KEY_COLOURS = 4,
  PF_HURT_TICKS = 40, /* from losing a life to the next */
};

typedef struct {
  const PfBehaviour *behaviour;
  double values[PF_MAX_KIND_SETTINGS];
  const PfObject *object;
  PfBox box; /* where it starts */
  int layer; /* counted among the object layers */
  bool visible;
  bool loops;                 /* its route is a ring, not there and back */
  int first_stop, stop_count; /* its route, among the stage's `stops` */
} PfRole;

typedef struct {
  PfStage base;
  double rules[PF_RULE_COUNT];
  PfSolids *solids;
  const PfLevel *scenery; /* the level without what the game draws itself */
  PfRole *roles;
  size_t role_count;
  int layer_count; /* of object layers */
  GArray *stops;   /* PfPoint: for each route, the places of the actor's corner, once round */
  PfActivationPlan plan;
  PfActivationPlan crowd_plan; /* see crowd.h; all zero for most levels */
  size_t crowd_at;             /* where that is in a state, or 0 */
  double depth;                /* what is below this has fallen out */
  int diamond_count;
  unsigned tags; /* of all its roles, so that nobody searches for what is not there */
} PfPlatformStage;

/* Where an actor's x can be on the level ground that it has found, ends excluded. */
typedef struct {
  int from, to;
} PfFooting;

typedef struct {
  PfBox box;
  PfPoint previous; /* its corner a tick ago */
  PfPoint velocity;
  PfFooting footing;
  double progress; /* pixels along a leg of its route */
  int leg;
  int support; /* the actor that it stands on */
  int timer;   /* for its kind to count down, if that moves or has PF_TAG_BUSY */
  int8_t facing;
  bool on_ground, on_slope;
  bool defeated, gone;

  /* These mean something only within a tick. */
  bool riding;
  int next_rider, next_gone;
  double owed; /* how far its support has yet to carry it */
} PfActor;

typedef struct {
  int lives, diamonds;
  int keys[PF_KEY_COLOURS];
  int checkpoint;
  int coyote, buffer; /* ticks left */
  int hurt, shield;
  bool jump_held, jump_unused; /* this press has not made a jump yet */
  bool rising;                 /* in a jump that letting go would cut */
  bool climbing, airborne;     /* the latter as the tick began */
} PfHero;

typedef struct {
  PfPoint focus; /* the middle of the dead zone */
  double lead;
  PfPoint corner, previous;
} PfCamera;

typedef struct {
  PfState base;
  PfHero hero;
  PfCamera camera;
  PfActor actors[]; /* and then the activation, and any crowd */
} PfPlatformState;

/* All that a tick works on. */
typedef struct PfWorld {
  const PfPlatformStage *stage;
  const double *rules;
  const PfRole *roles;
  PfPlatformState *state;
  PfActor *actors;
  PfActivation *activation;
  PfActivation *crowd; /* or NULL */
  PfEvents *events;
  unsigned buttons;
  int first_gone;
  int nesting; /* of riders on riders */

  /* For a world that has others beside it, or NULL: shortens a sweep to what those hold. */
  void (*sweep_beyond) (const struct PfWorld *world, PfSweep *sweep);
} PfWorld;

/* What an actor is to others. */
typedef enum {
  PF_TAG_SOLID = 1 << 0,   /* a wall to every body */
  PF_TAG_LEDGE = 1 << 1,   /* can be landed on */
  PF_TAG_BODY = 1 << 2,    /* falls, rides, and stays out of walls */
  PF_TAG_TOUCHED = 1 << 3, /* it has a `touch` */
  PF_TAG_ANY = 1 << 4,
} PfTag;

/* Actors step, and are drawn, in this order. */
typedef enum {
  PF_TURN_FIXED, /* it never moves */
  PF_TURN_CARRIER,
  PF_TURN_MOVER,
  PF_TURN_HERO,
} PfTurn;

/* Each function may be NULL. */
struct PfBehaviour {
  PfKind kind;
  PfTurn turn;
  unsigned tags;
  bool pushable, stompable, keeper;
  void (*start) (PfWorld *world, int index);
  void (*step) (PfWorld *world, int index);

  /* The player overlaps it, or is against it if it is solid. */
  void (*touch) (PfWorld *world, int index);

  /* Changes how it is drawn from how it looks at rest. */
  void (*pose) (const PfWorld *world, int index, PfPose *pose);
};

static inline unsigned
pf_behaviour_tags (const PfBehaviour *behaviour)
{
  return behaviour->tags | PF_TAG_ANY | (behaviour->touch != NULL ? PF_TAG_TOUCHED : 0)
         | (behaviour->turn != PF_TURN_FIXED ? PF_TAG_MOVES | PF_TAG_BUSY : 0);
}

extern const PfBehaviour pf_checkpoint, pf_crate, pf_diamond, pf_door, pf_flyer, pf_goal,
    pf_keep_active, pf_key, pf_platform, pf_player, pf_spring, pf_walker, pf_wall;

/* Every kind's first setting. A keeper alone has none. */
#define PF_STATIC_SETTING(is_static)                                                               \
  {                                                                                                \
    "static", N_ ("Static"), N_ ("Does not wake the other chunks that it is in"), NULL,            \
        PF_PROPERTY_BOOL, (is_static), 0, 1, 1, false, NULL                                        \
  }

#define PF_VALUE_SETTING(points)                                                                   \
  {                                                                                                \
    "value", N_ ("Value"), N_ ("Added to the score"), NULL, PF_PROPERTY_INT, (points), 0, 1000000, \
        1, false, NULL                                                                             \
  }

#define PF_SPEED_SETTING(speed)                                                                    \
  {                                                                                                \
    "speed", N_ ("Speed"), N_ ("Pixels a tick"), NULL, PF_PROPERTY_FLOAT, (speed), 0,              \
        PF_MAX_SPEED, 0.25, true, NULL                                                             \
  }

/* platformer.c. `shift` is added to the player's x. */
extern const PfTileClass pf_platformer_tile_classes[11];
extern const PfSetting pf_platformer_layer_settings[1];
void pf_hero_trace (const PfWorld *world, double shift, PfTrace *trace);

/* stage.c */
PfStage *pf_platformer_prepare (const PfLevel *level, GError **error);
void pf_platformer_release (PfStage *base);
void pf_platformer_lay_out (PfPlatformStage *stage); /* its state, by its roles and plans */

/* What an object is in the game, or NULL for nothing. */
const PfBehaviour *pf_behaviour_of (const PfLevel *level, const PfObject *object,
                                    bool on_solid_layer);

/* The level's first player. */
PfPlaced pf_hero_find (const PfLevel *level);

/* Moves the first player so that the middle of its feet is at `place`. */
void pf_hero_place (PfLevel *level, PfPoint place);

/* world.c. The caller changes nothing through the world of a state that it holds as const. */
PfWorld pf_world (const PfStage *stage, const PfState *state);
void pf_platformer_start (const PfStage *stage, PfState *state, uint64_t seed);
void pf_platformer_step (const PfStage *stage, PfState *state, PfInput input, PfEvents *events);
void pf_world_step_others (PfWorld *world);       /* all who are awake but the player */
void pf_world_touch (PfWorld *world);             /* all that the player touches */
void pf_world_remove (PfWorld *world, int index); /* as the tick ends */
void pf_world_settle (PfWorld *world);            /* removes those, and works out who is awake */
void pf_world_enter (PfWorld *world, int index);  /* into the activation, where it is */
void pf_world_leave (PfWorld *world, int index);  /* out of it */
void pf_world_lose (PfWorld *world);
void pf_world_cue (PfWorld *world, const PfCue *cue, int index);
void pf_world_cue_at_feet (PfWorld *world, const PfCue *cue, int index);

/* The frame of a loop, which is out of step from one actor to the next. */
int pf_world_cycle (const PfWorld *world, int index, int frames, int ticks_each);

static inline bool
pf_role_is_static (const PfRole *role)
{
  return role->values[0] != 0;
}

/* camera.c */
void pf_camera_jump (PfWorld *world);
void pf_camera_follow (PfWorld *world);
PfBox pf_platformer_view (const PfStage *stage, const PfState *state, double blend);
PfBox pf_platformer_active_area (const PfStage *stage, PfBox view);

/* kinds/player.c */
void pf_hero_hurt (PfWorld *world);
void pf_hero_launch (PfWorld *world, double speed);
bool pf_hero_can_drop (const PfWorld *world); /* all that is underfoot is one-way */

/* draw.c, hud.c, lint.c and search.c */
void pf_platformer_draw (const PfStage *stage, const PfState *state, const PfCanvas *canvas,
                         double blend);
void pf_platformer_draw_hud (const PfStage *stage, const PfState *state, const PfCanvas *canvas);
void pf_platformer_lint (const PfStage *base, GPtrArray *findings);
void pf_platformer_search (PfSearch *search);

/* Threads the awake into a list for each object layer, in the order in which they are drawn.
 * `lists` has room for the stage's `layer_count` and its `role_count`. */
void pf_world_list_by_layer (const PfWorld *world, int *lists);
void pf_world_draw_layer (const PfWorld *world, const PfCanvas *canvas, double blend,
                          const int *lists, int layer);
