/* The VS Code extension cph: one JSON array of inputs and outputs. */
#include "export/formats.h"
#include "host/posix/os/files.h"
#include "host/posix/os/json.h"

typedef struct {
    sg_export *export;
    json_t *list;
} collection;

static bool collect(void *user, const sg_solved_case *solved)
{
    collection *all = user;
    if (solved->input.size > (size_t)SG_LARGEST_CPH_CASE_MIB << 20) {
        all->export->cases_left_out++;
        return true;
    }
    all->export->cases++;
    all->list =
        sg_json_push(all->list, json_pack("{ss ss}", "input", sg_buffer_text(&solved->input),
                                          "output", sg_buffer_text(&solved->answer)));
    return true;
}

bool sg_put_cph(sg_export *export)
{
    collection all = {export, json_array()};
    if (!sg_visit_cases(export->problem, SG_ALL_CASES, collect, &all, export->folder.error)) {
        json_decref(all.list);
        return false;
    }
    char array[SG_PATH_SIZE];
    sg_buffer name = sg_buffer_over(array, sizeof array);
    sg_append_printf(&name, "%s.json", export->problem->id);
    sg_buffer text = {0};
    sg_append_json_line(&text, all.list);
    return sg_put_and_free(&export->folder, array, &text);
}
