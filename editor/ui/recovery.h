/* Keeps a draft of each level that has unsaved edits, and offers back those that a crash left. */
#pragma once

#include "ui/window.h"

/* From now on the desk's draft follows its edits, and goes when there are none to save. */
void ed_recovery_keep (EdDesk *desk);

/* Removes the draft for good: the user has closed the level. */
void ed_recovery_end (EdDesk *desk);

/* Asks about the drafts that no running editor holds, if there are any. */
void ed_recovery_offer (EdWindow *window);
