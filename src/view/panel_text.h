/* A panel of any kind as text. */
#ifndef SG_VIEW_PANEL_TEXT_H
#define SG_VIEW_PANEL_TEXT_H

#include "view/cell_text.h"

/* Draws on an empty canvas, within `room` columns if it can. `cells` is scratch. */
void sg_put_panel(sg_canvas *canvas, sg_voice voice, const sg_panel *panel, const bool *differs,
                  int room, sg_cell_text *cells);

#endif
