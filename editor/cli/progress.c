#include "progress.h"

#include <glib.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

void
cli_progress_show (double done, void *label)
{
  static const char FULL[] = "########################";
  const int width = sizeof FULL - 1;

  if (isatty (STDERR_FILENO))
    g_printerr (ERASE_LINE "%s [%-*.*s] %3.0f%%", (const char *)label, width, (int)(done * width),
                FULL, 100 * done);
}

void
cli_progress_clear (void)
{
  if (isatty (STDERR_FILENO))
    g_printerr (ERASE_LINE);
}
