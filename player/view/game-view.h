/* The widget that plays a level, for the player's window and the editor's alike.
 *
 * It takes the game's keys while it has the focus, and P (pause), R (restart), F3 (figures) and F4
 * (chunks). Escape, F5 and anything with Ctrl or Alt are left to its host. Its accessible label is
 * "Game", and its description is "playing", "paused", "won", "lost" or "stopped". */
#pragma once

#include "play/timeline.h"

#include <gtk/gtk.h>

#define PF_TYPE_GAME_VIEW (pf_game_view_get_type ())
G_DECLARE_FINAL_TYPE (PfGameView, pf_game_view, PF, GAME_VIEW, GtkWidget)

GtkWidget *pf_game_view_new (void);

/* Starts the level, and holds a reference to it. The host gives the widget the focus. Fails with
 * PF_ERROR_UNPLAYABLE, in a message that does not name the file, and then changes nothing.
 * An endless game keeps its best score under the level's `path`. */
bool pf_game_view_play (PfGameView *self, const PfLevel *level, const char *path, GError **error);

/* Goes on from a timeline's present, and records on it. The timeline and the painter are borrowed
 * until the game is stopped, and the timeline must not be edited meanwhile. After moving it, call
 * pf_game_view_set_paused(). The widget emits "moved" on each frame, and when it starts or stops
 * running. */
void pf_game_view_play_timeline (PfGameView *self, PfTimeline *timeline, PfPainter *painter);

void pf_game_view_set_paused (PfGameView *self, bool paused);
bool pf_game_view_is_running (PfGameView *self);

/* Plays at 1 / `slowness` of the game's speed. */
void pf_game_view_set_slowness (PfGameView *self, int slowness);

/* Ends the game and lets go of its level. */
void pf_game_view_stop (PfGameView *self);

/* Whether a win offers a next level. The widget emits "next" when that is chosen. */
void pf_game_view_set_has_next (PfGameView *self, bool has_next);
