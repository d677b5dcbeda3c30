/* Columns that line up with Hangul in them. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "base/buffer.h"

/* Appends `rows`, in which a tab ends each cell but a line's last, with spaces for the tabs. */
void cli_append_table(sg_buffer *out, const sg_buffer *rows);

#endif
