/* The editor's additions for Asteroids: a tool, a panel of waves and a time slider. */
#pragma once

#include "ui/desk.h"

#define ED_ASTEROIDS_UI(name) "/org/playfield/Editor/asteroids/" name ".ui"

extern const EdMode ed_mode_asteroids;

GtkWidget *ed_waves_panel_new (EdDesk *desk);
GtkWidget *ed_time_strip_new (EdDesk *desk);

/* Moves the selected rocks and saucers to a wave, as one step, if that changes anything. */
void ed_asteroids_assign (EdDesk *desk, int wave);
