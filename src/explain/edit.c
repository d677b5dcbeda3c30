#include "explain/edit.h"

enum { MAX_CHANGES = 3, MAX_FAILED_EDITS = 8 };

void sg_copy_text(sg_buffer *to, const sg_buffer *from)
{
    sg_buffer_clear(to);
    sg_append(to, sg_buffer_text(from), from->size);
    to->failed |= from->failed;
}

static void write_loaded(const sg_examiner *examiner, sg_buffer *text)
{
    sg_buffer_clear(text);
    examiner->problem->format->write(examiner->input, text);
}

void sg_generate(sg_examiner *examiner, sg_choices *choices, sg_size size, sg_buffer *text)
{
    examiner->problem->cases->generate(examiner->input, choices, size);
    write_loaded(examiner, text);
}

void sg_cut(sg_examiner *examiner, size_t axis, int first, int count, sg_buffer *result)
{
    examiner->problem->format->axes[axis].cut(examiner->input, first, count);
    write_loaded(examiner, result);
}

void sg_rewrite(const sg_examiner *examiner, const sg_buffer *text, sg_buffer *result)
{
    sg_buffer_clear(result);
    size_t copied = 0;
    for (size_t i = 0; i < examiner->field_count; i++) {
        const sg_field *field = &examiner->fields[i];
        sg_append(result, text->data + copied, field->offset - copied);
        if (field->words)
            sg_append_text(result, field->words[field->value]);
        else
            sg_append_int(result, field->value);
        copied = field->offset + field->size;
    }
    sg_append(result, text->data + copied, text->size - copied);
}

static sg_field *draw_field(sg_examiner *examiner, sg_choices *choices)
{
    return &examiner->fields[sg_random_int(choices, 0, (int)examiner->field_count - 1)];
}

/* Perhaps the same one. */
static sg_field *draw_alike(sg_examiner *examiner, sg_choices *choices, const sg_field *field)
{
    size_t at = (size_t)(draw_field(examiner, choices) - examiner->fields);
    while (!sg_fields_alike(&examiner->fields[at], field))
        at = (at + 1) % examiner->field_count;
    return &examiner->fields[at];
}

/* Copying keeps to the values that are allowed, and swapping keeps a permutation one. */
static void change_field(sg_examiner *examiner, sg_choices *choices)
{
    enum { ANY_VALUE, NEXT_VALUE, COPY, SWAP };
    sg_field *field = draw_field(examiner, choices);
    sg_field *other = draw_alike(examiner, choices, field);
    int value = other->value;
    int change = sg_random_int(choices, ANY_VALUE, SWAP);
    if (change == ANY_VALUE)
        value = sg_random_int(choices, field->min, field->max);
    else if (change == NEXT_VALUE)
        value = field->value + 2 * sg_random_int(choices, 0, 1) - 1;
    else if (change == SWAP)
        other->value = field->value;
    field->value = SG_MAX(field->min, SG_MIN(value, field->max));
}

/* Takes `edited` for `text` if it is valid. */
static bool adopt(sg_examiner *examiner, sg_buffer *text, const sg_buffer *edited)
{
    if (sg_buffer_equal(text, edited) || !sg_load(examiner, edited))
        return false;
    sg_copy_text(text, edited);
    return true;
}

bool sg_mutate(sg_examiner *examiner, sg_choices *choices, sg_buffer *text)
{
    sg_buffer edited = {0};
    int wanted = sg_random_int(choices, 1, MAX_CHANGES);
    int made = 0;
    bool loaded = false;
    for (int failures = 0; made < wanted && failures < MAX_FAILED_EDITS; failures += !loaded) {
        if (!(loaded || sg_load(examiner, text)) || examiner->field_count == 0)
            break;
        change_field(examiner, choices);
        sg_rewrite(examiner, text, &edited);
        loaded = adopt(examiner, text, &edited);
        made += loaded;
    }
    sg_buffer_free(&edited);
    return made > 0;
}

/* Cuts the loaded input along some axis, by a part of the excess so as not to overshoot. */
static bool cut_somewhere(sg_examiner *examiner, sg_choices *choices, size_t tokens,
                          sg_buffer *result)
{
    size_t start = (size_t)sg_random_int(choices, 0, (int)examiner->axis_count - 1);
    for (size_t i = 0; i < examiner->axis_count; i++) {
        size_t index = (start + i) % examiner->axis_count;
        const sg_axis *axis = &examiner->problem->format->axes[index];
        int length = axis->length(examiner->input);
        if (length <= axis->min)
            continue;
        double excess = 1 - (double)tokens / (double)examiner->tokens;
        int count = SG_MAX(1, (int)(excess * (length - axis->min) / 2));
        sg_cut(examiner, index, sg_random_int(choices, 0, length - count), count, result);
        return true;
    }
    return false;
}

bool sg_cut_to_tokens(sg_examiner *examiner, sg_choices *choices, size_t tokens, sg_buffer *text)
{
    sg_buffer edited = {0};
    size_t held = sg_count_tokens(text);
    bool loaded = false;
    for (int failures = 0; held > tokens && failures < MAX_FAILED_EDITS; failures += !loaded) {
        if (examiner->axis_count == 0 || !(loaded || sg_load(examiner, text)) ||
            !cut_somewhere(examiner, choices, tokens, &edited))
            break;
        /* An axis may count rounds that take no tokens, and those are better kept. */
        loaded = sg_count_tokens(&edited) < held && adopt(examiner, text, &edited);
        held = loaded ? examiner->tokens : held;
    }
    sg_buffer_free(&edited);
    return held <= tokens;
}
