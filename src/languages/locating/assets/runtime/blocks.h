/* The blocks that the program has from sg_malloc and its kin (calls.h). */
#ifndef SG_BLOCKS_H
#define SG_BLOCKS_H

#include <stddef.h>

/* 0 unless a block starts there. */
size_t sg_block_size(const void *start);

#endif
