#include "cli/console.h"
#include "cli/progress.h"
#include "host/posix/os/json.h"
#include "host/posix/run/cache.h"
#include "host/posix/run/environment.h"
#include "host/posix/run/system.h"
#include "host/posix/run/toolchain.h"
#include "report/columns.h"
#include "report/screen.h"
#include "text/unicode.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    sg_toolchain toolchains[SG_LANGUAGE_COUNT];
    char cache[SG_PATH_SIZE]; /* empty if there is none */
    sg_cache_use cache_use;
} checkup;

static const char *const conditions[] = {
    [SG_MISSING] = "missing", [SG_BROKEN] = "broken", [SG_WORKING] = "working"};

static bool examine(const cli_call *call, checkup *found, sg_error *error)
{
    sg_workspace *workspace = sg_workspace_open(error);
    if (!workspace)
        return false;
    cli_progress progress = cli_new_progress(call);
    for (int i = 0; i < SG_LANGUAGE_COUNT && !sg_interrupted(); i++) {
        sg_show_progress(cli_progress_of(&progress),
                         SG_MSG("progress.trying", sg_language_title((sg_language)i)));
        sg_examine_toolchain(workspace, (sg_language)i, &found->toolchains[i]);
        cli_clear_progress(&progress);
    }
    sg_workspace_close(workspace);
    sg_exit_if_interrupted();
    if (!sg_cache_folder(found->cache))
        found->cache[0] = '\0';
    found->cache_use = sg_measure_cache();
    return true;
}

static void append_toolchains(sg_buffer *out, sg_message_context messages, const checkup *found)
{
    sg_buffer rows = {0};
    sg_append_message(&rows, messages, SG_MSG("doctor.header"));
    for (int i = 0; i < SG_LANGUAGE_COUNT; i++) {
        const sg_toolchain *tools = &found->toolchains[i];
        sg_append_printf(&rows, "%s\t%s\t%s\t", sg_language_title((sg_language)i),
                         sg_text_of(messages, "condition", conditions[tools->condition], NULL),
                         *tools->version ? tools->version : "-");
        if (tools->condition == SG_MISSING)
            sg_append_text(&rows, sg_install_line((sg_language)i));
        else
            sg_append_escaped(&rows, tools->tool, strlen(tools->tool));
        sg_append_char(&rows, '\n');
    }
    sg_append_columns(out, &rows);
    sg_buffer_free(&rows);
}

static void append_paragraph(sg_buffer *out, sg_message_context messages, sg_message message)
{
    sg_buffer text = {0};
    sg_append_message(&text, messages, message);
    sg_append_wrapped(out, sg_buffer_text(&text), 0, SG_PAGE_WIDTH);
    out->failed |= text.failed;
    sg_buffer_free(&text);
}

static void append_text(sg_buffer *out, sg_message_context messages, const checkup *found)
{
    append_toolchains(out, messages, found);
    sg_append_char(out, '\n');
    for (int i = 0; i < SG_LANGUAGE_COUNT; i++) {
        const sg_toolchain *tools = &found->toolchains[i];
        const char *title = sg_language_title((sg_language)i);
        if (tools->condition == SG_BROKEN)
            append_paragraph(
                out, messages,
                SG_MSG("doctor.broken", title, SG_RAW(tools->trouble.text[messages.locale])));
        else if (tools->condition == SG_WORKING && i <= SG_CPP && !tools->sanitizers)
            append_paragraph(out, messages, SG_MSG("doctor.no-sanitizers", title));
    }
    append_paragraph(out, messages, SG_MSG("doctor.guards", sg_cpu_count()));
    append_paragraph(out, messages,
                     SG_MSG(sg_can_confine_writes() ? "doctor.landlock" : "doctor.no-landlock"));
    append_paragraph(out, messages,
                     *found->cache ? SG_MSG("doctor.cache", found->cache, found->cache_use.entries,
                                            found->cache_use.bytes >> 20, SG_CACHE_MEGABYTES)
                                   : SG_MSG("doctor.no-cache"));
}

static json_t *text_or_null(const char *text)
{
    return *text ? sg_json_text(text, strlen(text)) : json_null();
}

static json_t *checkup_json(const checkup *found)
{
    json_t *languages = json_array();
    /* clang-format off */
    for (int i = 0; i < SG_LANGUAGE_COUNT; i++) {
        const sg_toolchain *tools = &found->toolchains[i];
        languages = sg_json_push(languages, json_pack("{ss ss so so ss}",
            "id", sg_language_id((sg_language)i),
            "condition", conditions[tools->condition],
            "version", text_or_null(tools->version),
            "tool", text_or_null(tools->condition == SG_MISSING ? "" : tools->tool),
            "install", sg_install_line((sg_language)i)));
    }
    return json_pack("{si so sb so}", "schema", 1, "languages", languages,
                     "landlock", sg_can_confine_writes(), "cache", text_or_null(found->cache));
    /* clang-format on */
}

static int run(const cli_call *call)
{
    checkup *found = calloc(1, sizeof *found);
    sg_error error;
    if (!found)
        return cli_fail_memory(call);
    sg_buffer out = {0};
    bool examined = examine(call, found, &error);
    if (examined && cli_has(call, OPT_JSON))
        sg_append_json_line(&out, checkup_json(found));
    else if (examined)
        append_text(&out, cli_messages(call), found);
    free(found);
    return examined ? cli_finish(call, &out, CLI_DONE) : cli_fail(call, &error);
}

const cli_command cli_doctor = {
    .name = "doctor",
    .usage = {"[--json]"},
    .examples = {""},
    .options = CLI_TAKES(OPT_JSON),
    .run = run,
};
