#include "explain/diagnose/clues.h"

/* Below this, all wrong answers may well lean one way by chance. */
enum { LEAST_WRONG_ANSWERS = 16 };

#define BIT(tendency) (1U << (tendency))

static int64_t offset_of(const sg_probe *probe)
{
    return probe->output.number - probe->traits.right.answer.number;
}

/* A bit for each tendency that this wrong answer shares with the best's. */
static unsigned tendencies_of(const sg_probe *probe, const sg_probe *best)
{
    const sg_output_digest *output = &probe->output;
    const sg_output_digest *answer = &probe->traits.right.answer;
    unsigned set = output->tokens == 0 ? BIT(SG_PRINTS_NOTHING) : 0;
    set |= sg_same_output(output, &best->output) ? BIT(SG_PRINTS_THE_SAME) : 0;
    if (output->tokens != answer->tokens)
        return set |
               BIT(output->tokens > answer->tokens ? SG_PRINTS_TOO_MUCH : SG_PRINTS_TOO_LITTLE);
    if (!output->is_number || !answer->is_number || offset_of(probe) == 0)
        return set;
    set |= offset_of(probe) == offset_of(best) ? BIT(SG_OFF_BY_CONSTANT) : 0;
    return set | BIT(offset_of(probe) > 0 ? SG_TOO_HIGH : SG_TOO_LOW);
}

void sg_find_tendency(const sg_probe_log *log, sg_diagnosis *diagnosis)
{
    unsigned shared = log->best->status == SG_RUN_ANSWERED ? ~BIT(SG_NO_TENDENCY) : 0;
    size_t wrong_answers = 0;
    for (size_t i = 0; i < log->probe_count; i++) {
        const sg_probe *probe = &log->probes[i];
        if (probe->status != SG_RUN_ANSWERED)
            continue;
        if (probe->failed)
            shared &= tendencies_of(probe, log->best);
        else if (!sg_same_output(&probe->output, &log->best->output))
            shared &= ~BIT(SG_PRINTS_THE_SAME);
        wrong_answers += probe->failed;
    }
    if (!shared || wrong_answers < LEAST_WRONG_ANSWERS)
        return;
    /* The more specific ones come first. */
    while (!(shared & BIT(diagnosis->tendency)))
        diagnosis->tendency++;
    diagnosis->offset = offset_of(log->best);
}
