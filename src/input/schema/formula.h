/* The formulas of a schema. */
#ifndef SG_INPUT_SCHEMA_FORMULA_H
#define SG_INPUT_SCHEMA_FORMULA_H

#include "input/schema.h"

/* Where a formula finds the values of its symbols. */
typedef struct {
    const sg_format *format;
    const void *input;
    size_t shift; /* inside an SG_EACH, the bytes from its first item to the present one */
} sg_formula_scope;

/* NULL counts as 1. */
int sg_formula_value(const sg_formula_scope *scope, const char *formula);

/* Whether a formula, which may be NULL, has this symbol. */
bool sg_formula_mentions(const char *formula, const char *symbol);

#endif
