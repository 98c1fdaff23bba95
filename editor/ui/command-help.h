/* Two ways to find a command: by searching for it, and in the list of shortcuts. */
#pragma once

#include "ui/commands.h"

void ed_command_search_show (EdWindow *window);
void ed_shortcuts_show (GtkWindow *parent);
