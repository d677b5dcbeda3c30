/* What follows from a problem's schema: its limits hold, its default inputs are valid, and cuts
 * leave inputs of the length asked for. */
#include "workbench.h"

#include <stdio.h>
#include <string.h>

enum { SEEDS = 40, MOST_FIELDS = 4096, LARGEST_CHECKED = 1 << 20 };

typedef struct {
    sg_field list[MOST_FIELDS];
    size_t count;
} fields;

static void see_field(void *user, const sg_field *field)
{
    fields *seen = user;
    if (seen->count < MOST_FIELDS)
        seen->list[seen->count++] = *field;
}

static sg_place place_of(const char *text, size_t offset)
{
    sg_place place = {1, 1};
    for (size_t i = 0; i < offset; i++)
        place = text[i] == '\n' ? (sg_place){place.line + 1, 1}
                                : (sg_place){place.line, place.column + 1};
    return place;
}

/* The error must be on the value's line, at the value or at the start of its packed row. */
static void require_refusal(workbench *bench, const sg_field *field, const char *value)
{
    const char *text = bench->text.data;
    sg_buffer edited = {0};
    sg_append_printf(&edited, "%.*s%s%s", (int)field->offset, text, value,
                     text + field->offset + field->size);
    bool valid = sg_parse_input(bench->problem, &edited, bench->input, &bench->error);
    sg_buffer_free(&edited);
    size_t start = field->offset;
    while (start > 0 && !strchr(" \n", text[start - 1]))
        start--;
    sg_place place = place_of(text, start);
    if (valid || bench->error.place.line != place.line || bench->error.place.column != place.column)
        give_up(bench, "%s is not refused as %s at %ld:%ld", value, field->name, place.line,
                place.column);
}

static void refuse_outside(workbench *bench, const sg_field *field)
{
    char number[sizeof "-2147483648"];
    require_refusal(bench, field, "?");
    if (field->words)
        return;
    snprintf(number, sizeof number, "%d", field->min - 1);
    require_refusal(bench, field, number);
    snprintf(number, sizeof number, "%d", field->max + 1);
    require_refusal(bench, field, number);
}

static bool is_first_or_last(const fields *seen, size_t index)
{
    bool earlier = false;
    bool later = false;
    for (size_t i = 0; i < seen->count; i++) {
        bool same = strcmp(seen->list[i].name, seen->list[index].name) == 0;
        earlier |= same && i < index;
        later |= same && i > index;
    }
    return !earlier || !later;
}

static void check_refusals(workbench *bench)
{
    static fields seen;
    seen.count = 0;
    sg_read_options options = {.see_field = see_field, .user = &seen};
    require(bench, sg_read_input(bench->problem, bench->text.data, bench->text.size, options,
                                 bench->input, &bench->error));
    sg_message_context messages = sg_problem_messages(bench->problem, SANGEO_ENGLISH);
    for (size_t i = 0; i < seen.count; i++) {
        if (!is_first_or_last(&seen, i))
            continue;
        if (sg_text(messages, seen.list[i].name) == seen.list[i].name)
            give_up(bench, "there is no message %s", seen.list[i].name);
        refuse_outside(bench, &seen.list[i]);
    }
}

static void require_valid(workbench *bench)
{
    require(bench, sg_write_input(bench->problem, bench->input, &bench->text, &bench->error));
    if (bench->text.size <= LARGEST_CHECKED)
        (void)solve_every_way(bench);
    else
        require(bench, sg_parse_input(bench->problem, &bench->text, bench->input, &bench->error));
}

/* A guarantee may take more than was asked for, but never less. */
static void check_cut(workbench *bench, const sg_axis *axis, sg_choices *choices)
{
    const sg_format *format = bench->problem->format;
    int length = sg_axis_length(format, axis, bench->input);
    int step = SG_MAX(axis->step, 1);
    if (length == axis->min)
        return;
    int count = step * sg_random_int(choices, 1, (length - axis->min) / step);
    sg_cut_axis(format, axis, bench->input, sg_random_int(choices, 0, length - count), count);
    require_valid(bench);
    if (sg_axis_length(format, axis, bench->input) > length - count)
        give_up(bench, "a cut of %d from %s = %d left too many", count, axis->symbol, length);
}

void check_limits(workbench *bench, char **arguments)
{
    (void)arguments;
    const sg_format *format = bench->problem->format;
    for (int limits = 0; limits < 4; limits++) {
        sg_fill_at_limits(format, bench->input, (sg_limit)(limits / 2), (sg_limit)(limits % 2));
        require_valid(bench);
    }
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sg_choices choices = sg_random_choices(seed);
        sg_fill_randomly(format, bench->input, &choices, seed % 2 ? SG_SMALL : SG_TINY);
        require_valid(bench);
        check_refusals(bench);
        for (size_t i = 0; i < sg_axis_count(format); i++) {
            generate(bench, sg_random_choices(seed), SG_SMALL);
            check_cut(bench, sg_axis_at(format, i), &choices);
        }
    }
    printf("%s: the limits hold\n", bench->problem->name);
}
