/* Turns the command line into a cli_call. */
#include "cli/call.h"
#include "cli/locale.h"
#include "cli/value.h"
#include "text/suggest.h"

#include <getopt.h>
#include <string.h>

/* What getopt_long returns: '-' first in its list keeps operands in their places. */
#define SHORT_OPTIONS "-:h"
enum { GOT_OPERAND = 1, GOT_FIRST_OPTION = 256, GOT_VERSION = GOT_FIRST_OPTION + OPT_COUNT };
enum { NAME_SIZE = 64 };

static bool allows(const cli_call *call, int option)
{
    return call->command ? cli_takes(call->command, option) : option >= OPT_LOCALE;
}

static bool take_operand(cli_call *call, const char *word, sg_error *error)
{
    if (!call->command) {
        call->command = cli_find_command(word, error);
        return call->command != NULL;
    }
    if (call->operand_count == call->command->max_operands)
        return sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("cli.extra-operand", word));
    call->operands[call->operand_count++] = word;
    return true;
}

static bool refuse_option(const cli_call *call, const char *word, sg_error *error)
{
    char array[NAME_SIZE];
    sg_buffer name = sg_buffer_over(array, sizeof array);
    const char *start = word + strspn(word, "-");
    sg_append(&name, start, strcspn(start, "="));
    sg_suggestion near = {.typed = array};
    for (int option = 0; option < OPT_COUNT; option++)
        if (allows(call, option))
            sg_suggest(&near, cli_options[option].name);
    return sg_fail(error, SANGEO_BAD_ARGUMENT,
                   near.best ? SG_MSG("cli.unknown-option-but-near", word, near.best)
                             : SG_MSG("cli.unknown-option", word));
}

/* getopt_long takes abbreviations, which a later option could make ambiguous in a user's script. */
static bool is_spelled_out(const char *word, const char *name)
{
    return strcspn(word, "=") == strlen("--") + strlen(name);
}

/* `got` is what getopt_long made of `word`. */
static bool take_option(cli_call *call, int got, const char *word, sg_error *error)
{
    if (got == GOT_VERSION && is_spelled_out(word, "version")) {
        call->wants_version = true;
        return true;
    }
    int option = got == 'h' ? OPT_HELP : (got == ':' ? optopt : got) - GOT_FIRST_OPTION;
    if (option < 0 || option >= OPT_COUNT || !allows(call, option) ||
        (got != 'h' && !is_spelled_out(word, cli_options[option].name)))
        return refuse_option(call, word, error);
    return cli_parse_value(&cli_options[option], got == ':' ? NULL : optarg, &call->values[option],
                           error);
}

static bool take_after_dashes(cli_call *call, char **words, sg_error *error)
{
    if (call->command && call->command->takes_program && *words) {
        call->program = words;
        return true;
    }
    for (; *words; words++)
        if (!take_operand(call, *words, error))
            return false;
    return true;
}

static bool take_words(cli_call *call, int argc, char **argv, sg_error *error)
{
    struct option table[OPT_COUNT + 2] = {
        [OPT_COUNT] = {"version", no_argument, NULL, GOT_VERSION}};
    for (int i = 0; i < OPT_COUNT; i++) {
        int argument = cli_options[i].kind == CLI_NOTHING ? no_argument : required_argument;
        table[i] = (struct option){cli_options[i].name, argument, NULL, GOT_FIRST_OPTION + i};
    }
    for (;;) {
        const char *word = argv[optind];
        int got = getopt_long(argc, argv, SHORT_OPTIONS, table, NULL);
        if (got == -1)
            return take_after_dashes(call, argv + optind, error);
        if (!(got == GOT_OPERAND ? take_operand(call, optarg, error)
                                 : take_option(call, got, word, error)))
            return false;
    }
}

bool cli_parse(cli_call *call, int argc, char **argv, sg_error *error)
{
    *call = (cli_call){.self = argv[0], .locale = cli_choose_locale(argc, argv)};
    /* The commonest calls have no option, and need not set up getopt_long. */
    int first = 1;
    for (; first < argc && argv[first][0] != '-'; first++)
        if (!take_operand(call, argv[first], error))
            return false;
    if (first < argc && !take_words(call, argc - first + 1, argv + first - 1, error))
        return false;
    if (call->command && call->operand_count < call->command->min_operands &&
        !cli_has(call, OPT_HELP) && !call->wants_version)
        return sg_fail(error, SANGEO_BAD_ARGUMENT,
                       SG_MSG("cli.missing-operand", call->command->name, call->command->usage[0]));
    return true;
}
