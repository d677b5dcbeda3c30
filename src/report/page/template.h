/* The page's HTML, put together from the files in report/page/assets/. */
#ifndef SG_REPORT_PAGE_TEMPLATE_H
#define SG_REPORT_PAGE_TEMPLATE_H

#include "model/problem.h"

/* `data` is JSON as text/json.h writes it. */
void sg_fill_template(sg_buffer *html, const sangeo_problem *problem, sangeo_locale locale,
                      const sg_buffer *data);
/* An object with the messages that the scripts may ask for, by key. */
void sg_record_wording(sg_buffer *out, const char *key, sangeo_locale locale);

#endif
