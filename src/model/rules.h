/* The rules that a model runs by: the right ones, or a copy patched by mistakes. */
#ifndef SG_MODEL_RULES_H
#define SG_MODEL_RULES_H

#include "model/problem.h"

enum { SG_MAX_RULES_SIZE = 512, SG_MAX_MISTAKES = 4 };

typedef struct {
    const sangeo_problem *problem;
    const sg_mistake *mistakes[SG_MAX_MISTAKES];
    size_t mistake_count;
    _Alignas(max_align_t) unsigned char bytes[SG_MAX_RULES_SIZE];
} sg_rules;

void sg_right_rules(sg_rules *rules, const sangeo_problem *problem);
/* False, with the rules as they were, if it contradicts or repeats one of those in them. */
bool sg_add_mistake(sg_rules *rules, const sg_mistake *mistake);
/* The rules with the mistakes of a list such as "no-chain,one-side/2"; NULL is none. */
bool sg_parse_rules(sg_rules *rules, const sangeo_problem *problem, const char *list,
                    sg_error *error);
/* The list that sg_parse_rules takes. */
void sg_append_mistake_list(sg_buffer *out, const sg_rules *rules);
/* What completes "behaves as if ...", for this form. */
const char *sg_mistake_as_if(sg_message_context messages, const sg_mistake *mistake);

/* Runs the model. The caller checks `run->answer` for lack of memory. */
sg_outcome sg_run_model(const sg_rules *rules, const void *input, sg_run *run);
/* True if the run finished; otherwise says why it has no answer. */
bool sg_check_outcome(const sg_run *run, sg_error *error);

#endif
