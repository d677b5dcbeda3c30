/* The part of a report that says why a program fails. */
#ifndef CLI_REPORT_DIAGNOSIS_H
#define CLI_REPORT_DIAGNOSIS_H

#include "judge/investigate.h"

#include <jansson.h>

/* Appends plain, unwrapped lines, each with its end and the main one first: about 10 rows of 80
 * columns at most. They also tell of an unsteady program and of a search that was cut short, but
 * not of the crash. There may be none. */
void cli_append_diagnosis(sg_buffer *out, const sangeo_problem *problem, sangeo_locale locale,
                          const sg_findings *findings);

/* A new reference to the value of "diagnosis": JSON's null if there is none, and NULL if memory
 * ran out. */
json_t *cli_diagnosis_json(const sangeo_problem *problem, const sg_findings *findings);

#endif
