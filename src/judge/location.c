#include "judge/location.h"

#include "judge/faulty_line.h"
#include "judge/verification.h"
#include "locate/locate.h"
#include "text/path.h"

static sg_verification verify(void *user, const char *source, sg_buffer *failing)
{
    const sg_verifier *verifier = user;
    sg_show_progress(verifier->subject->progress, SG_MSG("progress.verifying"));
    return sg_verify_source(verifier, source, failing);
}

static void show(void *user, sg_message message)
{
    sg_show_progress(((const sg_verifier *)user)->subject->progress, message);
}

static bool locate(const sg_subject *subject, sg_location_terms terms, sg_judgement *judgement,
                   sg_error *error)
{
    const sg_host *host = subject->host;
    const sg_trial *failure = &judgement->search.failure;
    const sg_failure_findings *findings = &judgement->findings;
    int64_t budget_ms = (int64_t)(terms.seconds * 1000);
    int64_t deadline_ms = host->now_ms(host->user) + budget_ms;
    /* A fix that comes late is still worth its verification. */
    sg_verifier verifier = {subject, terms.path, terms.plan, failure, deadline_ms + budget_ms / 2};
    sg_locate_request request = {.host = host,
                                 .problem = subject->problem,
                                 .program = subject->program,
                                 .allowance = subject->allowance,
                                 .input = &failure->input,
                                 .failure = &failure->result,
                                 .crash = findings->has_crash ? &findings->crash : NULL,
                                 .conclusion = terms.conclusion,
                                 .deadline_ms = deadline_ms,
                                 .jobs = SG_MAX(subject->jobs, (size_t)1),
                                 .user = &verifier,
                                 .verify = verify,
                                 .show = show};
    return sg_locate(&request, &judgement->location, error);
}

bool sg_locate_failure(const sg_subject *subject, sg_location_terms terms, sg_judgement *judgement,
                       sg_error *error)
{
    const sg_host *host = subject->host;
    sg_find_faulty_line(subject, &judgement->search.failure, &judgement->findings);
    if (!locate(subject, terms, judgement, error)) {
        sg_locate_findings_free(&judgement->location);
        judgement->location = (sg_locate_findings){0};
        return false;
    }
    judgement->located = true;
    if (!judgement->location.supported && host->missing_tools)
        judgement->missing_tools = host->missing_tools(host->user, subject->program);
    if (terms.path)
        sg_append_text(&judgement->location.own_run.source_name, sg_base_name(terms.path));
    return true;
}
