/* Korean particles, whose form depends on the last sound of the word before them. */
#ifndef SG_TEXT_PARTICLE_H
#define SG_TEXT_PARTICLE_H

#include "base/buffer.h"

/* Appends the form of the particle at `particle` that fits what `out` ends with. Where the sound
 * is not known, as after a Latin word, it gives both forms in the customary way: 을(를). */
void sg_append_particle(sg_buffer *out, const char *particle);

#endif
