#include "explain/supply.h"

#include "explain/edit.h"

static bool finish(sg_lab *lab, sg_sample *sample)
{
    return sample->text.size <= SG_BULKY_INPUT &&
           sg_examine(&lab->examiner, &sample->text, &sample->traits);
}

bool sg_draw_fresh(sg_lab *lab, sg_size size, sg_sample *sample)
{
    lab->examiner.effort++;
    if ((size == SG_LARGE || size == SG_FULL) && sg_can_be_bulky(lab->examiner.problem))
        return false;
    sg_generate(&lab->examiner, &lab->choices, size, &sample->text);
    return finish(lab, sample);
}

static bool build_case(sg_lab *lab, size_t index, sg_buffer *text)
{
    if (lab->failed || lab->suite.cases[index].recipe->heavy)
        return false;
    lab->failed = !sg_suite_build(&lab->suite, index, text, lab->error);
    lab->examiner.effort += (int64_t)text->size / 8;
    return !lab->failed && text->size <= SG_BULKY_INPUT;
}

bool sg_draw_case(sg_lab *lab, size_t index, sg_sample *sample)
{
    return build_case(lab, index, &sample->text) && finish(lab, sample);
}

void sg_draw_failure(sg_lab *lab, sg_buffer *text)
{
    const sg_probe *chosen = lab->best;
    int seen = 1;
    for (size_t i = 0; i < lab->probe_count; i++) {
        const sg_probe *probe = &lab->probes[i];
        if (probe->failed && sg_can_reuse(probe) && sg_random_int(&lab->choices, 0, seen++) == 0)
            chosen = probe;
    }
    if (chosen->text.size > SG_BULKY_INPUT || sg_random_chance(&lab->choices, 25))
        chosen = lab->best;
    sg_buffer_clear(text);
    if (chosen->text.size <= SG_BULKY_INPUT)
        sg_copy_text(text, &chosen->text);
}

bool sg_finish_mutant(sg_lab *lab, sg_sample *sample)
{
    return sg_mutate(&lab->examiner, &lab->choices, &sample->text) && finish(lab, sample);
}

/* The earlier of two, since the suite goes from small to large. */
static size_t draw_case_index(sg_lab *lab)
{
    int one = sg_random_int(&lab->choices, 0, (int)lab->suite.count - 1);
    int other = sg_random_int(&lab->choices, 0, (int)lab->suite.count - 1);
    return (size_t)SG_MIN(one, other);
}

bool sg_draw_varied(sg_lab *lab, sg_sample *sample)
{
    int share = sg_random_int(&lab->choices, 0, 99);
    if (share < 70)
        return sg_draw_fresh(lab, share < 25 ? SG_TINY : share < 67 ? SG_SMALL : SG_MEDIUM, sample);
    lab->examiner.effort++;
    if (share < 90)
        sg_draw_failure(lab, &sample->text);
    else if (!build_case(lab, draw_case_index(lab), &sample->text))
        return false;
    return sg_finish_mutant(lab, sample);
}

const sg_probe *sg_try_sample(sg_lab *lab, const sg_sample *sample)
{
    if (sg_find_probe(lab, &sample->traits) || !sg_is_quick(lab, sample->traits.right.weight))
        return NULL;
    return sg_run_probe(lab, &sample->text, &sample->traits);
}
