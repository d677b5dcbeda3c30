/* The pictures of the things in a page. */
#ifndef SG_REPORT_PAGE_SHAPES_H
#define SG_REPORT_PAGE_SHAPES_H

#include "replay/legend.h"

/* For the scripts: how each shape of the legend is drawn. `key` is as in text/json.h. */
void sg_record_shapes(sg_buffer *out, const char *key, const sg_legend *legend);
/* An SVG group "shape-ID" for each of them that has a picture, and for the shark of the logo. */
void sg_append_shape_pictures(sg_buffer *html, const sg_legend *legend);

#endif
