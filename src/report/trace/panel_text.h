/* A panel of any kind as text. */
#ifndef SG_REPORT_TRACE_PANEL_TEXT_H
#define SG_REPORT_TRACE_PANEL_TEXT_H

#include "report/trace/cell_text.h"

/* On an empty canvas. Returns the row after it. */
int sg_put_panel_title(sg_canvas *canvas, sg_message_context messages, const sg_panel *panel,
                       int room);
/* From row `top`, within `room` columns if it can. `cells` is scratch. */
void sg_put_panel_cells(sg_canvas *canvas, int top, sg_message_context messages,
                        const sg_panel *panel, int room, sg_cell_text *cells);

#endif
