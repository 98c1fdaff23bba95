/* A line on standard error that shows how far long work has got. It is drawn only on a terminal. */
#pragma once

/* A PfProgressFunc, whose data is the line's label. */
void cli_progress_show (double done, void *label);
void cli_progress_clear (void);
