/* The table of modes. */

#include "games/games.h"
#include "modes/asteroids/mode.h"
#include "modes/bubbles/mode.h"
#include "modes/platformer/mode.h"
#include "modes/runner/mode.h"
#include "ui/mode.h"

static const EdMode *const MODES[] = {
  &ed_mode_platformer, &ed_mode_asteroids, &ed_mode_runner, &ed_mode_bubbles, NULL,
};

const EdMode *
ed_mode_of (const PfLevel *level)
{
  const PfGame *game = pf_game_of (level);

  for (const EdMode *const *mode = MODES; game != NULL && *mode != NULL; mode++)
    if (g_str_equal ((*mode)->game, game->name))
      return *mode;
  return NULL;
}
