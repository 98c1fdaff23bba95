/* Counts every heap allocation of the program that this is linked into. */
#pragma once

#include <stddef.h>

size_t allocations_so_far (void);
