/* The variables of a starter, and a schema's formulas as expressions over them. */
#ifndef SG_EXPORT_STARTER_VARIABLES_H
#define SG_EXPORT_STARTER_VARIABLES_H

#include "input/schema.h"

enum { SG_CODE_SIZE = 128, SG_SYMBOL_COUNT = 'z' - 'A' + 1 };

/* A name or an expression. */
typedef struct {
    char text[SG_CODE_SIZE];
} sg_code;

/* Set `template` and zero the rest. The caller checks and frees `taken`. */
typedef struct {
    const char *template;
    sg_buffer taken;
    struct {
        sg_code name;
        bool may_be_zero;
    } symbols[SG_SYMBOL_COUNT];
} sg_variables;

/* A new name after an id such as "move-count", or a member such as "tests[0].moves". */
sg_code sg_declare(sg_variables *variables, const char *wanted);
/* A new name for a single value, which later formulas may use by its symbol. */
sg_code sg_declare_value(sg_variables *variables, const sg_input_value *value);

/* A formula, for which NULL is 1, multiplied by `factor`. */
sg_code sg_count_code(const sg_variables *variables, const char *formula, size_t factor);
/* The same, plus 1 if it might be 0. */
sg_code sg_capacity_code(const sg_variables *variables, const char *formula, size_t factor);

#endif
