/* The work is done by the C library, so it costs the same however sangeo was compiled. Like most
 * solutions it is full of branches and small copies, and slows down when a core is shared. */
#include "judge/search/calibration.h"

#include <stdio.h>

enum {
    LINES = 200000,
    /* The reference is a machine on which the usual scanf and printf solution of 11723 takes a
     * little over half of its limit. */
    REFERENCE_US = 60000,
    /* Beyond this, the measure more likely tells of a debugger or an emulator. */
    MAX_STRETCH_TENTHS = 40
};

static void format_and_parse_lines(void)
{
    for (int i = 0; i < LINES; i++) {
        char line[32];
        char word[8];
        int number;
        (void)snprintf(line, sizeof line, "%s %d\n", "check", i % 20 + 1);
        (void)sscanf(line, "%7s %d", word, &number); /* NOLINT(cert-err34-c): it is not used. */
    }
}

void sg_calibrate(sg_subject *subject)
{
    const sg_host *host = subject->host;
    int64_t start_us = host->cpu_us(host->user);
    format_and_parse_lines();
    int64_t tenths = (host->cpu_us(host->user) - start_us) * 10 / REFERENCE_US;
    int64_t time_ms = subject->stated_time_ms * SG_MIN(tenths, MAX_STRETCH_TENTHS) / 10;
    subject->allowance.time_ms = SG_MAX(subject->allowance.time_ms, time_ms);
}
