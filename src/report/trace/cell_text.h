/* The cells of one panel as text: the value, then the tokens, on more lines if there are many.
 * A cell that differs from the other run's stands in brackets. */
#ifndef SG_REPORT_TRACE_CELL_TEXT_H
#define SG_REPORT_TRACE_CELL_TEXT_H

#include "model/scene.h"
#include "report/trace/canvas.h"

/* All zeros is empty. Reuse it. */
typedef struct {
    const sg_panel *panel;
    int value_width; /* 0 if no cell has a value */
    int token_room;  /* where the tokens of a cell wrap */
    sg_text_size largest;
    int *row_heights;
    /* A list for each cell, ending with -1. */
    int *first_token, *next_token;
    sg_buffer memory; /* of those arrays */
} sg_cell_text;

int sg_digits_of(int64_t number);
/* Tokens wrap to keep a cell within `room` columns, as far as they can. False if memory ran out. */
bool sg_prepare_cells(sg_cell_text *cells, const sg_panel *panel, int room);
sg_text_size sg_measure_cell(const sg_cell_text *cells, int cell);
/* The columns on either side of `width` are used for the brackets. */
void sg_put_cell(sg_canvas *canvas, int x, int y, int width, const sg_cell_text *cells, int cell);
/* Cells with several words need more space between them than there is within them. */
int sg_gap_between(const sg_cell_text *cells);
/* Where a label ends so that it stands over the values of a column at `x`. */
int sg_label_end(const sg_cell_text *cells, int x, int width, int label);
/* What stands for a look in text. Empty if its number or heading is enough. */
const char *sg_glyph_of(const sg_look *look);

#endif
