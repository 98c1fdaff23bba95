/* The largest input that is accepted. Anything beyond is refused before memory is set aside. */
#pragma once

enum {
  PF_MAX_FILE_BYTES = 1 << 30,
  PF_MAX_LAYER_CELLS = 1 << 26,
  PF_MAX_LEVEL_CELLS = 1 << 28,
  PF_MAX_OBJECTS = 2000000,
  PF_MAX_NESTING = 64,
  PF_MAX_IMAGE_SIDE = 16384,
};
