/* A copy of all that a variable holds, in one run of bytes, so that memcmp finds any change.
 *
 * A value of a flat type is its own bytes. Any other is a header, and then the snapshots of its
 * items or fields. A string's items are its bytes, and each bit is an item of one byte. */
#ifndef SG_SNAPSHOT_H
#define SG_SNAPSHOT_H

#include "../calls.h"
#include "../memory.h"

enum { SG_MAX_VLA_LEVELS = 5 };

typedef struct {
    uint32_t count; /* of items */
    uint32_t size;  /* with this header */
} sg_snapshot_header;

/* `sizes` is that of the variable, and for a variable-length array those of its rows. */
void sg_take_snapshot(sg_bytes *snapshot, const sg_type *type, const void *address,
                      const size_t sizes[SG_MAX_VLA_LEVELS]);

#endif
