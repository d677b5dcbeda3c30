#include "cli/console.h"
#include "report/columns.h"
#include "text/json.h"

static void emit_problem(sg_buffer *out, const sangeo_problem *problem, sangeo_locale locale)
{
    sg_emit_open(out, NULL, '{');
    sg_emit_text(out, "id", sangeo_problem_id(problem));
    sg_emit_text(out, "name", sangeo_problem_name(problem));
    sg_emit_text(out, "title", sangeo_problem_title(problem, locale));
    sg_emit_text(out, "title_en", sangeo_problem_title(problem, SANGEO_ENGLISH));
    sg_emit_text(out, "title_ko", sangeo_problem_title(problem, SANGEO_KOREAN));
    sg_emit_int(out, "time_limit_ms", sangeo_problem_time_limit_ms(problem));
    sg_emit_int(out, "memory_limit_mb", sangeo_problem_memory_limit_mb(problem));
    sg_append_char(out, '}');
}

static void list_as_json(sg_buffer *out, sangeo_locale locale)
{
    sg_emit_open(out, NULL, '[');
    for (size_t i = 0; i < sangeo_problem_count(); i++)
        emit_problem(out, sangeo_problem_at(i), locale);
    sg_append_text(out, "]\n");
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
    sg_append_columns(out, &rows);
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
