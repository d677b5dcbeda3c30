/* The text of one run's record (locate/record/format.h), in memory that outlasts the run. */
#ifndef SG_EVENTS_H
#define SG_EVENTS_H

#include "harness.h"

void sg_open_events(size_t byte_budget);
void sg_clear_events(void);
/* Those that are complete. */
sg_text sg_events(void);

/* A run that goes past the budget is stopped. */
void sg_put(const char *text);
void sg_put_number(const char *before, int64_t number);
void sg_end_event(void);

/* A byte of a STRING, as one character or three. */
const char *sg_escape(unsigned char byte, char room[4]);

#endif
