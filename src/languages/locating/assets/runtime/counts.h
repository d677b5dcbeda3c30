/* How often each line runs, and the work that it leaves to libraries. */
#ifndef SG_COUNTS_H
#define SG_COUNTS_H

#include "../calls.h"

#include <stdint.h>

void sg_open_counts(int64_t step_budget);
void sg_clear_counts(void);
/* In a run, before any line. */
void sg_start_counting(void);
/* A run that goes past the budget is stopped. */
void sg_count_statement(const sg_statement *statement);
/* A statement goes on, after a call that it made. */
void sg_resume_statement(const sg_statement *statement);
void sg_reply_counts(void);

#endif
