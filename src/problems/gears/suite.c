#include "internal.h"

static void fill_teeth(puzzle *in, int gear, const char *poles)
{
    for (int tooth = 0; tooth < TEETH; tooth++)
        in->teeth[gear][tooth] = poles[tooth] - '0';
}

/* One command, on which the answer shows each gear's direction or that it stood still. */
static void build_one_command(void *input, sg_choices *choices, int contacts_and_gear)
{
    puzzle *in = input;
    int differing = contacts_and_gear / GEARS;
    command order = {contacts_and_gear % GEARS, CLOCKWISE};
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
static void build_winding(void *input, sg_choices *choices, int direction)
{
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
static void build_lone_winding(void *input, sg_choices *choices, int direction)
{
    (void)choices;
    puzzle *in = input;
    for (int gear = 0; gear < GEARS; gear++)
        fill_teeth(in, gear, gear == 0 ? "00001000" : "00000000");
    in->command_count = MAX_COMMANDS;
    for (int i = 0; i < MAX_COMMANDS; i++)
        in->commands[i] = (command){0, direction};
}

#define ONE_COMMAND(label, differing, gear)                                                        \
    {                                                                                              \
        label, .build = build_one_command, .parameter = (differing)*GEARS + (gear)-1,              \
               .seed = (differing)*GEARS + (gear)                                                  \
    }

static const sg_case suite[] = {
    {"example-1", "01100001\n10010001\n11000100\n00101101\n2\n1 1\n3 -1\n", .example = true},
    {"example-2", "11010010\n00111010\n10100110\n01001101\n5\n2 -1\n4 1\n1 1\n3 1\n2 1\n",
     .example = true},
    {"all-north", .text = "00000000\n00000000\n00000000\n00000000\n1\n1 1\n"},
    {"all-south", .text = "11111111\n11111111\n11111111\n11111111\n1\n4 -1\n"},
    ONE_COMMAND("first-turns-all", 7, 1),
    ONE_COMMAND("second-turns-all", 7, 2),
    ONE_COMMAND("third-turns-all", 7, 3),
    ONE_COMMAND("fourth-turns-all", 7, 4),
    ONE_COMMAND("first-turns-alone", 6, 1),
    ONE_COMMAND("second-turns-alone", 4, 2),
    ONE_COMMAND("third-turns-alone", 1, 3),
    ONE_COMMAND("fourth-turns-alone", 3, 4),
    ONE_COMMAND("first-turns-two", 5, 1),
    ONE_COMMAND("first-turns-three", 3, 1),
    ONE_COMMAND("second-turns-left", 5, 2),
    ONE_COMMAND("second-turns-right", 6, 2),
    ONE_COMMAND("second-turns-neighbours", 3, 2),
    ONE_COMMAND("third-turns-left", 3, 3),
    ONE_COMMAND("third-turns-right", 5, 3),
    ONE_COMMAND("third-turns-neighbours", 6, 3),
    ONE_COMMAND("fourth-turns-two", 5, 4),
    ONE_COMMAND("fourth-turns-three", 6, 4),
    {"all-wind-clockwise", .build = build_winding, .parameter = CLOCKWISE},
    {"all-wind-counter-clockwise", .build = build_winding, .parameter = COUNTER_CLOCKWISE},
    {"one-winds-clockwise", .build = build_lone_winding, .parameter = CLOCKWISE},
    {"one-winds-counter-clockwise", .build = build_lone_winding, .parameter = COUNTER_CLOCKWISE},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 6},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 12},
    {"large", .size = SG_LARGE, .seed = 300, .repeat = 10},
    {"max", .size = SG_FULL, .seed = 400, .repeat = 10},
};

const sg_cases sg_gears_cases = {sg_gears_generate, suite, SG_COUNT(suite)};
