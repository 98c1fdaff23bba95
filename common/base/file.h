/* Reads and writes whole files safely. Errors start with the file's name. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Reads an ordinary or built-in file. A pipe, a device or an oversize file is refused unread.
 * A zero byte follows the contents, and is not counted in their size. */
GBytes *pf_file_read (const char *path, GError **error);

/* Replaces a file atomically and durably: after a failure or a crash it is wholly old or wholly
 * new. A symbolic link and the file's mode are kept, and a read-only file is refused. */
bool pf_file_write (const char *path, GBytes *contents, GError **error);
