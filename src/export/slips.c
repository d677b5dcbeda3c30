#include "export/slips.h"

#include "export/lines.h"

bool sg_next_slip(const char **rest, sg_slip *slip)
{
    *rest += strspn(*rest, "\n");
    return sg_copy_line(rest, slip->name, sizeof slip->name) &&
           sg_copy_line(rest, slip->right, sizeof slip->right) &&
           sg_copy_line(rest, slip->wrong, sizeof slip->wrong);
}

void sg_append_with_slip(sg_buffer *out, const char *solution, const sg_slip *slip)
{
    sg_append_printf(out, "/* Wrong on purpose (%s): see the line with %s */\n", slip->name,
                     slip->wrong);
    const char *place = strstr(solution, slip->right);
    if (place) {
        sg_append(out, solution, (size_t)(place - solution));
        sg_append_text(out, slip->wrong);
        solution = place + strlen(slip->right);
    }
    sg_append_text(out, solution);
}
