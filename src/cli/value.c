#include "cli/value.h"

#include "text/suggest.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LIST_SIZE = 256, UINT64_TEXT_SIZE = 21 };

static bool parse_integer(const cli_option *option, cli_value *value, sg_error *error)
{
    char *end;
    errno = 0;
    value->integer = strtoull(value->text, &end, 10);
    if (*value->text >= '0' && *value->text <= '9' && !*end && errno == 0 &&
        value->integer >= option->min && value->integer <= option->max)
        return true;
    char max[UINT64_TEXT_SIZE];
    (void)snprintf(max, sizeof max, "%" PRIu64, option->max);
    return sg_fail(error, SANGEO_BAD_ARGUMENT,
                   SG_MSG("cli.bad-integer", option->name, option->min, max, value->text));
}

static bool parse_decimal(const cli_option *option, cli_value *value, sg_error *error)
{
    char *end;
    value->decimal = strtod(value->text, &end);
    if (!*end && value->decimal > 0 && value->decimal <= (double)option->max)
        return true;
    return sg_fail(error, SANGEO_BAD_ARGUMENT,
                   SG_MSG("cli.bad-decimal", option->name, option->max, value->text));
}

static bool parse_choice(const cli_option *option, cli_value *value, sg_error *error)
{
    sg_suggestion near = {.typed = value->text};
    char array[LIST_SIZE];
    sg_buffer list = sg_buffer_over(array, sizeof array);
    const char *choice;
    for (value->integer = 0; (choice = cli_choice(option, value->integer)); value->integer++) {
        if (strcmp(value->text, choice) == 0)
            return true;
        sg_suggest(&near, choice);
        sg_append_printf(&list, "%s%s", list.size > 0 ? ", " : "", choice);
    }
    return sg_fail(
        error, SANGEO_BAD_ARGUMENT,
        near.best ? SG_MSG("cli.bad-choice-but-near", option->name, array, value->text, near.best)
                  : SG_MSG("cli.bad-choice", option->name, array, value->text));
}

bool cli_parse_value(const cli_option *option, const char *text, cli_value *value, sg_error *error)
{
    value->text = text ? text : "";
    if (option->kind != CLI_NOTHING && !*value->text)
        return sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("cli.missing-value", option->name));
    switch (option->kind) {
    case CLI_INTEGER:
        return parse_integer(option, value, error);
    case CLI_DECIMAL:
        return parse_decimal(option, value, error);
    case CLI_CHOICE:
    case CLI_TOPIC:
        return parse_choice(option, value, error);
    default:
        return true;
    }
}
