/* Commands that are printed for users to paste. sangeo itself passes nothing through a shell. */
#ifndef SG_TEXT_SHELL_H
#define SG_TEXT_SHELL_H

#include "base/buffer.h"

/* Appends `word` so that a shell reads it as one word, and a terminal shows it as text. */
void sg_append_shell_word(sg_buffer *out, const char *word);

#endif
