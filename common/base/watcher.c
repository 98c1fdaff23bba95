#include "base/watcher.h"

#include <errno.h>
#include <gio/gio.h>

static double
share (const PfWatcher *watcher)
{
  return 1 - watcher->before - watcher->after;
}

bool
pf_watcher_goes_on (const PfWatcher *watcher, double done, GError **error)
{
  if (watcher->goes_on == NULL
      || watcher->goes_on (watcher->before + done * share (watcher), watcher->data))
    return true;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, g_strerror (ECANCELED));
  return false;
}

PfWatcher
pf_watcher_part (const PfWatcher *watcher, double from, double to)
{
  PfWatcher part = *watcher;

  part.before += from * share (watcher);
  part.after += (1 - to) * share (watcher);
  return part;
}
