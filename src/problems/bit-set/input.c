#include "input.h"

static const char *const verbs[VERBS] = {
    [ADD] = "add",     [REMOVE] = "remove", [TOGGLE] = "toggle",
    [CHECK] = "check", [ALL] = "all",       [EMPTY] = "empty",
};

static const sg_input_part parts[] = {
    [COUNT_PART] = SG_LINE(SG_STEPS(command_count, "commands", "M", 1, MAX_COMMANDS)),
    [COMMANDS_PART] =
        SG_LIST(commands, "M", SG_WORD(commands[0].verb, "verb", verbs),
                SG_INT(commands[0].x, "number", 1, LARGEST, .after_words = CHECK + 1)),
};

static const sg_format format = {SG_PARTS_OF(parts)};
