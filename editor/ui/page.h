/* The tab of one level: tools, canvas and sidebar, and the game when it is played in place. */
#pragma once

#include "ui/sidebar.h"

#define ED_TYPE_PAGE (ed_page_get_type ())
G_DECLARE_FINAL_TYPE (EdPage, ed_page, ED, PAGE, AdwBin)

EdPage *ed_page_new (EdDesk *desk);
EdDesk *ed_page_desk (EdPage *self);
EdSidebar *ed_page_sidebar (EdPage *self);

/* Call when the tab comes to the front: the first time, that makes its widgets. Returns whether the
 * canvas had the focus already. */
bool ed_page_focus_canvas (EdPage *self);

/* Commits a stroke that is under way, and a number that is being typed. */
void ed_page_settle (EdPage *self);

/* Plays the level as it is now. If it names no game, offers to set one up first. With a
 * `place`, in level pixels, a game that can starts there; the level is not changed. */
void ed_page_play (EdPage *self, const PfPoint *place);
void ed_page_stop (EdPage *self);
