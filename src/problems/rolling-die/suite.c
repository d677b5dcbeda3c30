#include "internal.h"

/* A case's parameter: the map's sides, and the die's place on it. */
#define MAP(rows, columns, row, column) ((rows) << 24 | (columns) << 16 | (row) << 8 | (column))

static void lay_map(puzzle *in, sg_choices *choices, int map, int percent)
{
    in->rows = map >> 24;
    in->columns = map >> 16 & 0xFF;
    in->start = (spot){map >> 8 & 0xFF, map & 0xFF};
    in->command_count = 0;
    sg_rolling_die_scatter(in, choices, percent);
}

/* Adds as many of the commands as fit. */
static void repeat(puzzle *in, int way, int count)
{
    while (count-- > 0 && in->command_count < MAX_COMMANDS)
        in->commands[in->command_count++] = way;
}

/* Every command prints a line: the longest output. */
static void build_roaming(void *input, sg_choices *choices, int map)
{
    puzzle *in = input;
    lay_map(in, choices, map, 100);
    in->command_count = MAX_COMMANDS;
    sg_rolling_die_roam(in, choices);
}

/* Any commands: on a narrow map, half or more are ignored. */
static void build_stumbling(void *input, sg_choices *choices, int map)
{
    puzzle *in = input;
    lay_map(in, choices, map, 100);
    while (in->command_count < MAX_COMMANDS)
        repeat(in, sg_random_int(choices, EAST, SOUTH), 1);
}

/* Twice round the border, pushing at the edge after each corner. */
static void build_lap(void *input, sg_choices *choices, int map)
{
    static const int ways[] = {EAST, SOUTH, WEST, NORTH};
    puzzle *in = input;
    lay_map(in, choices, map, 100);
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
static void build_sweeps(void *input, sg_choices *choices, int along)
{
    puzzle *in = input;
    lay_map(in, choices, MAP(MAX_SIDE, MAX_SIDE, 0, 0), 100);
    sweep(in, along, along == EAST ? SOUTH : EAST);
    sweep(in, along == EAST ? NORTH : SOUTH, along == EAST ? EAST : WEST);
}

/* Nothing is printed until the last three commands, and only the last prints a number. */
static void build_late_start(void *input, sg_choices *choices, int way)
{
    puzzle *in = input;
    int corner = way == EAST || way == SOUTH ? 0 : MAX_SIDE - 1;
    lay_map(in, choices, MAP(MAX_SIDE, MAX_SIDE, corner, corner), 100);
    repeat(in, opposite(way), MAX_COMMANDS - 3);
    repeat(in, way, 3);
}

/* Hundreds of rolls one way round four cells, so that a count of turns outgrows 8 bits. */
static void build_circling(void *input, sg_choices *choices, int first_way)
{
    puzzle *in = input;
    int second_way = first_way == EAST ? SOUTH : EAST;
    lay_map(in, choices, MAP(4, 4, 0, 0), 100);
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
static void build_uniform(void *input, sg_choices *choices, int digit)
{
    puzzle *in = input;
    build_roaming(in, choices, MAP(MAX_SIDE, MAX_SIDE, 9, 10));
    for (int row = 0; row < in->rows; row++)
        for (int column = 0; column < in->columns; column++)
            in->map[row][column] = in->map[row][column] ? digit : 0;
}

static const sg_case suite[] = {
    {"example-1", "2 3 0 1 6\n5 0 7\n0 2 4\n1 1 2 2 4 1\n", .example = true},
    {"example-2", "3 4 2 0 16\n3 0 8 1\n6 9 0 5\n0 4 7 2\n3 3 3 1 4 2 4 1 1 3 2 3 1 1 4 4\n",
     .example = true},
    {"one-cell", .text = "1 1 0 0 1\n0\n1\n"},
    {"one-cell-every-way", .text = "1 1 0 0 4\n0\n4 3 2 1\n"},
    {"one-roll", .text = "1 2 0 0 1\n0 9\n1\n"},
    {"east-to-the-top", .text = "1 4 0 0 3\n0 1 2 3\n1 1 1\n"},
    {"west-to-the-top", .text = "1 4 0 3 3\n4 5 6 0\n2 2 2\n"},
    {"north-to-the-top", .text = "4 1 3 0 3\n7\n8\n9\n0\n3 3 3\n"},
    {"south-to-the-top", .text = "4 1 0 0 3\n0\n2\n4\n6\n4 4 4\n"},
    {"stamp-and-keep", .text = "1 3 0 1 5\n5 0 0\n2 1 2 1 1\n"},
    {"stamp-and-take-back", .text = "2 3 0 1 9\n8 0 0\n0 0 0\n2 1 2 4 1 3 2 1 1\n"},
    {"lap-of-wide-map", .build = build_lap, .parameter = MAP(3, 7, 0, 0), .seed = 1},
    {"lap-of-tall-map", .build = build_lap, .parameter = MAP(7, 3, 0, 0), .seed = 2},
    {"lap-of-one-row", .build = build_lap, .parameter = MAP(1, 20, 0, 19), .seed = 3},
    {"lap-of-one-column", .build = build_lap, .parameter = MAP(20, 1, 19, 0), .seed = 4},
    {"lap-of-largest-map", .build = build_lap, .parameter = MAP(20, 20, 19, 19), .seed = 5},
    {"all-ignored", .build = build_stumbling, .parameter = MAP(1, 1, 0, 0), .seed = 6},
    {"stumbling-two-by-two", .build = build_stumbling, .parameter = MAP(2, 2, 1, 0), .seed = 7},
    {"stumbling-one-row", .build = build_stumbling, .parameter = MAP(1, 20, 0, 11), .seed = 8},
    {"stumbling-one-column", .build = build_stumbling, .parameter = MAP(20, 1, 11, 0), .seed = 9},
    {"stumbling-two-rows", .build = build_stumbling, .parameter = MAP(2, 20, 1, 19), .seed = 10},
    {"stumbling-two-columns", .build = build_stumbling, .parameter = MAP(20, 2, 19, 1), .seed = 11},
    {"longest-output-small-map", .build = build_roaming, .parameter = MAP(4, 5, 3, 1), .seed = 12},
    {"longest-output-wide", .build = build_roaming, .parameter = MAP(19, 20, 0, 19), .seed = 13},
    {"longest-output-tall", .build = build_roaming, .parameter = MAP(20, 19, 19, 0), .seed = 14},
    {"sweep-rows-first", .build = build_sweeps, .parameter = EAST, .seed = 15},
    {"sweep-columns-first", .build = build_sweeps, .parameter = SOUTH, .seed = 16},
    {"last-command-east", .build = build_late_start, .parameter = EAST, .seed = 17},
    {"last-command-west", .build = build_late_start, .parameter = WEST, .seed = 18},
    {"last-command-north", .build = build_late_start, .parameter = NORTH, .seed = 19},
    {"last-command-south", .build = build_late_start, .parameter = SOUTH, .seed = 20},
    {"circling-clockwise", .build = build_circling, .parameter = EAST, .seed = 21},
    {"circling-counter-clockwise", .build = build_circling, .parameter = SOUTH, .seed = 22},
    {"all-zeros", .build = build_uniform, .parameter = 0, .seed = 23},
    {"all-nines", .build = build_uniform, .parameter = MAX_DIGIT, .seed = 24},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 3},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 6},
    {"medium", .size = SG_MEDIUM, .seed = 300, .repeat = 8},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 4},
    {"max", .size = SG_FULL, .seed = 500, .repeat = 4},
};

const sg_cases sg_rolling_die_cases = {sg_rolling_die_generate, suite, SG_COUNT(suite)};
