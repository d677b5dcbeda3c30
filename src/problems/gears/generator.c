/* The generator. Each style makes something likely that even chances seldom give. */
#include "model.h"

typedef enum { EVEN_TEETH, FEW_SOUTH, FEW_NORTH, STRIPED } teeth_style;
typedef enum { ANY_COMMANDS, ONE_GEAR, ONE_WAY, ONE_COMMAND } command_style;

/* Even chances come up as often as all other styles together. */
static int random_style(sg_choices *choices, int last_style)
{
    int style = sg_random_int(choices, 1 - last_style, last_style);
    return SG_MAX(style, 0);
}

static int south_percent(teeth_style style, int gear)
{
    /* Neighbours of mostly opposite poles make long chains. */
    if (style == STRIPED)
        return gear % 2 ? 80 : 20;
    return style == EVEN_TEETH ? 50 : style == FEW_SOUTH ? 20 : 80;
}

static void random_commands(puzzle *in, sg_choices *choices)
{
    command_style style = (command_style)random_style(choices, ONE_COMMAND);
    for (int i = 0; i < in->command_count; i++) {
        command *order = &in->commands[i];
        order->gear = sg_random_int(choices, 0, GEARS - 1);
        order->direction = sg_random_int(choices, 0, 1) ? COUNTER_CLOCKWISE : CLOCKWISE;
        if (style == ONE_GEAR || style == ONE_COMMAND)
            order->gear = in->commands[0].gear;
        if (style == ONE_WAY || style == ONE_COMMAND)
            order->direction = in->commands[0].direction;
    }
}

static void generate(void *input, sg_choices *choices, sg_size size)
{
    puzzle *in = input;
    in->command_count = sg_random_count(choices, size, 1, MAX_COMMANDS);
    teeth_style style = (teeth_style)random_style(choices, STRIPED);
    for (int gear = 0; gear < GEARS; gear++)
        for (int tooth = 0; tooth < TEETH; tooth++)
            in->teeth[gear][tooth] = sg_random_chance(choices, south_percent(style, gear));
    random_commands(in, choices);
}
