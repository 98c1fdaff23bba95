#include "tools/kit.h"

#include "games/games.h"

const PfWangSet *
ed_terrain_choice_set (EdTerrainChoice choice, const PfLevel *level)
{
  if (choice.colour == 0 || (size_t)choice.tileset >= level->tilesets.length)
    return NULL;

  const PfTileset *tileset = level->tilesets.items[choice.tileset]->tileset;
  const PfWangSet *set =
      (size_t)choice.set < tileset->wang_sets.length ? tileset->wang_sets.items[choice.set] : NULL;
  return set != NULL && (size_t)choice.colour <= set->colours.length ? set : NULL;
}

static EdTerrainChoice
first_terrain (const PfLevel *level)
{
  for (size_t i = 0; i < level->tilesets.length; i++) {
    const EdTerrainChoice choice = { (int)i, 0, 1 };

    if (ed_terrain_choice_set (choice, level) != NULL)
      return choice;
  }
  return (EdTerrainChoice){ 0 };
}

void
ed_kit_follow (EdKit *kit, const PfLevel *before, const PfLevel *level)
{
  const PfGame *game = pf_game_of (level);

  if (kit->stamp != NULL && before != NULL && before->tilesets.items != level->tilesets.items
      && !ed_stamp_follow (pf_edit (&kit->stamp), before, level))
    pf_take (&kit->stamp, NULL);
  if (kit->stamp == NULL && level->tilesets.length > 0)
    kit->stamp = ed_stamp_first_of (level->tilesets.items[0]->tileset);
  if (ed_terrain_choice_set (kit->terrain, level) == NULL)
    kit->terrain = first_terrain (level);
  if (before == NULL || game != pf_game_of (before))
    kit->kind = game != NULL && game->kind_count > 0 ? game->kinds[0] : NULL;
}
