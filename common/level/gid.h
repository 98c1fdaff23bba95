/* A gid names a tile within one level: its low bits count through the level's tilesets from 1, and
 * its top four bits say how the tile is turned. Transposing comes first, then the flips. */
#pragma once

#include <stdint.h>

typedef uint32_t PfGid;

#define PF_GID_FLIP_X UINT32_C (0x80000000)
#define PF_GID_FLIP_Y UINT32_C (0x40000000)
#define PF_GID_TRANSPOSE UINT32_C (0x20000000) /* on a hexagonal map, 60° clockwise */
#define PF_GID_TURN_120 UINT32_C (0x10000000)
#define PF_GID_FLAGS UINT32_C (0xf0000000)
