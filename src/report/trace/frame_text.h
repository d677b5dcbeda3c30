/* A drawn pair of frames as text, for the trace and the player. */
#ifndef SG_REPORT_TRACE_FRAME_TEXT_H
#define SG_REPORT_TRACE_FRAME_TEXT_H

#include "replay/scene_difference.h"
#include "report/trace/scene_text.h"

/* From the top. With two sides, each part starts on the same row in both. */
typedef enum { SG_CAPTION_PART, SG_BOARD_PART, SG_NOTES_PART, SG_PARTS } sg_text_part;

/* All zeros is empty. */
typedef struct {
    int sides;
    sg_canvas parts[SG_SIDES][SG_PARTS];
    sg_canvas below; /* both sides, with a program's own: its lines, and the rules' picture */
    sg_scene_writer writer;
} sg_frame_text;

void sg_frame_text_free(sg_frame_text *frame);

/* The columns that each side gets when they stand next to each other in `width`. */
int sg_side_width(const sg_aligned_runs *runs, int width);
/* How many columns of a large grid fit there. */
int sg_cropped_columns(const sg_aligned_runs *runs, int width);
/* Only a board can come out wider than it is allowed. */
void sg_draw_frame_text(sg_frame_text *frame, const sg_scene_difference *scenes, int side_width,
                        int width);
int sg_board_width(const sg_frame_text *frame);

/* These add the parts below what is on the canvas. A part is cut to start at column `pan`. */
void sg_put_abreast(sg_canvas *canvas, const sg_frame_text *frame, sg_text_part part,
                    int side_width, int pan);
void sg_extend_divider(sg_canvas *canvas, const sg_frame_text *frame, int side_width, int height);
void sg_put_stacked(sg_canvas *canvas, const sg_frame_text *frame);

/* "Step 3 · Swim", and whether the sides differ. Returns the column after it. */
int sg_put_heading(sg_canvas *canvas, int x, int y, const sg_scene_difference *scenes);

#endif
