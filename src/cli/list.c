#include "cli/console.h"
#include "cli/table.h"
#include "host/posix/os/json.h"

static json_t *describe(const sangeo_problem *problem, sangeo_locale locale)
{
    return json_pack("{ss ss ss ss ss si si}", "id", sangeo_problem_id(problem), "name",
                     sangeo_problem_name(problem), "title", sangeo_problem_title(problem, locale),
                     "title_en", sangeo_problem_title(problem, SANGEO_ENGLISH), "title_ko",
                     sangeo_problem_title(problem, SANGEO_KOREAN), "time_limit_ms",
                     sangeo_problem_time_limit_ms(problem), "memory_limit_mb",
                     sangeo_problem_memory_limit_mb(problem));
}

static void list_as_json(sg_buffer *out, sangeo_locale locale)
{
    json_t *problems = json_array();
    for (size_t i = 0; i < sangeo_problem_count(); i++)
        problems = sg_json_push(problems, describe(sangeo_problem_at(i), locale));
    sg_append_json_line(out, problems);
}

/* The short name is English already, and the Korean title is how learners know a problem. */
static void list_as_table(sg_buffer *out, sg_message_context messages)
{
    sg_buffer rows = {0};
    sg_append_message(&rows, messages, SG_MSG("list.header"));
    for (size_t i = 0; i < sangeo_problem_count(); i++) {
        const sangeo_problem *problem = sangeo_problem_at(i);
        sg_append_printf(&rows, "%s\t%s\t%s\t%g%s\t%d MB\n", sangeo_problem_id(problem),
                         sangeo_problem_name(problem), sangeo_problem_title(problem, SANGEO_KOREAN),
                         sangeo_problem_time_limit_ms(problem) / 1000.0,
                         sg_text(messages, "list.seconds"),
                         sangeo_problem_memory_limit_mb(problem));
    }
    cli_append_table(out, &rows);
    sg_buffer_free(&rows);
}

static int run(const cli_call *call)
{
    sg_buffer result = {0};
    if (cli_has(call, OPT_JSON))
        list_as_json(&result, call->locale);
    else
        list_as_table(&result, cli_messages(call));
    return cli_finish(call, &result, CLI_DONE);
}

const cli_command cli_list = {
    .name = "list",
    .usage = {"[--json]"},
    .examples = {"--locale ko", "--json"},
    .options = CLI_TAKES(OPT_JSON),
    .run = run,
};
