/* Terminal text in two dimensions, by columns, so that wide characters line up. */
#ifndef SG_REPORT_TRACE_CANVAS_H
#define SG_REPORT_TRACE_CANVAS_H

#include "base/buffer.h"

typedef enum {
    SG_PLAIN,
    SG_FAINT,
    SG_STRONG,
    SG_THING,
    SG_REMARK,
    SG_DIFFERENT,
    SG_STYLE_COUNT
} sg_style;

typedef struct {
    int width, height;
} sg_text_size;

typedef struct {
    int left, top, width, height;
} sg_area;

/* The right half of a wide character. */
#define SG_COVERED UINT32_MAX

typedef struct {
    uint32_t character; /* 0 for a blank */
    sg_style style;
} sg_canvas_cell;

/* All zeros is an empty canvas. It grows as it is drawn on, and a failure sticks. */
typedef struct {
    sg_canvas_cell *cells;
    int stride, row_capacity;
    int width, height;
    bool failed;
} sg_canvas;

void sg_canvas_free(sg_canvas *canvas);
void sg_canvas_clear(sg_canvas *canvas);

static inline sg_canvas_cell sg_canvas_at(const sg_canvas *canvas, int x, int y)
{
    bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? canvas->cells[y * canvas->stride + x] : (sg_canvas_cell){0};
}

/* Adds blank rows, up to this height. */
void sg_canvas_pad(sg_canvas *canvas, int height);

int sg_columns_of(const char *text);
/* One line. Returns the column after it. */
int sg_put(sg_canvas *canvas, int x, int y, sg_style style, const char *text);
/* The same, but ends in "…" rather than reach column `end`. */
void sg_put_clipped(sg_canvas *canvas, int x, int y, int end, sg_style style, const char *text);
/* Right-aligned, ending before column `end`. */
void sg_put_number(sg_canvas *canvas, int end, int y, sg_style style, int64_t number);
/* Wraps to `width` columns from `x`. Returns the row after the text. */
int sg_put_wrapped(sg_canvas *canvas, int x, int y, int width, sg_style style, const char *text);
/* The same up to column `end`, and empties `words`. */
void sg_put_words(sg_canvas *canvas, int x, int y, int end, sg_style style, sg_buffer *words);
/* Copies an area of `source`, which may reach beyond it. */
void sg_paste(sg_canvas *canvas, int x, int y, const sg_canvas *source, sg_area area);

static inline sg_area sg_all_of(const sg_canvas *canvas)
{
    return (sg_area){0, 0, canvas->width, canvas->height};
}

/* As lines without trailing spaces. */
void sg_append_canvas(sg_buffer *out, const sg_canvas *canvas, bool color);

#endif
