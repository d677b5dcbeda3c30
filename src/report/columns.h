/* Columns that line up with Hangul in them. */
#ifndef SG_REPORT_COLUMNS_H
#define SG_REPORT_COLUMNS_H

#include "base/buffer.h"

/* Appends `rows`, in which a tab ends each cell but a line's last, with spaces for the tabs. */
void sg_append_columns(sg_buffer *out, const sg_buffer *rows);

#endif
