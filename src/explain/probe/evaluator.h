/* What the models say about an input. Nothing here runs the learner's program. */
#ifndef SG_EXPLAIN_PROBE_EVALUATOR_H
#define SG_EXPLAIN_PROBE_EVALUATOR_H

#include "explain/probe/digest.h"
#include "model/input.h"

enum {
    SG_MAX_AXES = 4,
    SG_MAX_FIELDS = 4096,
    SG_MAX_KINDS = 8,   /* of field */
    SG_LEAST_CODE = -1, /* values this small are codes, such as directions */
    SG_CODES = 16,
    SG_BULKY_INPUT = 32 << 10 /* bytes, beyond which an input is only cut, never edited */
};

/* What the model does with an input under some rules. */
typedef struct {
    sg_outcome outcome;
    sg_digest answer;
    int64_t steps;
    sg_situations situations;
    /* Grows with the time that a plain program takes: it may pass over the whole input at each
     * step, and handle one by one whatever its answer counts. */
    double weight;
} sg_prediction;

typedef struct {
    uint64_t hash; /* of the text */
    size_t tokens;
    int64_t magnitude; /* of all its numbers together */
    int lengths[SG_MAX_AXES];
    /* For each of the evaluator's kinds, a bit for each code that it has. Not known if bulky. */
    bool has_codes;
    uint16_t codes[SG_MAX_KINDS];
    sg_prediction right;
} sg_traits;

/* Holds one input at a time: the one last loaded, evaluated or generated. */
typedef struct {
    const sangeo_problem *problem;
    size_t axis_count;
    sg_rules right;
    void *input;
    size_t tokens;
    sg_field *fields; /* the first SG_MAX_FIELDS; none for a bulky input */
    size_t field_count;
    sg_field kinds[SG_MAX_KINDS]; /* the first field of each name */
    size_t kind_count;
    sg_buffer answer;
    int64_t effort; /* a measure of the work done so far that is the same on every machine */
    bool failed;    /* memory ran out; this sticks */
} sg_evaluator;

/* Close it even if this fails. */
bool sg_evaluator_open(sg_evaluator *evaluator, const sangeo_problem *problem, sg_error *error);
void sg_evaluator_close(sg_evaluator *evaluator);

static inline const sg_axis *sg_axis_of(const sg_evaluator *evaluator, size_t axis)
{
    return sg_axis_at(evaluator->problem->format, axis);
}

static inline int sg_loaded_length(const sg_evaluator *evaluator, size_t axis)
{
    return sg_axis_length(evaluator->problem->format, sg_axis_of(evaluator, axis),
                          evaluator->input);
}

/* Whether two fields hold the same kind of thing. */
bool sg_fields_alike(const sg_field *a, const sg_field *b);

/* False unless `text` is a valid input in the exact layout. */
bool sg_load(sg_evaluator *evaluator, const sg_buffer *text);
/* Loads, and runs the right model. */
bool sg_evaluate(sg_evaluator *evaluator, const sg_buffer *text, sg_traits *traits);
sg_prediction sg_predict(sg_evaluator *evaluator, const sg_rules *rules);

/* False for a run that outgrew its integers, or an `int`: a program may then do anything. */
bool sg_says_something(const sg_prediction *prediction);
/* Whether a program's output would show which of the two it follows. */
bool sg_predictions_differ(const sg_prediction *a, const sg_prediction *b);

/* Whether its large inputs are bulky, and take long even to generate. */
bool sg_can_be_bulky(const sangeo_problem *problem);

/* By fewest tokens, then fewest steps, then smallest values. */
bool sg_is_smaller(const sg_traits *a, const sg_traits *b);

#endif
