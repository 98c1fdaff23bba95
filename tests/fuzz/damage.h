/* Damages a JSON or XML file in a way that most often leaves its syntax whole. */
#pragma once

#include <glib.h>

/* `text` is not empty. The same seed does the same damage. */
void fuzz_damage (GString *text, guint32 seed);
