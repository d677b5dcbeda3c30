#include "model.h"

static bool pays_more(job one, job other)
{
    return one.pay > other.pay;
}

static bool pays_more_a_day(job one, job other)
{
    return one.pay * other.length > other.pay * one.length;
}

static const sg_mistake mistakes[] = {
    SG_MISTAKE("last-day-lost", PHASE_DAY, SG_SET(extra_days, -1)),
    SG_MISTAKE("overrun", PHASE_DAY, SG_SET(extra_days, 1)),
    SG_FORM("overrun", 2, PHASE_DAY, SG_SET(extra_days, MAX_LENGTH)),
    SG_MISTAKE("last-job-missed", PHASE_DAY, SG_SET(skips_last_job, true)),
    SG_MISTAKE("rest-day", PHASE_DAY, SG_SET(rest_days, 1)),
    SG_MISTAKE("shared-day", PHASE_DAY, SG_SET(rest_days, -1)),
    SG_MISTAKE("no-idle-days", PHASE_DAY, SG_SET(never_idles, true), SG_SET(goes_before, NULL)),
    SG_MISTAKE("first-job-forced", PHASE_DAY, SG_SET(takes_first_job, true),
               SG_SET(goes_before, NULL)),
    SG_MISTAKE("take-first", PHASE_DAY, SG_SET(takes_every_job, true), SG_SET(goes_before, NULL)),
    SG_MISTAKE("best-pay-first", PHASE_DAY, SG_SET(goes_before, pays_more)),
    SG_MISTAKE("best-rate-first", PHASE_DAY, SG_SET(goes_before, pays_more_a_day)),
    SG_MISTAKE("must-end-on-last-day", PHASE_PAY, SG_SET(must_end_on_last_day, true)),
};
