#include "games/games.h"

#include "base/error.h"
#include "games/asteroids/asteroids.h"
#include "games/bubbles/bubbles.h"
#include "games/platformer/platformer.h"
#include "games/runner/runner.h"

#include <glib/gi18n-lib.h>

static const PfGame *const GAMES[] = {
  &pf_platformer, &pf_runner, &pf_bubbles, &pf_asteroids, NULL,
};

const PfGame *const *
pf_games (void)
{
  return GAMES;
}

static const char *
game_name (const PfLevel *level)
{
  const PfProperty *property = pf_properties_find (level->properties, "game");

  return property != NULL ? property->text : NULL;
}

const PfGame *
pf_game_named (const char *name)
{
  for (const PfGame *const *game = GAMES; *game != NULL; game++)
    if (pf_text_matches (name, (*game)->name))
      return *game;
  return NULL;
}

const PfGame *
pf_game_of (const PfLevel *level)
{
  return pf_game_named (game_name (level));
}

PfStage *
pf_stage_for_level (const PfLevel *level, GError **error)
{
  const PfGame *named = pf_game_of (level);

  if (named != NULL)
    return pf_stage_new (named, level, error);

  g_autoptr (GString) names = g_string_new (NULL);
  for (const PfGame *const *game = GAMES; *game != NULL; game++)
    g_string_append_printf (names, "%s%s", game > GAMES ? ", " : "", (*game)->name);

  if (game_name (level) == NULL)
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                 _ ("game: the map does not say which game it is for; set it up by playing it in "
                    "the editor, or give it a string property “game” (%s)"),
                 names->str);
  else
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                 _ ("game: there is no game “%s”; the games are: %s"), game_name (level),
                 names->str);
  return NULL;
}
