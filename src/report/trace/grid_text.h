/* A panel of rows and columns as text, with the walls and tracks between its cells. */
#ifndef SG_REPORT_TRACE_GRID_TEXT_H
#define SG_REPORT_TRACE_GRID_TEXT_H

#include "report/trace/cell_text.h"

/* From row `top`, within `room` columns if it can. */
void sg_put_grid(sg_canvas *canvas, int top, const sg_cell_text *cells, int room);

#endif
