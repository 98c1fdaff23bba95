/* Bubbles as widgets show them. */
#pragma once

#include "games/bubbles/stage.h"
#include "ui/desk.h"

#include <gtk/gtk.h>

/* Translated. */
const char *ed_bubble_name (PfBubble bubble);

/* A picture of the bubble as the desk's level has it whenever it is drawn. */
GtkWidget *ed_bubble_swatch_new (EdDesk *desk, PfBubble bubble, int side);

/* The bubble that the stamp starts with, or PF_BUBBLE_NONE. */
PfBubble ed_bubble_in_hand (const EdDesk *desk);

/* Makes it the stamp. The tool that tries shots stays in hand for a colour. */
void ed_bubble_choose (EdDesk *desk, PfBubble bubble);
