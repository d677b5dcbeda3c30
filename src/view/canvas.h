/* Terminal text in two dimensions, by columns, so that wide characters line up. */
#ifndef SG_VIEW_CANVAS_H
#define SG_VIEW_CANVAS_H

#include "core/buffer.h"

typedef enum {
    SG_PLAIN,
    SG_FAINT,
    SG_STRONG,
    SG_THING,
    SG_REMARK,
    SG_DIFFERENT,
    SG_STYLE_COUNT
} sg_style;

/* The right half of a wide character. */
#define SG_COVERED UINT32_MAX

typedef struct {
    uint32_t character; /* 0 for a blank */
    sg_style style;
} sg_spot;

/* All zeros is an empty canvas. It grows as it is drawn on, and a failure sticks. */
typedef struct {
    sg_spot *spots;
    int stride, row_capacity;
    int width, height;
    bool failed;
} sg_canvas;

void sg_canvas_free(sg_canvas *canvas);
void sg_canvas_clear(sg_canvas *canvas);

static inline sg_spot sg_spot_at(const sg_canvas *canvas, int x, int y)
{
    bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? canvas->spots[y * canvas->stride + x] : (sg_spot){0};
}

int sg_columns_of(const char *text);
/* One line. Returns the column after it. */
int sg_put(sg_canvas *canvas, int x, int y, sg_style style, const char *text);
/* Right-aligned, ending before column `end`. */
void sg_put_number(sg_canvas *canvas, int end, int y, sg_style style, int64_t number);
/* Wraps to `width` columns from `x`. Returns the row after the text. */
int sg_put_wrapped(sg_canvas *canvas, int x, int y, int width, sg_style style, const char *text);
/* Copies the `width` columns of `source` that start at `left`. */
void sg_paste(sg_canvas *canvas, int x, int y, const sg_canvas *source, int left, int width);

/* As lines without trailing spaces. */
void sg_append_canvas(sg_buffer *out, const sg_canvas *canvas, bool color);

#endif
