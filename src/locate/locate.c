#include "locate/locate.h"

bool sg_locate(const sg_locate_request *request, sg_findings *findings, sg_error *error)
{
    (void)error;
    *findings = (sg_findings){0};
    if (request->crash && request->crash->line > 0) {
        int line = (int)request->crash->line;
        findings->places[findings->place_count++] = (sg_source_place){line, line, SG_BY_CRASH};
    }
    return true;
}

void sg_findings_free(sg_findings *findings)
{
    sg_buffer_free(&findings->fix.source);
    sg_buffer_free(&findings->fix.diff);
}
