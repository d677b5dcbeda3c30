/* FNV-1a: the same on every platform, and no defence against chosen collisions. */
#ifndef SG_BASE_HASH_H
#define SG_BASE_HASH_H

#include "base/base.h"

#define SG_HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t sg_hash(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

static inline uint64_t sg_hash_numbers(uint64_t hash, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (int shift = 0; shift < 64; shift += 8)
            hash =
                sg_hash(hash, &(unsigned char){(unsigned char)((uint64_t)numbers[i] >> shift)}, 1);
    return hash;
}

#endif
