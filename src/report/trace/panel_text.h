/* A panel of any kind as text. */
#ifndef SG_REPORT_TRACE_PANEL_TEXT_H
#define SG_REPORT_TRACE_PANEL_TEXT_H

#include "report/trace/cell_text.h"

/* Draws on an empty canvas, within `room` columns if it can. `cells` is scratch. */
void sg_put_panel(sg_canvas *canvas, sg_message_context messages, const sg_panel *panel,
                  const bool *differs, int room, sg_cell_text *cells);

#endif
