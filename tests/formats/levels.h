/* What the tests of Tiled's formats share. Any failure fails the test. */
#pragma once

#include "formats/tiled.h"
#include "support/support.h"

const PfLevel *levels_load (const char *path);

/* A file in tests/fixtures/formats. */
char *levels_fixture (const char *name);
const PfLevel *levels_load_fixture (const char *name);

/* Writes a scratch file and returns its path. */
char *levels_write (const char *name, const char *text);
char *levels_read (const char *path);

char *levels_encode (const PfLevel *level, const char *path);

/* The level as it is after saving it to a scratch file and loading that. */
const PfLevel *levels_reload (const PfLevel *level, const char *name);

/* Compares every field of the model, by code that shares nothing with the writers. */
void levels_assert_equal (const PfLevel *a, const PfLevel *b);
