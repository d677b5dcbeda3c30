/* A staged moment as text, for the trace and the player. */
#ifndef SG_REPORT_TRACE_SHEET_H
#define SG_REPORT_TRACE_SHEET_H

#include "replay/scene_difference.h"
#include "report/trace/panel_text.h"

/* From the top. With two runs, each part starts on the same row in both. */
typedef enum { SG_CAPTION_PART, SG_BOARD_PART, SG_NOTES_PART, SG_PARTS } sg_sheet_part;

/* All zeros is an empty sheet. It is large: allocate it. */
typedef struct {
    int sides;
    sg_canvas parts[SG_SIDES][SG_PARTS];
    sg_canvas panel;
    sg_cell_text cells;
    sg_buffer words;
} sg_sheet;

void sg_sheet_free(sg_sheet *sheet);

/* The columns that each run gets when they stand side by side in `width`. */
int sg_side_width(int sides, int width);
/* Only a board can come out wider than `side_width`. */
void sg_draw_sheet(sg_sheet *sheet, const sg_stage *stage, int side_width);
int sg_board_width(const sg_sheet *sheet);

/* These add the parts below what is on the canvas. A part is cut to start at column `pan`. */
void sg_put_abreast(sg_canvas *canvas, const sg_sheet *sheet, sg_sheet_part part, int side_width,
                    int pan);
void sg_extend_divider(sg_canvas *canvas, const sg_sheet *sheet, int side_width, int height);
void sg_put_stacked(sg_canvas *canvas, const sg_sheet *sheet);

/* "Step 3 · Swim", and whether the runs differ. Returns the column after it. */
int sg_put_heading(sg_canvas *canvas, int x, int y, const sg_stage *stage);
/* What each glyph of the legend stands for, from its look `first`. Returns the row after it. */
int sg_put_legend(sg_canvas *canvas, int y, int width, const sg_stage *stage, int first);

#endif
