/* Many right programs keep a list of fish, and take seconds for a million. So only one case goes
 * that far, and it grows so quickly that the rounds before its last have few fish to move. */
#include "internal.h"

enum { HUNDREDS = 1000, THOUSANDS = 20000, BEYOND_16_BITS = 400000 };

/* Ten fish in any of the generator's styles, for as many rounds as stay within `limit` fish. In so
 * long a run, one wrong move anywhere changes the answer. */
static void build_long_run(void *input, sg_choices *choices, int limit)
{
    sg_shark_duplication_generate(input, choices, SG_FULL);
    sg_shark_duplication_limit_rounds(input, limit);
}

/* The first round has nothing to eat, and so takes the first route that stays inside. */
static void build_out_of_reach(void *input, sg_choices *choices, int shark)
{
    (void)choices;
    bool high = shark / SIDE < SIDE / 2;
    bool left = shark % SIDE < SIDE / 2;
    int far_corner = (high ? CELLS - SIDE : 0) + (left ? SIDE - 1 : 0);
    first_fish fish = {ahead(far_corner, high ? UP : DOWN), high ? DOWN : UP};
    *(puzzle *)input = (puzzle){.fish_count = 1, .rounds = 12, .fish = {fish}, .shark = shark};
}

/* One heading in ten different cells, so that each of its steps and turns counts. */
static void build_one_heading(void *input, sg_choices *choices, int heading)
{
    puzzle *in = input;
    int cells[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        cells[cell] = cell;
    sg_shuffle(choices, cells, CELLS);
    *in = (puzzle){.fish_count = MAX_FISH, .rounds = 8, .shark = cells[MAX_FISH]};
    for (int i = 0; i < MAX_FISH; i++)
        in->fish[i] = (first_fish){cells[i], heading};
}

#define OUT_OF_REACH(row, column)                                                                  \
    {                                                                                              \
        "out-of-reach-" #row "-" #column, .build = build_out_of_reach,                             \
                                          .parameter = ((row)-1) * SIDE + (column)-1               \
    }
#define ONE_HEADING(number)                                                                        \
    {                                                                                              \
        "all-heading-" #number, .build = build_one_heading, .parameter = (number)-1,               \
                                .seed = (number)                                                   \
    }

static const sg_case suite[] = {
    {"example-1", "2 2\n1 1 1\n3 4 3\n3 2\n", .example = true},
    {"example-2", "4 5\n2 2 4\n2 2 7\n4 1 6\n1 4 2\n2 2\n", .example = true},
    {"all-least", .text = "1 1\n1 1 1\n1 1\n"},
    {"all-greatest", .text = "1 1\n4 4 8\n4 4\n"},
    {"twins", .text = "2 1\n2 4 2\n2 4 2\n3 2\n"},
    {"shark-in-the-way", .text = "2 1\n4 3 3\n1 1 7\n3 3\n"},
    {"routes-tie", .text = "1 2\n1 3 3\n3 4\n"},
    {"there-and-back", .text = "1 2\n3 2 6\n1 2\n"},
    {"seven-turns", .text = "1 3\n4 4 2\n3 3\n"},
    {"scent-in-the-way", .text = "1 3\n3 2 6\n4 1\n"},
    {"scent-gone", .text = "1 4\n4 1 3\n3 3\n"},
    {"scent-renewed", .text = "2 5\n1 1 1\n1 2 1\n1 2\n"},
    {"stuck", .text = "1 4\n1 2 3\n2 4\n"},
    {"stuck-then-free", .text = "3 4\n2 1 4\n2 1 7\n4 1 2\n3 2\n"},
    {"meal-at-start", .text = "3 4\n1 4 8\n1 4 1\n1 4 6\n1 4\n"},
    {"left-at-start", .text = "3 3\n2 1 7\n3 1 8\n1 1 7\n2 1\n"},
    {"meal-then-nothing-1", .text = "1 8\n3 4 8\n4 4\n"},
    {"meal-then-nothing-2", .text = "3 8\n4 1 3\n4 1 6\n4 1 6\n4 1\n"},
    {"meal-then-nothing-3", .text = "4 8\n3 3 7\n3 3 7\n3 3 7\n3 3 7\n3 4\n"},
    OUT_OF_REACH(1, 1),
    OUT_OF_REACH(1, 2),
    OUT_OF_REACH(1, 4),
    OUT_OF_REACH(2, 1),
    OUT_OF_REACH(2, 3),
    OUT_OF_REACH(3, 3),
    OUT_OF_REACH(4, 4),
    ONE_HEADING(1),
    ONE_HEADING(2),
    ONE_HEADING(3),
    ONE_HEADING(4),
    ONE_HEADING(5),
    ONE_HEADING(6),
    ONE_HEADING(7),
    ONE_HEADING(8),
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 6},
    {"hundreds", .build = build_long_run, .parameter = HUNDREDS, .seed = 300, .repeat = 6},
    {"thousands", .build = build_long_run, .parameter = THOUSANDS, .seed = 400, .repeat = 8},
    /* The population still grows in round 100. */
    {"last-round-counts-1", .text = "2 100\n4 3 1\n4 3 7\n2 2\n"},
    {"last-round-counts-2",
     .text = "10 100\n4 3 2\n4 3 8\n4 3 6\n4 3 1\n4 3 2\n4 3 6\n4 3 5\n4 3 2\n4 3 5\n4 3 1\n2 2\n"},
    {"last-round-counts-3",
     .text = "10 100\n2 4 3\n2 4 3\n2 4 3\n2 4 3\n2 4 7\n2 4 3\n2 4 3\n2 4 3\n2 4 3\n2 4 3\n3 2\n"},
    {"never-grows", .text = "1 100\n4 1 3\n2 1\n"},
    /* It looks settled for some fifty rounds, and then explodes. */
    {"late-growth",
     .text = "10 68\n2 1 4\n2 1 4\n2 1 4\n2 1 4\n2 1 4\n2 1 4\n1 1 3\n2 1 4\n2 1 4\n2 1 4\n1 2\n"},
    {"beyond-16-bits", .build = build_long_run, .parameter = BEYOND_16_BITS, .seed = 500,
     .heavy = true},
    {"just-under-a-million",
     "10 24\n1 1 4\n4 2 5\n2 2 2\n4 3 8\n1 2 3\n2 4 4\n1 1 6\n1 1 4\n1 4 4\n3 2 5\n2 2\n",
     .heavy = true},
};

const sg_cases sg_shark_duplication_cases = {sg_shark_duplication_generate, suite, SG_COUNT(suite)};
