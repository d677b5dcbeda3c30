/* The parts of one scene as text. Each goes below what is on the canvas, within `width`. */
#ifndef SG_REPORT_TRACE_SCENE_TEXT_H
#define SG_REPORT_TRACE_SCENE_TEXT_H

#include "replay/legend.h"
#include "report/trace/panel_text.h"

/* Set `messages`, and leave the rest zero: it is scratch. */
typedef struct {
    sg_message_context messages;
    sg_canvas panel;
    sg_cell_text cells;
    sg_buffer words;
} sg_scene_writer;

void sg_scene_writer_free(sg_scene_writer *writer);

void sg_put_sentence(sg_scene_writer *writer, sg_canvas *canvas, sg_message message, sg_style style,
                     int width);
/* Left to right, as far as they fit. Only a single panel can come out wider. */
void sg_put_panels(sg_scene_writer *writer, sg_canvas *canvas, const sg_scene *scene, int width);
/* The first `most`, and how many more there are. */
void sg_put_details(sg_scene_writer *writer, sg_canvas *canvas, const sg_scene *scene, int most,
                    int width);
/* The counters, the paths and the details. */
void sg_put_notes(sg_scene_writer *writer, sg_canvas *canvas, const sg_scene *scene, int width);
/* What each glyph of the legend stands for, from its look `first`. */
void sg_put_legend(sg_canvas *canvas, sg_message_context messages, const sg_legend *legend,
                   int first, int width);

#endif
