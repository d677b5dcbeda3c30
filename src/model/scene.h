/* Scenes: how a problem describes one frame, in a vocabulary that every view can draw.
 *
 * A scene is a caption, details, counters and panels. A panel's cells hold a value or a text, and
 * tokens; paths join them. Most pictures are a grid with some of these:
 *
 *     colours        a token whose shape is a fill; its glyph tells the colour in text
 *     an outline     sg_remove_cell, and `unlabelled`: a cube's net, stacked bowls, an L of boards
 *     walls          a token of shape sg_wall, whose heading is the side of the cell
 *     a spiral       one path of shape sg_track through the cells, in order
 *     a timeline     a row for each job, with fills on its days; or one row, with texts such as "+"
 *     a stack        tokens whose `tag` is their height, since their order is not compared
 *
 * A view shows only a part of a grid of over 101 x 101 cells: that around a difference, or else
 * around the first event. So give such a frame an event token where its phase acts. */
#ifndef SG_MODEL_SCENE_H
#define SG_MODEL_SCENE_H

#include "model/shape.h"
#include "text/message.h"

enum { SG_MAX_PANELS = 16, SG_MAX_COUNTERS = 12, SG_MAX_DETAILS = 20 };

/* A panel's cells are numbered from 0, as its kind says. */
typedef enum {
    SG_GRID, /* row by row */
    SG_GEAR, /* `columns` teeth, clockwise from twelve o'clock. Gears in a row of panels mesh */
    SG_LOOP, /* 2 rows: rightwards along the top, then leftwards underneath */
    SG_NET,  /* a die's six faces, by sg_face */
    /* These are numbered as a grid is. */
    SG_POINTS, /* lattice points, for tracks to join: a ladder, curves. A fill covers the square to
                * the lower right of its point */
    SG_GRAPH, /* places for round nodes: only a cell with a value or a text is one. Tracks join them
               * straight along rows, columns or diagonals, also over empty places */
    SG_RINGS  /* concentric: the innermost row first, and columns clockwise from twelve o'clock */
} sg_panel_kind;

typedef enum { SG_TOP, SG_NORTH, SG_EAST, SG_WEST, SG_SOUTH, SG_BOTTOM, SG_FACES } sg_face;

/* Clockwise. */
typedef enum {
    SG_NO_HEADING,
    SG_UP,
    SG_UP_RIGHT,
    SG_RIGHT,
    SG_DOWN_RIGHT,
    SG_DOWN,
    SG_DOWN_LEFT,
    SG_LEFT,
    SG_UP_LEFT
} sg_heading;

/* What a look tells. Two runs differ in a frame if their state or their events do. */
typedef enum {
    SG_STATE, /* lasts beyond the phase */
    SG_EVENT, /* what the phase chose or did: the prey, the route, the gears that will turn */
    SG_REASON /* what it weighed, such as rivals and ties: runs may differ in it and yet agree */
} sg_look_role;

/* One entry of the legend, worded by the problem's "look.ID". A constant of the problem's. */
typedef struct {
    const char *id;
    const sg_shape *shape;
    const char *glyph; /* stands for it in text, before its number and heading; may be "" */
    sg_look_role role;
} sg_look;

#define SG_NO_VALUE INT64_MIN

typedef struct {
    const sg_look *look;
    int cell;
    int from; /* the cell where it was a frame ago, to animate the move */
    sg_heading heading;
    int64_t number; /* a name, a size or a count, as its look says; or SG_NO_VALUE */
    int64_t tag;    /* a second number, written "tag:number"; or SG_NO_VALUE */
} sg_token;

typedef struct {
    const sg_look *look;
    int start, length; /* in the panel's `path_cells` */
} sg_path;

typedef struct {
    sg_panel_kind kind;
    sg_message title;
    int rows, columns;
    int first_label; /* what the rules call the first row, column or position: 0 or 1 */
    int turn;        /* a gear or loop has just turned by this many cells, clockwise */
    bool shaded;     /* values are amounts: more may be drawn darker */
    bool unlabelled; /* its rows and columns mean nothing in the rules */
    int top, left;   /* rows and columns left out before the first, if it is part of a larger board;
                      * they must not depend on the rules */

    /* Filled by the calls below. */
    int64_t *values;    /* one a cell; they start as SG_NO_VALUE */
    const char **texts; /* NULL, or one a cell: NULL, a text, or sg_no_cell */
    sg_token *tokens;
    int token_count;
    sg_path *paths;
    int path_count;
    int *path_cells;

    /* Set by the replay, not by the problem. */
    bool *differs;                 /* one a cell */
    int whole_rows, whole_columns; /* 0 unless the panel was cropped */

    struct {
        sg_buffer values, texts, differs, tokens, paths, path_cells;
    } memory;
} sg_panel;

/* Worded by "counter.ID". Two ids are shared: the last frame has "answer" where the answer is one
 * number, and otherwise each frame that prints a line has "printed". Counters are state. */
typedef struct {
    const char *id;
    int64_t value;
    bool differs; /* set by the replay */
} sg_counter;

/* All zeros is an empty scene. It grows as it is drawn on, so reuse it. */
typedef struct {
    sg_message caption; /* what this phase did, and why; strings in it must be constants */
    sg_message details[SG_MAX_DETAILS];
    int detail_count;
    int details_left_out;
    sg_counter counters[SG_MAX_COUNTERS];
    int counter_count;
    sg_panel panels[SG_MAX_PANELS];
    int panel_count;
    bool overfull; /* there were too many panels or counters, or something lay outside its panel */
    bool out_of_memory;

    /* Handed out on a failure, so that callers need no checks. */
    sg_panel spare_panel;
    sg_token spare_token;
} sg_scene;

void sg_scene_clear(sg_scene *scene);
void sg_scene_free(sg_scene *scene);

/* One more line under the caption, such as why one fish turned. */
void sg_add_detail(sg_scene *scene, sg_message detail);
void sg_add_counter(sg_scene *scene, const char *id, int64_t value);

/* A gear has 1 row, and a net 1 row of SG_FACES. Labels start from 1 unless the caller changes
 * that. Values, tokens and paths go to the panel that was added last. */
sg_panel *sg_add_panel(sg_scene *scene, sg_panel_kind kind, int rows, int columns,
                       sg_message title);
void sg_set_value(sg_scene *scene, int cell, int64_t value);
/* Shown in place of a value: a constant of a few characters, the same in every language. */
void sg_set_text(sg_scene *scene, int cell, const char *text);
/* Leaves a gap where the cell would be. */
void sg_remove_cell(sg_scene *scene, int cell);
/* A token that has not moved, with no heading or number: set those in the result, which lasts
 * until the next token is added. */
sg_token *sg_add_token(sg_scene *scene, const sg_look *look, int cell);
/* `cells` includes the start, and is copied. A line or a track, as the look's shape says. */
void sg_add_path(sg_scene *scene, const sg_look *look, const int *cells, int length);

/* The heading of one step by these rows and columns, and its arrow ("" for none). */
sg_heading sg_heading_of(int rows, int columns);
const char *sg_arrow(sg_heading heading);

/* For views. */

extern const char sg_no_cell[];
bool sg_has_cell(const sg_panel *panel, int cell);
/* NULL if it has none. */
const char *sg_cell_text_of(const sg_panel *panel, int cell);

/* Whether its cells are named by row and column. */
static inline bool sg_has_rows(const sg_panel *panel)
{
    return panel->kind == SG_GRID || panel->kind >= SG_POINTS;
}

static inline int sg_cell_count(const sg_panel *panel)
{
    return panel->rows * panel->columns;
}

#endif
