#include "host/language_terms.h"

enum { KIB = 1024 };

static int64_t widen(int limit, sg_margin by)
{
    return (int64_t)limit * by.factor + by.extra;
}

sg_allowance sg_allowance_under(const sg_language_terms *language, const sg_limits *limits,
                                double time_scale)
{
    int64_t time_ms = sg_listed_time_ms(limits, language->id);
    if (time_ms == 0)
        time_ms =
            limits->no_extra_time ? limits->time_ms : widen(limits->time_ms, language->time_ms);
    int64_t memory_mb = language->managed && limits->managed_memory_mb
                            ? limits->managed_memory_mb
                            : widen(limits->memory_mb, language->memory_mb);
    time_ms = (int64_t)((double)time_ms * time_scale + 0.5);
    return (sg_allowance){SG_MAX(time_ms, 1), memory_mb * KIB, sg_output_allowance(0)};
}
