#include "model.h"

static puzzle *begin(void *input)
{
    puzzle *in = input;
    in->command_count = 0;
    return in;
}

static void put(puzzle *in, int action, int x)
{
    in->commands[in->command_count++] = command_of(action, x);
}

static void put_each(puzzle *in, int action)
{
    for (int x = 1; x <= LARGEST; x++)
        put(in, action, x);
}

/* One command on the set as it starts, and a look at every number. */
static void build_from_start(void *input, sg_choices *choices, const int *with)
{
    int action = with[0];
    puzzle *in = begin(input);
    if (takes_number(action))
        put_each(in, action);
    else
        put(in, action, 0);
    put_each(in, CHECK);
}

/* The verb on each number in turn, in an empty and in a full set: no other number may change. */
static void build_each_alone(void *input, sg_choices *choices, const int *with)
{
    int action = with[0];
    puzzle *in = begin(input);
    for (int reset = ALL; reset <= EMPTY; reset++) {
        for (int x = 1; x <= LARGEST; x++) {
            put(in, reset, 0);
            put(in, action, x);
            put_each(in, CHECK);
        }
    }
}

/* Every sequence of four verbs on one number, each followed by a look at it and a neighbour. */
static void build_sequences(void *input, sg_choices *choices, const int *with)
{
    int x = with[0];
    puzzle *in = begin(input);
    for (int sequence = 0; sequence < VERBS * VERBS * VERBS * VERBS; sequence++) {
        for (int i = 0, rest = sequence; i < 4; i++, rest /= VERBS)
            put(in, rest % VERBS, x);
        put(in, CHECK, x);
        put(in, CHECK, x < LARGEST ? x + 1 : x - 1);
    }
}

/* A count kept for a number, of so many adds, removes or toggles, would wrap round to zero. */
static void build_repeats(void *input, sg_choices *choices, const int *with)
{
    int times = with[0];
    puzzle *in = begin(input);
    int x = sg_random_int(choices, 1, LARGEST);
    for (int action = ADD; action <= TOGGLE; action++) {
        for (int i = 0; i < times; i++)
            put(in, action, x);
        put(in, CHECK, x);
        put(in, action == ADD ? REMOVE : ADD, x);
        put(in, CHECK, x);
    }
}

/* So would a stamp that stands for "emptied since" or "filled since". */
static void build_many_resets(void *input, sg_choices *choices, const int *with)
{
    int times = with[0];
    puzzle *in = begin(input);
    int x = sg_random_int(choices, 1, LARGEST);
    for (int reset = ALL; reset <= EMPTY; reset++) {
        put(in, TOGGLE, x);
        put(in, reset == ALL ? REMOVE : ADD, x);
        for (int i = 0; i < times; i++)
            put(in, reset, 0);
        put(in, CHECK, x);
    }
}

static void put_random(puzzle *in, sg_choices *choices, int last_verb)
{
    int action = sg_random_int(choices, ADD, last_verb);
    put(in, action, sg_random_int(choices, 1, LARGEST));
}

/* The last three commands all show in the answer. */
static void put_ending(puzzle *in)
{
    put(in, CHECK, LARGEST);
    put(in, TOGGLE, LARGEST);
    put(in, CHECK, LARGEST);
}
enum { ENDING = 3 };

static void build_mixed(void *input, sg_choices *choices, const int *with)
{
    int count = with[0];
    puzzle *in = begin(input);
    while (in->command_count < count - ENDING)
        put_random(in, choices, sg_random_chance(choices, 10) ? EMPTY : CHECK);
    put_ending(in);
}

/* At full size, with one command in a thousand random. The numbers have two digits, which makes
 * the input as long as that verb can. */
static void build_nearly_all(void *input, sg_choices *choices, const int *with)
{
    int action = with[0];
    puzzle *in = begin(input);
    while (in->command_count < MAX_COMMANDS - ENDING) {
        if (in->command_count % 1000 == 0)
            put_random(in, choices, CHECK);
        else if (in->command_count % 1000 == 1)
            put(in, CHECK, in->commands[in->command_count - 1].x);
        else
            put(in, action, sg_random_int(choices, 10, LARGEST));
    }
    put_ending(in);
}

static const sg_case suite[] = {
    {"example-1",
     .text =
         "10\nadd 3\nadd 3\ncheck 3\nremove 3\ncheck 3\nall\ntoggle 20\ncheck 20\nempty\ncheck 1\n",
     .example = true},
    {"example-2",
     .text = "12\nremove 7\ncheck 7\ntoggle 12\ncheck 12\nall\nremove 1\ncheck 1\ncheck 20\nall\n"
             "check 1\nempty\ncheck 12\n",
     .example = true},
    {"one-check", .text = "1\ncheck 1\n"},
    {"one-all", .text = "1\nall\n"},
    SG_LIMIT_CASE("one-empty", SG_LEAST, SG_MOST),
    {"no-output", .text = "3\nadd 20\nremove 1\ntoggle 10\n"},
    {"ends-without-a-number", .text = "4\nadd 20\ncheck 20\nempty\nall\n"},
    {"added-twice", .text = "6\nadd 5\nadd 5\ncheck 5\ncheck 6\nremove 5\ncheck 5\n"},
    {"removed-twice", .text = "6\nadd 9\nremove 9\nremove 9\ncheck 9\nadd 9\ncheck 9\n"},
    {"all-after-remove", .text = "4\nall\nremove 4\nall\ncheck 4\n"},
    {"all-after-empty", .text = "4\nall\nempty\nall\ncheck 4\n"},
    {"empty-after-add", .text = "4\nempty\nadd 4\nempty\ncheck 4\n"},
    {"shared-digits",
     .text = "7\nadd 12\nadd 20\ncheck 1\ncheck 2\ncheck 10\ncheck 12\ncheck 20\n"},
    {"starts-empty", build_from_start, {CHECK}},
    {"add-everything", build_from_start, {ADD}},
    {"remove-everything", build_from_start, {REMOVE}},
    {"toggle-everything", build_from_start, {TOGGLE}},
    {"all-is-everything", build_from_start, {ALL}},
    {"add-each-alone", build_each_alone, {ADD}},
    {"remove-each-alone", build_each_alone, {REMOVE}},
    {"toggle-each-alone", build_each_alone, {TOGGLE}},
    {"sequences-on-1", build_sequences, {1}},
    {"sequences-on-10", build_sequences, {10}},
    {"sequences-on-20", build_sequences, {LARGEST}},
    {"repeats-256", build_repeats, {256}, .seed = 1},
    {"repeats-65536", build_repeats, {65536}, .seed = 2},
    {"resets-256", build_many_resets, {256}, .seed = 3},
    {"resets-65536", build_many_resets, {65536}, .seed = 4},
    {"mixed-1000", build_mixed, {1000}, .seed = 5},
    {"mixed-100001", build_mixed, {100001}, .seed = 6},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 4},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 6},
    {"medium", .size = SG_MEDIUM, .seed = 300, .repeat = 6},
    {"full-mixed", build_mixed, {MAX_COMMANDS}, .seed = 7, .heavy = true},
    {"full-check", build_nearly_all, {CHECK}, .seed = 8, .heavy = true},
    {"full-all", build_nearly_all, {ALL}, .seed = 9, .heavy = true},
    {"full-toggle", build_nearly_all, {TOGGLE}, .seed = 10, .heavy = true},
};
