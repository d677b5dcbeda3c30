/* Makes a copy of the source that tells the recorder what it does (calls.h). */
#ifndef SG_INSTRUMENT_H
#define SG_INSTRUMENT_H

#include <stdbool.h>
#include <stdio.h>

void sg_write_instrumented(FILE *out, bool is_cpp);

#endif
