/* The end of the report: how far the program got, and how to go on. */
#include "cli/console.h"
#include "cli/report_parts.h"
#include "cli/screen.h"
#include "text/unicode.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LABEL_WIDTH = 8, MAX_OWN_WORDS = 20, NUMBER_SIZE = 24, MAX_NAMED = 4, MAX_NAME_WIDTH = 24 };

static sg_message describe_search(const cli_report *report, const char *seed, const char *name)
{
    const sg_judgement *j = &report->judgement;
    bool accepted = cli_verdict(report) == SG_AC;
    if (j->origin == SG_FROM_HUNT)
        return accepted ? SG_MSG("report.hunt-passed", j->cases_run, seed)
                        : SG_MSG("report.hunt-failed", j->cases_run, seed);
    if (cli_has(report->call, OPT_INPUT))
        return SG_MSG("report.one-input");
    if (accepted)
        return SG_MSG("report.passed", j->cases_run);
    /* A case of the suite is named for what it tests, which would give the mistake away. */
    if (j->origin == SG_FROM_SUITE && !cli_gives_spoilers(report->call))
        return SG_MSG("report.failed", j->case_number, j->case_count);
    return SG_MSG("report.failed-named", j->case_number, j->case_count, SG_RAW(name));
}

static void append_file_name(sg_buffer *out, const char *path)
{
    const char *name = sg_base_name(path);
    cli_append_clipped(out, name, strlen(name), MAX_NAME_WIDTH);
}

void cli_append_summary(sg_buffer *out, const cli_report *report)
{
    const sg_judgement *judgement = &report->judgement;
    char seed[NUMBER_SIZE];
    char name_array[CLI_VALUE_SIZE];
    char memory_array[NUMBER_SIZE];
    sg_buffer name = sg_buffer_over(name_array, sizeof name_array);
    sg_buffer memory = sg_buffer_over(memory_array, sizeof memory_array);
    (void)snprintf(seed, sizeof seed, "%" PRIu64, judgement->seed);
    append_file_name(&name, judgement->label);
    cli_append_megabytes(&memory, judgement->max_memory_kb);

    cli_say(out, report, describe_search(report, seed, name_array));
    sg_append_char(out, ' ');
    cli_say_line(out, report, SG_MSG("report.usage", judgement->max_time_ms, memory_array));
    if (cli_verdict(report) == SG_AC)
        cli_say_line(
            out, report,
            SG_MSG("report.limits", report->allowance.time_ms, report->allowance.memory_kb / 1024));
}

static void append_saved(sg_buffer *out, const cli_report *report, const char *key,
                         const sg_names *paths)
{
    char array[CLI_VALUE_SIZE];
    sg_buffer list = sg_buffer_over(array, sizeof array);
    for (size_t i = 0; i < SG_MIN(paths->count, (size_t)MAX_NAMED); i++) {
        sg_append_text(&list, i > 0 ? ", " : "");
        append_file_name(&list, paths->items[i]);
    }
    if (paths->count > MAX_NAMED)
        cli_say(&list, report, SG_MSG("report.and-more", paths->count - MAX_NAMED));
    cli_say(out, report, SG_MSG(key, SG_RAW(array)));
}

void cli_append_fixed(sg_buffer *out, const cli_report *report)
{
    const sg_names *fixed = &report->judgement.fixed;
    const sg_names *unfixed = &report->judgement.unfixed;
    if (fixed->count > 0)
        append_saved(out, report, "report.fixed", fixed);
    if (fixed->count > 0 && unfixed->count > 0)
        sg_append_char(out, ' ');
    if (unfixed->count > 0)
        append_saved(out, report, "report.unfixed", unfixed);
    if (fixed->count + unfixed->count > 0)
        sg_append_char(out, '\n');
}

static void append_label(sg_buffer *out, const cli_report *report, const char *key)
{
    const char *label = sg_text(cli_messages(report->call), key);
    sg_append_text(out, label);
    sg_append_repeated(out, ' ', LABEL_WIDTH - sg_text_width(label, strlen(label)));
}

static void append_page(sg_buffer *out, const cli_report *report)
{
    const char *hint = sg_text(cli_messages(report->call), "report.in-browser");
    append_label(out, report, "report.label.page");
    size_t start = out->size;
    sg_append_escaped(out, report->page_path, strlen(report->page_path));
    size_t width = LABEL_WIDTH + sg_text_width(sg_buffer_text(out) + start, out->size - start);
    if (width + sg_text_width(hint, strlen(hint)) <= CLI_PAGE_WIDTH)
        sg_append_text(out, hint);
    sg_append_char(out, '\n');
}

/* A path that starts like an option would be read as one. */
static const char *as_operand(char room[SG_PATH_SIZE], const char *path)
{
    sg_error ignored;
    return *path == '-' && sg_join_path(room, ".", path, &ignored) ? room : path;
}

static void append_play(sg_buffer *out, const cli_report *report)
{
    sg_rules rules;
    cli_suspected_rules(report, &rules);
    char path[SG_PATH_SIZE];
    char array[CLI_VALUE_SIZE];
    sg_buffer value = sg_buffer_over(array, sizeof array);
    const char *option = NULL;
    if (rules.mistake_count > 0) {
        option = "--mistake";
        sg_append_mistake_list(&value, &rules);
    } else if (report->opening_step > 0) {
        option = "--from";
        sg_append_int(&value, report->opening_step);
    }
    append_label(out, report, "report.label.play");
    cli_append_command(out, LABEL_WIDTH,
                       (const char *[]){report->call->self, "play", report->target.problem->id,
                                        as_operand(path, report->input_path), option, array, NULL});
}

/* The options that change a verdict, what is told of it, or where it is kept. */
static const char **add_options(const char **word, const cli_call *call)
{
    static const struct {
        cli_option_id id;
        const char *spelling;
    } kept[] = {
        {OPT_LANG, "--lang"},
        {OPT_TIME_SCALE, "--time-scale"},
        {OPT_OUT, "--out"},
        {OPT_NO_SPOILERS, "--no-spoilers"},
        {OPT_VERDICT_ONLY, "--verdict-only"},
    };
    for (size_t i = 0; i < SG_COUNT(kept); i++) {
        if (!cli_has(call, kept[i].id))
            continue;
        *word++ = kept[i].spelling;
        if (cli_options[kept[i].id].kind != CLI_NOTHING)
            *word++ = call->values[kept[i].id].text;
    }
    return word;
}

/* The call of `name`, judge or hunt, on the same program. `input` may be NULL. */
static void append_call(sg_buffer *out, const cli_report *report, const char *label,
                        const char *name, const char *input)
{
    const cli_target *target = &report->target;
    size_t command_size = 0;
    while (target->command && target->command[command_size])
        command_size++;
    const char **words = calloc(MAX_OWN_WORDS + command_size, sizeof *words);
    if (!words) {
        out->failed = true;
        return;
    }
    char source[SG_PATH_SIZE];
    const char **word = words;
    *word++ = report->call->self;
    *word++ = name;
    *word++ = target->problem->id;
    if (target->source)
        *word++ = as_operand(source, target->source);
    if (input) {
        *word++ = "--input";
        *word++ = input;
    }
    word = add_options(word, report->call);
    if (target->command) {
        *word++ = "--";
        memcpy(word, target->command, command_size * sizeof *word);
    }
    append_label(out, report, label);
    cli_append_command(out, LABEL_WIDTH, words);
    free(words);
}

void cli_append_next_steps(sg_buffer *out, const cli_report *report)
{
    if (*report->page_path) {
        append_page(out, report);
        append_play(out, report);
    }
    if (*report->input_path)
        append_call(out, report, "report.label.rerun", "judge", report->input_path);
    else if (cli_verdict(report) == SG_AC && cli_has(report->call, OPT_INPUT))
        append_call(out, report, "report.label.suite", "judge", NULL);
}
