/* How a page draws a look. A problem with a creature of its own defines a shape beside its scene:
 *
 *     static const sg_shape red_marble = {.id = "red-marble", .color = "#e5484d"};
 *     static const sg_shape taxi = {.id = "taxi", .svg = "<path d='...'/>", .color = "#fc0"};
 */
#ifndef SG_MODEL_SHAPE_H
#define SG_MODEL_SHAPE_H

#include <stdbool.h>

typedef enum {
    /* For tokens. */
    SG_THING_SHAPE,   /* stands on a cell */
    SG_FILL_SHAPE,    /* colours a cell */
    SG_PATTERN_SHAPE, /* covers a cell; only those below exist */
    SG_WALL_SHAPE,    /* lies on the side of the cell that the token's heading names */
    /* For paths. */
    SG_PATH_SHAPE, /* an arrow over the cells, spelled out in text; only those below exist */
    SG_TRACK_SHAPE /* a line between the cells, also in text: part of the board */
} sg_shape_kind;

/* All but `id` may be left zero. Lengths are in the picture's units. */
typedef struct {
    const char *id;
    sg_shape_kind kind;
    /* SVG elements that fill about 100 by 100 around the origin, and face right. Without them the
     * thing is a disc, which shows the look's glyph if the token has no number. */
    const char *svg;
    const char *color; /* as in CSS; a thing without one is coloured by its number */
    bool turns;        /* to its heading; any thing also gets a pointer */
    struct {
        int y, size, width;
    } number; /* where the token's number stands, and how large it may be */
} sg_shape;

extern const sg_shape sg_shark, sg_fish, sg_robot, sg_cloud, sg_die, sg_person, sg_tile, sg_disc;
extern const sg_shape sg_dots, sg_hatch, sg_outline, sg_dashed_outline, sg_cross;
extern const sg_shape sg_red_fill, sg_orange_fill, sg_yellow_fill, sg_green_fill, sg_blue_fill;
extern const sg_shape sg_violet_fill, sg_white_fill, sg_gray_fill, sg_black_fill;
extern const sg_shape sg_wall;
extern const sg_shape sg_solid_line, sg_dashed_line;
extern const sg_shape sg_track, sg_bright_track;

#endif
