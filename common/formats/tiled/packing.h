/* Cells as the bytes that go into base64: little-endian, and plain or compressed. */
#pragma once

#include "level/layer.h"

/* Unpacks exactly `count` cells, and never more whatever the bytes claim. */
bool pf_unpack_cells (PfEncoding encoding, GBytes *packed, uint32_t *cells, size_t count);

/* Holds a compressor, which is costly to set up, for all the chunks of a layer. */
typedef struct {
  PfEncoding encoding;
  int effort;
  void *compressor;
} PfPacker;

/* `effort` is a map's compression level; one below 1 gives the default. */
PfPacker pf_packer_new (PfEncoding encoding, int effort);
void pf_packer_clear (PfPacker *packer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PfPacker, pf_packer_clear)

/* Takes over `cells`. */
GBytes *pf_pack_cells (const PfPacker *packer, uint32_t *cells, size_t count);
