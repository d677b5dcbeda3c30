/* Puts a page together from the embedded HTML, styles and scripts. */
#ifndef SG_REPORT_PAGE_TEMPLATE_H
#define SG_REPORT_PAGE_TEMPLATE_H

#include "model/problem.h"
#include "replay/legend.h"

typedef struct {
    const sangeo_problem *problem;
    sangeo_locale locale;
    const sg_buffer *data; /* JSON from text/json.h, which is safe inside a page */
    const sg_legend *legend;
} sg_template_values;

void sg_fill_template(sg_buffer *html, const sg_template_values *values);
/* The messages that the scripts use. `key` is as in text/json.h. */
void sg_record_wording(sg_buffer *out, const char *key, sangeo_locale locale);

#endif
