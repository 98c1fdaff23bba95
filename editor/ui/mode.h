/* What one game adds to the editor. A new game's additions are a folder in editor/modes and a row
 * in its table; the rest of the editor knows games only through this and their descriptors.
 *
 * Every member but `game` may be zero. */
#pragma once

#include "tools/tool.h"
#include "ui/cell-marks.h"

typedef struct _EdDesk EdDesk;
typedef struct _GtkWidget GtkWidget;

/* Which objects a mode brings out, such as those of one wave. */
typedef struct {
  int group;
  bool faded; /* those too, a little */
} EdFocus;

typedef struct {
  const char *game; /* its name */

  /* What the mode keeps for each open level, beside the history: `kit.mode_memory`. */
  void *(*memory_new) (void);
  GDestroyNotify memory_free;

  /* A tool of its own, at the foot of the tool rail and on the G key. Unless the game uses
   * terrains, a level with no tileset opens with it in hand. */
  const EdTool *tool;
  const char *tool_icon;

  /* A panel in the lower sidebar. It takes the place of the terrain panel: while the mode's tool is
   * in hand if the game has use for terrains, and otherwise always. */
  const char *panel_title; /* untranslated */
  GtkWidget *(*panel_new) (EdDesk *desk);
  bool uses_terrain;
  bool is_palette; /* it comes forward for the tools that paint, instead of the tiles */

  /* A strip under the canvas. */
  GtkWidget *(*strip_new) (EdDesk *desk);

  /* Draws over the level and its grid, and under the selection. `state` has the tool's preview. */
  void (*draw) (EdDesk *desk, const EdSurface *surface, const EdState *state);
  bool shades_reach; /* and heeds ED_SHOW_REACH */

  /* How faintly an object in the game's own art is drawn, from 0 to 1 for as it is. That is
   * asked on any thread, so it goes by what `focus` has said. A mode has both or neither. */
  EdFocus (*focus) (const EdDesk *desk);
  double (*object_strength) (EdFocus focus, const PfLevel *level, const PfObject *object);

  /* What the game has around the map, such as a launcher, for the camera to take in too. */
  PfBox (*extent) (const PfLevel *level);

  /* Offered the keys 1 to 9 before they recall a stamp. True if it has used the key. */
  bool (*number_key) (EdDesk *desk, int number);
} EdMode;

/* The mode of the level's game, or NULL. */
const EdMode *ed_mode_of (const PfLevel *level);
