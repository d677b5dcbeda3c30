/* The runs that a program's variables are studied on: each a record beside the right run. */
#ifndef SG_LOCATE_STATE_SAMPLE_H
#define SG_LOCATE_STATE_SAMPLE_H

#include "locate/record/recorder.h"
#include "locate/state/expected.h"

enum { SG_MAX_SAMPLES = 40 };

/* A checkpoint is a way of coming to a line, such as leaving an inner loop for it. A variable is
 * compared with the model each time that the program visits one. */
typedef enum {
    SG_ON_ANY_ARRIVAL,
    SG_ON_ARRIVING_FORWARD,
    SG_ON_ARRIVING_BACKWARD,
    SG_ON_LEAVING,
    SG_CHECKPOINTS_A_LINE
} sg_checkpoint_kind;

typedef struct {
    const int *times;
    int count;
} sg_visits;

typedef struct {
    sg_record record;
    sg_expected_run expected;
    bool passes, fails; /* neither, if the record was cut off */
    int *first_visits;  /* by checkpoint, into `visit_times` */
    int *visit_times;
} sg_sample;

typedef struct {
    const sangeo_problem *problem;
    sg_sample list[SG_MAX_SAMPLES]; /* the counterexample is first */
    int count;
    int checkpoint_count;
} sg_samples;

/* Leaves no samples if the counterexample could not be recorded, or passed when it was. False if
 * memory ran out. Free them either way. */
bool sg_take_samples(const sg_recorder *recorder, sg_samples *samples);
void sg_samples_free(sg_samples *samples);

static inline sg_visits sg_visits_of(const sg_sample *sample, int checkpoint)
{
    const int *first = &sample->first_visits[checkpoint];
    return (sg_visits){sample->visit_times + first[0], first[1] - first[0]};
}

#endif
