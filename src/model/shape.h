/* How a page draws a look. A problem with a creature of its own defines a shape beside its scene:
 *
 *     static const sg_shape red_marble = {"red-marble", .color = "#e5484d"};
 *     static const sg_shape taxi = {"taxi", .svg = "<path d='...'/>", .color = "#fc0"};
 */
#ifndef SG_MODEL_SHAPE_H
#define SG_MODEL_SHAPE_H

#include <stdbool.h>

typedef enum {
    SG_THING_SHAPE,   /* stands on a cell */
    SG_PATTERN_SHAPE, /* covers a cell; only those below exist */
    SG_PATH_SHAPE     /* likewise */
} sg_shape_kind;

/* All but `id` may be left zero. Lengths are in the picture's units. */
typedef struct {
    const char *id;
    sg_shape_kind kind;
    /* SVG elements that fill about 100 by 100 around the origin, and face right. Without them the
     * thing is a disc, which shows the look's glyph if the token has no number. */
    const char *svg;
    const char *color; /* the fill, as in CSS; without one, it depends on the token's number */
    bool turns;        /* to its heading; any thing also gets a pointer */
    struct {
        int y, size, width;
    } number; /* where the token's number stands, and how large it may be */
} sg_shape;

extern const sg_shape sg_shark, sg_fish, sg_robot, sg_cloud, sg_die, sg_person, sg_tile, sg_disc;
extern const sg_shape sg_dots, sg_hatch, sg_outline, sg_dashed_outline, sg_cross;
extern const sg_shape sg_solid_line, sg_dashed_line;

#endif
