/* The VS Code extension cph: one JSON array of inputs and outputs. */
#include "export/formats.h"
#include "host/posix/os/files.h"
#include "text/json.h"

typedef struct {
    sg_export *export;
    sg_buffer list;
} collection;

static bool collect(void *user, const sg_solved_case *solved)
{
    collection *all = user;
    if (solved->input.size > (size_t)SG_LARGEST_CPH_CASE_MIB << 20) {
        all->export->cases_left_out++;
        return true;
    }
    all->export->cases++;
    sg_emit_open(&all->list, NULL, '{');
    sg_emit_text(&all->list, "input", sg_buffer_text(&solved->input));
    sg_emit_text(&all->list, "output", sg_buffer_text(&solved->answer));
    sg_append_char(&all->list, '}');
    return true;
}

bool sg_put_cph(sg_export *export)
{
    collection all = {.export = export};
    sg_emit_open(&all.list, NULL, '[');
    if (!sg_visit_cases(export->problem, SG_ALL_CASES, collect, &all, export->folder.error)) {
        sg_buffer_free(&all.list);
        return false;
    }
    char array[SG_PATH_SIZE];
    sg_buffer name = sg_buffer_over(array, sizeof array);
    sg_append_printf(&name, "%s.json", export->problem->id);
    sg_append_text(&all.list, "]\n");
    return sg_put_and_free(&export->folder, array, &all.list);
}
