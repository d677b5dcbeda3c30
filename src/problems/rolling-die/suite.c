#include "model.h"

/* `map` has the map's sides, and the die's place on it. */
static void lay_map(puzzle *in, sg_choices *choices, const int *map)
{
    in->rows = map[0];
    in->columns = map[1];
    in->start = (sg_cell){map[2], map[3]};
    in->command_count = 0;
    scatter(in, choices, 100);
}

/* Adds as many of the commands as fit. */
static void repeat(puzzle *in, int way, int count)
{
    while (count-- > 0 && in->command_count < MAX_COMMANDS)
        in->commands[in->command_count++] = way;
}

/* Every command prints a line: the longest output. */
static void build_roaming(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    lay_map(in, choices, with);
    in->command_count = MAX_COMMANDS;
    random_walk(in, choices, ROAMING, true);
}

/* Any commands: on a narrow map, half or more are ignored. */
static void build_stumbling(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    lay_map(in, choices, with);
    while (in->command_count < MAX_COMMANDS)
        repeat(in, sg_random_int(choices, EAST, SOUTH), 1);
}

/* Twice round the border, pushing at the edge after each corner. */
static void build_lap(void *input, sg_choices *choices, const int *with)
{
    static const int ways[] = {EAST, SOUTH, WEST, NORTH};
    puzzle *in = input;
    lay_map(in, choices, with);
    for (size_t side = 0; side < 2 * SG_COUNT(ways); side++)
        repeat(in, ways[side % SG_COUNT(ways)], side % 2 ? in->rows : in->columns);
}

/* Goes over every cell line by line, and pushes at the edge at both ends of each line. */
static void sweep(puzzle *in, int along, int onwards)
{
    for (int line = 0; line < MAX_SIDE; line++) {
        repeat(in, line % 2 ? opposite(along) : along, MAX_SIDE);
        repeat(in, onwards, 1);
    }
}

/* The second sweep, across the first, finds what that left in every cell. */
static void build_sweeps(void *input, sg_choices *choices, const int *with)
{
    int along = with[0];
    puzzle *in = input;
    lay_map(in, choices, (const int[]){MAX_SIDE, MAX_SIDE, 0, 0});
    sweep(in, along, along == EAST ? SOUTH : EAST);
    sweep(in, along == EAST ? NORTH : SOUTH, along == EAST ? EAST : WEST);
}

/* Nothing is printed until the last three commands, and only the last prints a number. */
static void build_late_start(void *input, sg_choices *choices, const int *with)
{
    int way = with[0];
    puzzle *in = input;
    int corner = way == EAST || way == SOUTH ? 0 : MAX_SIDE - 1;
    lay_map(in, choices, (const int[]){MAX_SIDE, MAX_SIDE, corner, corner});
    repeat(in, opposite(way), MAX_COMMANDS - 3);
    repeat(in, way, 3);
}

/* Hundreds of rolls one way round four cells, so that a count of turns outgrows 8 bits. */
static void build_circling(void *input, sg_choices *choices, const int *with)
{
    int first_way = with[0];
    puzzle *in = input;
    int second_way = first_way == EAST ? SOUTH : EAST;
    lay_map(in, choices, (const int[]){4, 4, 0, 0});
    while (in->command_count < MAX_COMMANDS - 8) {
        repeat(in, first_way, 1);
        repeat(in, second_way, 1);
        repeat(in, opposite(first_way), 1);
        repeat(in, opposite(second_way), 1);
    }
    repeat(in, first_way, 4);
    repeat(in, second_way, 4);
}

/* The whole map holds one digit. */
static void build_uniform(void *input, sg_choices *choices, const int *with)
{
    int digit = with[0];
    puzzle *in = input;
    build_roaming(in, choices, (const int[]){MAX_SIDE, MAX_SIDE, 9, 10});
    for (int row = 0; row < in->rows; row++)
        for (int column = 0; column < in->columns; column++)
            in->map[row][column] = in->map[row][column] ? digit : 0;
}

static const sg_case suite[] = {
    {"example-1", .text = "2 3 0 1 6\n5 0 7\n0 2 4\n1 1 2 2 4 1\n", .example = true},
    {"example-2",
     .text = "3 4 2 0 16\n3 0 8 1\n6 9 0 5\n0 4 7 2\n3 3 3 1 4 2 4 1 1 3 2 3 1 1 4 4\n",
     .example = true},
    SG_LIMIT_CASE("one-cell", SG_LEAST, SG_LEAST),
    {"one-cell-every-way", .text = "1 1 0 0 4\n0\n4 3 2 1\n"},
    {"one-roll", .text = "1 2 0 0 1\n0 9\n1\n"},
    {"east-to-the-top", .text = "1 4 0 0 3\n0 1 2 3\n1 1 1\n"},
    {"west-to-the-top", .text = "1 4 0 3 3\n4 5 6 0\n2 2 2\n"},
    {"north-to-the-top", .text = "4 1 3 0 3\n7\n8\n9\n0\n3 3 3\n"},
    {"south-to-the-top", .text = "4 1 0 0 3\n0\n2\n4\n6\n4 4 4\n"},
    {"stamp-and-keep", .text = "1 3 0 1 5\n5 0 0\n2 1 2 1 1\n"},
    {"stamp-and-take-back", .text = "2 3 0 1 9\n8 0 0\n0 0 0\n2 1 2 4 1 3 2 1 1\n"},
    {"lap-of-wide-map", build_lap, {3, 7, 0, 0}, .seed = 1},
    {"lap-of-tall-map", build_lap, {7, 3, 0, 0}, .seed = 2},
    {"lap-of-one-row", build_lap, {1, 20, 0, 19}, .seed = 3},
    {"lap-of-one-column", build_lap, {20, 1, 19, 0}, .seed = 4},
    {"lap-of-largest-map", build_lap, {20, 20, 19, 19}, .seed = 5},
    {"all-ignored", build_stumbling, {1, 1, 0, 0}, .seed = 6},
    {"stumbling-two-by-two", build_stumbling, {2, 2, 1, 0}, .seed = 7},
    {"stumbling-one-row", build_stumbling, {1, 20, 0, 11}, .seed = 8},
    {"stumbling-one-column", build_stumbling, {20, 1, 11, 0}, .seed = 9},
    {"stumbling-two-rows", build_stumbling, {2, 20, 1, 19}, .seed = 10},
    {"stumbling-two-columns", build_stumbling, {20, 2, 19, 1}, .seed = 11},
    {"longest-output-small-map", build_roaming, {4, 5, 3, 1}, .seed = 12},
    {"longest-output-wide", build_roaming, {19, 20, 0, 19}, .seed = 13},
    {"longest-output-tall", build_roaming, {20, 19, 19, 0}, .seed = 14},
    {"sweep-rows-first", build_sweeps, {EAST}, .seed = 15},
    {"sweep-columns-first", build_sweeps, {SOUTH}, .seed = 16},
    {"last-command-east", build_late_start, {EAST}, .seed = 17},
    {"last-command-west", build_late_start, {WEST}, .seed = 18},
    {"last-command-north", build_late_start, {NORTH}, .seed = 19},
    {"last-command-south", build_late_start, {SOUTH}, .seed = 20},
    {"circling-clockwise", build_circling, {EAST}, .seed = 21},
    {"circling-counter-clockwise", build_circling, {SOUTH}, .seed = 22},
    {"all-zeros", build_uniform, {0}, .seed = 23},
    {"all-nines", build_uniform, {MAX_DIGIT}, .seed = 24},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 3},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 6},
    {"medium", .size = SG_MEDIUM, .seed = 300, .repeat = 8},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 4},
    {"max", .size = SG_FULL, .seed = 500, .repeat = 4},
};
