#include "cli/judge_flow.h"

#include "cli/console.h"
#include "cli/judge_hearing.h"
#include "cli/report_parts.h"

#include <unistd.h>

bool cli_open_hearing(cli_hearing *hearing, const cli_call *call, cli_searcher searcher,
                      sg_error *error)
{
    *hearing = (cli_hearing){.call = call,
                             .searcher = searcher,
                             .workspace = sg_workspace_open(error),
                             .progress = cli_new_progress(call)};
    return hearing->workspace != NULL;
}

int cli_close_hearing(cli_hearing *hearing, int exit_code)
{
    const char *path = hearing->call->values[OPT_JUNIT].text;
    sg_error error;
    sg_workspace_close(hearing->workspace);
    if (path && !sg_interrupted() && !cli_junit_write(&hearing->junit, path, &error))
        exit_code = cli_fail(hearing->call, &error);
    sg_buffer_free(&hearing->junit.cases);
    sg_exit_if_interrupted();
    return exit_code;
}

/* JSON has no key for the compiler's words or the line of a crash, so these become notes. */
static void note_remarks(const cli_report *report)
{
    sg_buffer text = {0};
    if (cli_verdict(report) == SG_CE)
        cli_append_report(&text, report, false);
    cli_append_remarks(&text, report);
    cli_append_fixed(&text, report);
    (void)sg_write_all(STDERR_FILENO, text.data, text.size);
    sg_buffer_free(&text);
}

static int tell(cli_hearing *hearing, const cli_report *report)
{
    const cli_call *call = hearing->call;
    sg_buffer text = {0};
    if (cli_has(call, OPT_JSON)) {
        note_remarks(report);
        cli_append_report_json(&text, report, false);
    } else {
        cli_append_report(&text, report, cli_uses_color(call, STDOUT_FILENO));
    }
    int exit_code = cli_finish(call, &text, cli_verdict(report) == SG_AC ? CLI_DONE : CLI_REJECTED);
    hearing->output_failed = exit_code == CLI_FAILED;
    return exit_code;
}

int cli_examine_and_tell(cli_hearing *hearing, const cli_target *target)
{
    cli_report report = {.call = hearing->call, .target = *target};
    sg_error error;
    int exit_code = CLI_FAILED;
    if (cli_examine(hearing, &report, &error))
        exit_code = tell(hearing, &report);
    else if (sg_interrupted())
        cli_note(hearing->call, SG_MSG("judge.interrupted"));
    else
        exit_code = cli_fail(hearing->call, &error);
    cli_report_free(&report);
    return exit_code;
}

static bool call_search(const void *user, const sg_subject *subject, cli_report *report,
                        sg_error *error)
{
    cli_search *const *search = user;
    return (*search)(report->call, subject, &report->judgement, error);
}

int cli_judge_by(const cli_call *call, cli_search *search)
{
    cli_target target;
    cli_hearing hearing;
    sg_error error;
    if (!cli_find_target(call, &target, &error) ||
        !cli_open_hearing(&hearing, call, (cli_searcher){call_search, &search}, &error))
        return cli_fail(call, &error);
    return cli_close_hearing(&hearing, cli_examine_and_tell(&hearing, &target));
}
