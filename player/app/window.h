/* The player's window: a list of the bundled levels, the game, or what went wrong. */
#pragma once

#include <adwaita.h>

#define PF_TYPE_PLAYER_WINDOW (pf_player_window_get_type ())
G_DECLARE_FINAL_TYPE (PfPlayerWindow, pf_player_window, PF, PLAYER_WINDOW, AdwApplicationWindow)

PfPlayerWindow *pf_player_window_new (GtkApplication *application);

/* Plays a level or a game.json, or says why not. */
void pf_player_window_open (PfPlayerWindow *self, GFile *file);
