#include "model.h"

static void fill_teeth(puzzle *in, int gear, const char *poles)
{
    for (int tooth = 0; tooth < TEETH; tooth++)
        in->teeth[gear][tooth] = poles[tooth] - '0';
}

/* One command, on which the answer shows each gear's direction or that it stood still. */
static void build_one_command(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int differing = with[0]; /* a bit for each contact */
    command order = {with[1] - 1, CLOCKWISE};
    order.direction = sg_random_int(choices, 0, 1) ? CLOCKWISE : COUNTER_CLOCKWISE;
    for (int gear = 0; gear < GEARS; gear++) {
        /* Only the right direction would bring a south pole to the top. */
        bool clockwise = (order.direction == CLOCKWISE) == ((gear + order.gear) % 2 == 0);
        fill_teeth(in, gear, clockwise ? "00000001" : "01000000");
        in->teeth[gear][RIGHT_TOOTH] = sg_random_int(choices, NORTH, SOUTH);
        if (gear > 0)
            in->teeth[gear][LEFT_TOOTH] =
                in->teeth[gear - 1][RIGHT_TOOTH] ^ (differing >> (gear - 1) & 1);
    }
    in->command_count = 1;
    in->commands[0] = order;
}

/* Every command turns all four gears, so each goes round many times and the last one counts. */
static void build_winding(void *input, sg_choices *choices, const int *with)
{
    int direction = with[0];
    puzzle *in = input;
    for (int gear = 0; gear < GEARS; gear++)
        fill_teeth(in, gear, gear % 2 ? "10101010" : "01010101");
    in->command_count = MAX_COMMANDS;
    for (int i = 0; i < MAX_COMMANDS; i++) {
        int gear = sg_random_int(choices, 0, GEARS - 1);
        in->commands[i] = (command){gear, gear % 2 ? -direction : direction};
    }
}

/* The first gear drags the second only when its one south tooth passes, and ends with that tooth
 * on top: an offset that is not kept within 0 to 7 shows. */
static void build_lone_winding(void *input, sg_choices *choices, const int *with)
{
    int direction = with[0];
    puzzle *in = input;
    for (int gear = 0; gear < GEARS; gear++)
        fill_teeth(in, gear, gear == 0 ? "00001000" : "00000000");
    in->command_count = MAX_COMMANDS;
    for (int i = 0; i < MAX_COMMANDS; i++)
        in->commands[i] = (command){0, direction};
}

static const sg_case suite[] = {
    {"example-1", .text = "01100001\n10010001\n11000100\n00101101\n2\n1 1\n3 -1\n",
     .example = true},
    {"example-2", .text = "11010010\n00111010\n10100110\n01001101\n5\n2 -1\n4 1\n1 1\n3 1\n2 1\n",
     .example = true},
    SG_LIMIT_CASE("all-north", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("all-south", SG_LEAST, SG_MOST),
    {"first-turns-all", build_one_command, {7, 1}, .seed = 29},
    {"second-turns-all", build_one_command, {7, 2}, .seed = 30},
    {"third-turns-all", build_one_command, {7, 3}, .seed = 31},
    {"fourth-turns-all", build_one_command, {7, 4}, .seed = 32},
    {"first-turns-alone", build_one_command, {6, 1}, .seed = 25},
    {"second-turns-alone", build_one_command, {4, 2}, .seed = 18},
    {"third-turns-alone", build_one_command, {1, 3}, .seed = 7},
    {"fourth-turns-alone", build_one_command, {3, 4}, .seed = 16},
    {"first-turns-two", build_one_command, {5, 1}, .seed = 21},
    {"first-turns-three", build_one_command, {3, 1}, .seed = 13},
    {"second-turns-left", build_one_command, {5, 2}, .seed = 22},
    {"second-turns-right", build_one_command, {6, 2}, .seed = 26},
    {"second-turns-neighbours", build_one_command, {3, 2}, .seed = 14},
    {"third-turns-left", build_one_command, {3, 3}, .seed = 15},
    {"third-turns-right", build_one_command, {5, 3}, .seed = 23},
    {"third-turns-neighbours", build_one_command, {6, 3}, .seed = 27},
    {"fourth-turns-two", build_one_command, {5, 4}, .seed = 24},
    {"fourth-turns-three", build_one_command, {6, 4}, .seed = 28},
    {"all-wind-clockwise", build_winding, {CLOCKWISE}},
    {"all-wind-counter-clockwise", build_winding, {COUNTER_CLOCKWISE}},
    {"one-winds-clockwise", build_lone_winding, {CLOCKWISE}},
    {"one-winds-counter-clockwise", build_lone_winding, {COUNTER_CLOCKWISE}},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 6},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 12},
    {"large", .size = SG_LARGE, .seed = 300, .repeat = 10},
    {"max", .size = SG_FULL, .seed = 400, .repeat = 10},
};
