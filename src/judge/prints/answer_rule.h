/* Which part of an output is the answer, where a program prints other things too. */
#ifndef SG_JUDGE_PRINTS_ANSWER_RULE_H
#define SG_JUDGE_PRINTS_ANSWER_RULE_H

#include "base/buffer.h"

typedef enum { SG_EVERY_ONE, SG_LAST_ONE, SG_FIRST_ONE } sg_pick;

/* Lines have one shape if they differ only in their spaces and the values of their numbers. */
typedef struct {
    bool any_shape; /* then every line that has a number counts */
    uint64_t shape;
    sg_pick line, number; /* of those lines, and of the numbers in each */
} sg_answer_rule;

/* Leaves only the numbers that the rule picks. */
void sg_keep_answer(const sg_answer_rule *rule, sg_buffer *output);

typedef struct {
    sg_buffer expected, output;
} sg_sample_output;

enum { SG_MAX_SAMPLE_OUTPUTS = 16 };

/* False if no rule gives outputs that look like the answers. They need not all be right. */
bool sg_learn_answer_rule(const sg_sample_output *samples, size_t count, sg_answer_rule *rule);

#endif
