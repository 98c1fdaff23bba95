/* Paths as levels hold them.
 *
 * In memory a path is absolute, so that a level, or a piece of one, can go anywhere and still find
 * its art. In a file it is relative to that file. What is built into the library has a path that
 * starts with PF_BUILT_IN. Every result is freed with g_free(). */
#pragma once

#include <stdbool.h>

#define PF_BUILT_IN "resource:///org/playfield/"

bool pf_path_is_built_in (const char *path);

/* Whether the name ends in `extension`, such as ".tmx", in any letter case. */
bool pf_path_has_extension (const char *path, const char *extension);

/* Whether both lead to one file, if need be through links. */
bool pf_path_is_same_file (const char *a, const char *b);

/* A path from the command line, made absolute. */
char *pf_path_absolute (const char *path);

/* What `reference` means inside the file at `holder`. Backslashes separate folders too. What cannot
 * be placed on this machine (a URL, a Windows drive, an empty text) stays as it is. */
char *pf_path_resolve (const char *holder, const char *reference);

/* The reverse: how the file at `holder` refers to `path`. */
char *pf_path_relative (const char *holder, const char *path);

/* The last part of a path without its extension, as valid UTF-8. */
char *pf_path_stem (const char *path);
