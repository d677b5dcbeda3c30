#include "report/page/shapes.h"

#include "text/json.h"

/* NULL unless this look is the first with its shape. */
static const sg_shape *new_shape(const sg_legend *legend, int index)
{
    const sg_shape *shape = legend->looks[index]->shape;
    for (int i = 0; i < index; i++)
        if (legend->looks[i]->shape == shape)
            return NULL;
    return shape;
}

static void record_shape(sg_buffer *out, const sg_shape *shape)
{
    static const char *const kinds[] = {
        [SG_THING_SHAPE] = "thing", [SG_FILL_SHAPE] = "fill", [SG_PATTERN_SHAPE] = "pattern",
        [SG_WALL_SHAPE] = "wall",   [SG_PATH_SHAPE] = "path", [SG_TRACK_SHAPE] = "track"};
    sg_emit_open(out, shape->id, '{');
    sg_emit_text(out, "kind", kinds[shape->kind]);
    sg_emit_bool(out, "pictured", shape->svg != NULL);
    sg_emit_text(out, "color", shape->color);
    sg_emit_bool(out, "turns", shape->turns);
    sg_emit_int(out, "y", shape->number.y);
    sg_emit_int(out, "size", shape->number.size);
    sg_emit_int(out, "width", shape->number.width);
    sg_append_char(out, '}');
}

void sg_record_shapes(sg_buffer *out, const char *key, const sg_legend *legend)
{
    sg_emit_open(out, key, '{');
    for (int i = 0; i < legend->look_count; i++)
        if (new_shape(legend, i))
            record_shape(out, legend->looks[i]->shape);
    sg_append_char(out, '}');
}

static void append_picture(sg_buffer *html, const sg_shape *shape)
{
    sg_append_printf(html, "<g id=\"shape-%s\">%s</g>\n", shape->id, shape->svg);
}

void sg_append_shape_pictures(sg_buffer *html, const sg_legend *legend)
{
    append_picture(html, &sg_shark);
    for (int i = 0; i < legend->look_count; i++) {
        const sg_shape *shape = new_shape(legend, i);
        if (shape && shape->svg && shape != &sg_shark)
            append_picture(html, shape);
    }
}
