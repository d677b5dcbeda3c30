/* Writers of a statement's parts. */
#ifndef SG_EXPORT_MARKUP_H
#define SG_EXPORT_MARKUP_H

#include "model/statement.h"

void sg_write_markdown(sg_buffer *out, sg_part part);
void sg_write_html(sg_buffer *out, sg_part part);
/* For English: the result is ASCII, and needs no package. */
void sg_write_latex(sg_buffer *out, sg_part part);

#endif
