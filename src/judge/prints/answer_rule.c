#include "judge/prints/answer_rule.h"

#include "base/hash.h"
#include "text/ascii.h"
#include "text/compare.h"

#include <string.h>

/* The answer's line is looked for among the first and the last lines of an output. */
enum { MAX_SHAPES = 24, LINES_AT_AN_END = 12 };

typedef struct {
    const char *start, *end;
    uint64_t shape;
    size_t numbers;
} output_line;

/* 0 if none starts here. The dashes of a rule such as "---3---" are no signs. */
static size_t number_size(const output_line *line, const char *at)
{
    bool is_signed = *at == '-' && (at == line->start || (at[-1] != '-' && !sg_is_digit(at[-1])));
    const char *digits = at + is_signed, *end = digits;
    while (end < line->end && sg_is_digit(*end))
        end++;
    return end > digits ? (size_t)(end - at) : 0;
}

static output_line read_line(const char *start, const char *end)
{
    const char *feed = memchr(start, '\n', (size_t)(end - start));
    output_line line = {start, feed ? feed : end, SG_HASH_START, 0};
    for (const char *at = start; at < line.end;) {
        size_t size = number_size(&line, at);
        if (!sg_is_ascii_space(*at))
            line.shape = sg_hash(line.shape, size > 0 ? "0" : at, 1);
        line.numbers += size > 0;
        at += SG_MAX(size, (size_t)1);
    }
    return line;
}

static void append_numbers(sg_buffer *out, const output_line *line, sg_pick pick)
{
    size_t index = 0;
    for (const char *at = line->start; at < line->end;) {
        size_t size = number_size(line, at);
        index += size > 0;
        if (size > 0 &&
            (pick == SG_EVERY_ONE || index == (pick == SG_FIRST_ONE ? 1 : line->numbers))) {
            sg_append(out, at, size);
            sg_append_char(out, pick == SG_EVERY_ONE && index < line->numbers ? ' ' : '\n');
        }
        at += SG_MAX(size, (size_t)1);
    }
}

static void append_answer(sg_buffer *out, const sg_answer_rule *rule, const sg_buffer *output)
{
    const char *at = sg_buffer_text(output), *end = at + output->size;
    output_line picked = {0};
    while (at < end && !(picked.start && rule->line == SG_FIRST_ONE)) {
        output_line line = read_line(at, end);
        at = line.end + 1;
        if (line.numbers == 0 || (!rule->any_shape && line.shape != rule->shape))
            continue;
        if (rule->line == SG_EVERY_ONE)
            append_numbers(out, &line, rule->number);
        else
            picked = line;
    }
    if (picked.start)
        append_numbers(out, &picked, rule->number);
}

void sg_keep_answer(const sg_answer_rule *rule, sg_buffer *output)
{
    sg_buffer answer = {0};
    append_answer(&answer, rule, output);
    sg_buffer_free(output);
    *output = answer;
}

/* Learning */

typedef struct {
    const sg_sample_output *samples;
    size_t count;
    size_t answers; /* how many different ones the samples have */
    sg_buffer picked;
    sg_answer_rule best;
    size_t best_merit;
} learning;

static uint64_t shape_of_bare_number(void)
{
    return sg_hash(SG_HASH_START, "0", 1);
}

/* Counts an answer only once, since a board is full of the zeros that are also a frequent answer.
 */
static size_t count_answers(const learning *l, const bool *chosen)
{
    size_t answers = 0;
    for (size_t i = 0; i < l->count; i++) {
        bool is_new = !chosen || chosen[i];
        for (size_t j = 0; j < i && is_new; j++)
            is_new = (chosen && !chosen[j]) ||
                     !sg_buffer_equal(&l->samples[i].expected, &l->samples[j].expected);
        answers += is_new;
    }
    return answers;
}

/* 0 for a rule that will not do. A number alone on its line needs no right answers in its favour.
 */
static size_t merit_of(learning *l, const sg_answer_rule *rule)
{
    bool is_right[SG_MAX_SAMPLE_OUTPUTS] = {false};
    bool drops_some = false;
    size_t miscounted = 0;
    for (size_t i = 0; i < l->count; i++) {
        const sg_sample_output *sample = &l->samples[i];
        sg_buffer_clear(&l->picked);
        append_answer(&l->picked, rule, &sample->output);
        miscounted += sg_token_count(&l->picked) != sg_token_count(&sample->expected);
        if (4 * miscounted > l->count)
            return 0;
        is_right[i] = sg_compare_output(&sample->expected, &l->picked) != SG_OTHER_TOKENS;
        drops_some |= sg_compare_output(&sample->output, &l->picked) == SG_OTHER_TOKENS;
    }
    size_t right = count_answers(l, is_right);
    bool is_bare = !rule->any_shape && rule->shape == shape_of_bare_number();
    bool is_likely = is_bare || (right >= 2 && 3 * right >= l->answers);
    return drops_some && is_likely ? 1 + right : 0;
}

/* Of rules with equal merit, the first stays. */
static void try_lines(learning *l, bool any_shape, uint64_t shape)
{
    for (sg_pick line = SG_EVERY_ONE; line <= SG_FIRST_ONE; line++)
        for (sg_pick number = SG_EVERY_ONE; number <= SG_FIRST_ONE; number++) {
            sg_answer_rule rule = {any_shape, shape, line, number};
            size_t merit = l->best_merit > l->answers ? 0 : merit_of(l, &rule);
            if (merit > l->best_merit) {
                l->best = rule;
                l->best_merit = merit;
            }
        }
}

static const sg_buffer *longest_output(const learning *l)
{
    const sg_buffer *longest = &l->samples->output;
    for (size_t i = 1; i < l->count; i++)
        longest = l->samples[i].output.size > longest->size ? &l->samples[i].output : longest;
    return longest;
}

static void try_shapes(learning *l, const sg_buffer *output)
{
    uint64_t tried[MAX_SHAPES + 1] = {shape_of_bare_number()};
    size_t count = 1, left = 0;
    const char *at = sg_buffer_text(output), *end = at + output->size;
    for (size_t i = 0; i < output->size; i++)
        left += at[i] == '\n';
    for (size_t number = 0; at < end && count <= MAX_SHAPES; number++) {
        output_line line = read_line(at, end);
        at = line.end + 1;
        bool is_new =
            line.numbers > 0 && (number < LINES_AT_AN_END || number + LINES_AT_AN_END >= left);
        for (size_t i = 0; i < count && is_new; i++)
            is_new = tried[i] != line.shape;
        if (is_new)
            try_lines(l, false, tried[count++] = line.shape);
    }
}

bool sg_learn_answer_rule(const sg_sample_output *samples, size_t count, sg_answer_rule *rule)
{
    if (count == 0)
        return false;
    learning l = {samples, .count = count};
    l.answers = count_answers(&l, NULL);
    try_lines(&l, false, shape_of_bare_number());
    try_shapes(&l, longest_output(&l));
    try_lines(&l, true, 0);
    *rule = l.best;
    sg_buffer_free(&l.picked);
    return l.best_merit > 0;
}
