/* 21610: clouds drift over a grid of baskets, rain, and form again from the water. */
#ifndef SG_RAIN_SPELL_INTERNAL_H
#define SG_RAIN_SPELL_INTERNAL_H

#include "model/problem.h"

enum { MIN_SIDE = 2, MAX_SIDE = 50, MAX_MOVES = 100, MAX_WATER = 100, MAX_DISTANCE = 50 };
enum { DIRECTIONS = 8, NEIGHBOURS = 4 };

typedef struct {
    int direction, distance;
} move;

typedef struct {
    int side, move_count;
    int water[MAX_SIDE][MAX_SIDE];
    move moves[MAX_MOVES];
} puzzle;

typedef struct {
    int row, column; /* from 0 */
} spot;

/* Directions count from 1, which is left, clockwise. */
static inline spot step_of(int direction)
{
    static const spot steps[DIRECTIONS] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1},
                                           {0, 1},  {1, 1},   {1, 0},  {1, -1}};
    return steps[direction - 1];
}

static inline int wrap(int line, int side)
{
    return (line % side + side) % side;
}

enum { PHASE_START, PHASE_DRIFT, PHASE_RAIN, PHASE_COPY, PHASE_FORM };

enum {
    MET_DIAGONAL_DRIFT,
    MET_WRAPS_LOW,
    MET_WRAPS_HIGH,
    MET_WHOLE_LAP,
    MET_STAYS_PUT,
    MET_NO_CLOUDS,
    MET_LANDS_ON_CLOUD,
    MET_RAIN_ON_DRY,
    MET_COPY_AT_LOW_EDGE,
    MET_COPY_AT_HIGH_EDGE,
    MET_DRY_DIAGONAL,
    MET_FRESH_DIAGONAL,
    MET_FOUR_DIAGONALS,
    MET_RAINED_CELL_BARRED,
    MET_EXACTLY_TWO,
    MET_FORMS_WHERE_RAINED,
    MET_OVER_A_BYTE,
    MET_LARGEST_GRID
};

typedef struct {
    int16_t water;
    int8_t change; /* in this phase, if the run is watched */
    bool cloud;
    bool had_cloud;   /* before this move's drift */
    bool rained;      /* in this move */
    bool was_dry;     /* before that rain */
    bool barred;      /* from forming a cloud */
    bool ever_rained; /* in an earlier move */
} basket;

/* Rows have `side` baskets, so a small grid is a short frame. */
typedef struct {
    int side;
    int direction; /* of this move */
    spot shift;    /* of its clouds, before wrapping */
    bool over;
    basket baskets[MAX_SIDE * MAX_SIDE];
} world;

static inline basket *basket_at(world *now, spot at)
{
    return &now->baskets[at.row * now->side + at.column];
}

static inline int cell_count(const world *now)
{
    return now->side * now->side;
}

static inline int total_water(const world *now)
{
    int total = 0;
    for (int cell = 0; cell < cell_count(now); cell++)
        total += now->baskets[cell].water;
    return total;
}

static inline spot spot_of(const world *now, int cell)
{
    return (spot){cell / now->side, cell % now->side};
}

/* Where the cloud from `at` goes in this move; or with a `sign` of -1, where the one there was. */
static inline spot drifted(const world *now, spot at, int sign)
{
    return (spot){wrap(at.row + sign * now->shift.row, now->side),
                  wrap(at.column + sign * now->shift.column, now->side)};
}

typedef enum { NO_WRAP, WRAPS_LOW_EDGES, WRAPS_ALL_EDGES } wrapping;

typedef struct rulebook rulebook;
struct rulebook {
    bool starts_at_bottom;
    int (*read_direction)(int given);
    bool goes_on_without_clouds;

    void (*rain)(const rulebook *rules, world *now);
    void (*copy)(const rulebook *rules, world *now);
    int first_neighbour; /* a direction; the others follow at right angles */
    wrapping copy_wraps;
    bool (*counts_as_wet)(const basket *neighbour);

    bool (*is_marked)(const basket *cell);
    bool clears_marks;
    int least_to_form, cost_of_cloud;
    bool forms_in_last_move;
};

/* model.c: the two halves of what one cloud does. */
void sg_rain_spell_rain_on(world *now, spot at);
void sg_rain_spell_copy_to(const rulebook *rules, world *now, spot at);

/* situations.c: after each phase. */
void sg_rain_spell_note(sg_run *run, const world *now, int phase);
extern const sg_situation sg_rain_spell_situations[MET_LARGEST_GRID + 1];

/* cases.c */
void sg_rain_spell_pour(puzzle *in, sg_choices *choices, int least, int most, int dry_percent);
void sg_rain_spell_blow(puzzle *in, sg_choices *choices, int farthest);
void sg_rain_spell_generate(void *input, sg_choices *choices, sg_size size);

extern const sg_format sg_rain_spell_format;
extern const sg_model sg_rain_spell_model;
extern const sg_mistakes sg_rain_spell_mistakes;
extern const sg_cases sg_rain_spell_cases;
SG_DECLARE_TUNED(sg_rain_spell_tuned);
void sg_rain_spell_draw(const void *input, const sg_frame *frame, sg_scene *scene);

#endif
