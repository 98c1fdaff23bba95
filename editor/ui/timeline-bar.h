/* The controls under a playtest: its buttons fire commands, and its slider emits "seek" with a
 * tick. It never takes the focus, which would pause the game. */
#pragma once

#include "ui/desk.h"

#include <adwaita.h>

#define ED_TYPE_TIMELINE_BAR (ed_timeline_bar_get_type ())
G_DECLARE_FINAL_TYPE (EdTimelineBar, ed_timeline_bar, ED, TIMELINE_BAR, AdwBin)

EdTimelineBar *ed_timeline_bar_new (EdDesk *desk);

/* Shows the desk's timeline, which must exist. The game runs at 1 / `slowness` of its speed. */
void ed_timeline_bar_update (EdTimelineBar *self, bool running, int slowness);
