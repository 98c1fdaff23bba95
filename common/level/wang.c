#include "level/wang.h"

static const size_t SET_REFERENCES[] = {
  offsetof (PfWangSet, name),  offsetof (PfWangSet, class_name), offsetof (PfWangSet, colours),
  offsetof (PfWangSet, tiles), offsetof (PfWangSet, properties), offsetof (PfWangSet, extra),
};
static const size_t COLOUR_REFERENCES[] = {
  offsetof (PfWangColour, name),
  offsetof (PfWangColour, class_name),
  offsetof (PfWangColour, properties),
  offsetof (PfWangColour, extra),
};
static const size_t TILE_REFERENCES[] = { offsetof (PfWangTile, extra) };
static const PfSharedType SET_TYPE = PF_SHARED_TYPE (PfWangSet, SET_REFERENCES);
static const PfSharedType COLOUR_TYPE = PF_SHARED_TYPE (PfWangColour, COLOUR_REFERENCES);
static const PfSharedType TILE_TYPE = PF_SHARED_TYPE (PfWangTile, TILE_REFERENCES);

PfWangSet *
pf_wang_set_new (const char *name, PfWangKind kind)
{
  PfWangSet *set = pf_shared_new (&SET_TYPE);

  set->name = pf_text_new (name);
  set->kind = kind;
  set->tile = -1;
  return set;
}

PfWangColour *
pf_wang_colour_new (const char *name)
{
  PfWangColour *colour = pf_shared_new (&COLOUR_TYPE);

  colour->name = pf_text_new (name);
  colour->tile = -1;
  colour->probability = 1;
  return colour;
}

PfWangTile *
pf_wang_tile_new (int tile)
{
  PfWangTile *wang_tile = pf_shared_new (&TILE_TYPE);

  wang_tile->tile = tile;
  return wang_tile;
}
