/* Spells copies of a list or an object. */
#ifndef SG_LOCATE_FIX_KINDS_COPIES_H
#define SG_LOCATE_FIX_KINDS_COPIES_H

#include "locate/fix/kinds/proposer.h"

enum { SG_MAX_COPIES = 4 };

/* Returns how many there are, from shallow to deep; Python's last is by `deepcopy`. C and C++ have
 * none, since they copy by themselves. */
size_t sg_spell_copies(sg_proposer *p, const char *text, const char *type, const char **copies);

#endif
