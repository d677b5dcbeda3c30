/* What the player shows, laid out for a window of any size. */
#ifndef SG_TUI_SCREEN_H
#define SG_TUI_SCREEN_H

#include "replay/cursor.h"
#include "report/trace/frame_text.h"

/* All zeros is an empty screen. */
typedef struct {
    /* Set by the player. Drawing brings `scroll` and `pan` into range. */
    bool helping;
    int scroll, pan;
    bool reveal;       /* scroll and pan to the first cell that differs, once */
    sg_message status; /* replaces the line of keys, unless it says nothing */

    sg_canvas canvas; /* the result */

    sg_frame_text frame;
    sg_canvas body;
    sg_buffer words;
    int width;        /* of the last drawing */
    int caption_rows; /* the most so far at that width: the boards below then stay put */
} sg_screen;

/* Shows the pair that the cursor drew last. False if memory ran out. */
bool sg_draw_screen(sg_screen *screen, const sg_replay_cursor *cursor, sg_text_size size);
void sg_screen_free(sg_screen *screen);

#endif
