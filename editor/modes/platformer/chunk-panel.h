/* The chunk grid tool's panel: what the tool does, the settings, the legend with its counts, the
 * selected object's chain, the heat map and the warnings. It keeps the desk's EdChunks up to date
 * while the tool is in hand. */
#pragma once

#include "ui/desk.h"

GtkWidget *ed_chunk_panel_new (EdDesk *desk);
