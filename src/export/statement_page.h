/* A contest's statement as one web page, in Korean and then English, with the examples. */
#ifndef SG_EXPORT_STATEMENT_PAGE_H
#define SG_EXPORT_STATEMENT_PAGE_H

#include "model/problem.h"

bool sg_append_statement_page(sg_buffer *out, const sangeo_problem *problem, sg_error *error);

#endif
