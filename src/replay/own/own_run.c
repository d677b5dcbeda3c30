#include "replay/own/own_run.h"

#include <stdlib.h>
#include <string.h>

void sg_own_run_free(sg_own_run *run)
{
    sg_buffer *buffers[] = {&run->source_name, &run->source,  &run->frames,
                            &run->variables,   &run->entries, &run->lines};
    for (size_t i = 0; i < SG_COUNT(buffers); i++)
        sg_buffer_free(buffers[i]);
    *run = (sg_own_run){0};
}

size_t sg_own_frame_count(const sg_own_run *run)
{
    return run->failed ? 0 : run->frames.size / sizeof(sg_own_frame);
}

const sg_own_frame *sg_own_frames(const sg_own_run *run)
{
    return (const void *)run->frames.data;
}

/* Fails the run if there is none. */
static sg_own_frame *last_frame(sg_own_run *run)
{
    size_t count = sg_own_frame_count(run);
    run->failed |= count == 0;
    return count ? (sg_own_frame *)(void *)run->frames.data + count - 1 : NULL;
}

static bool add_items(sg_own_run *run, sg_buffer *array, const void *items, size_t item_size,
                      size_t count)
{
    run->failed |= count > SG_MAX_OWN_ITEMS - run->item_count;
    if (run->failed)
        return false;
    run->item_count += count;
    sg_append(array, items, item_size * count);
    run->failed = array->failed;
    return !run->failed;
}

void sg_add_own_frame(sg_own_run *run, int64_t index)
{
    size_t count = sg_own_frame_count(run);
    run->failed |= index <= (count ? sg_own_frames(run)[count - 1].index : -1);
    sg_own_frame frame = {
        .index = index,
        .first_variable = run->variables.size / sizeof(sg_own_variable),
        .first_line = run->lines.size / sizeof(int),
    };
    add_items(run, &run->frames, &frame, sizeof frame, 1);
}

void sg_add_own_line(sg_own_run *run, int line)
{
    sg_own_frame *frame = last_frame(run);
    if (!frame || line < 1)
        return;
    size_t at = frame->line_count;
    while (at > 0 && sg_own_line_at(run, frame, at - 1) > line)
        at--;
    if ((at > 0 && sg_own_line_at(run, frame, at - 1) == line) ||
        !add_items(run, &run->lines, &line, sizeof line, 1))
        return;
    int *lines = (int *)(void *)run->lines.data + frame->first_line;
    memmove(lines + at + 1, lines + at, (frame->line_count++ - at) * sizeof line);
    lines[at] = line;
}

void sg_add_own_variable(sg_own_run *run, const sg_quantity *quantity, const char *name,
                         sg_extent extent, const int64_t *entries)
{
    sg_own_frame *frame = last_frame(run);
    sg_own_variable variable = {
        .quantity = quantity, .extent = extent, .first_entry = run->entries.size / sizeof *entries};
    sg_buffer copy = sg_buffer_over(variable.name, sizeof variable.name);
    sg_append_text(&copy, name);
    if (frame && add_items(run, &run->entries, entries, sizeof *entries, sg_entry_count(extent)) &&
        add_items(run, &run->variables, &variable, sizeof variable, 1))
        frame->variable_count++;
}

static int compare_index(const void *key, const void *frame)
{
    int64_t wanted = *(const int64_t *)key, index = ((const sg_own_frame *)frame)->index;
    return (wanted > index) - (wanted < index);
}

const sg_own_frame *sg_find_own_frame(const sg_own_run *run, int64_t index)
{
    size_t count = sg_own_frame_count(run);
    return count ? bsearch(&index, sg_own_frames(run), count, sizeof(sg_own_frame), compare_index)
                 : NULL;
}

bool sg_own_state_at(const sg_own_run *run, int64_t index)
{
    const sg_own_frame *frame = sg_find_own_frame(run, index);
    return frame && frame->variable_count > 0;
}

const sg_own_variable *sg_own_variable_at(const sg_own_run *run, const sg_own_frame *frame,
                                          size_t i)
{
    return (const sg_own_variable *)(const void *)run->variables.data + frame->first_variable + i;
}

int sg_own_line_at(const sg_own_run *run, const sg_own_frame *frame, size_t i)
{
    return ((const int *)(const void *)run->lines.data)[frame->first_line + i];
}

const int64_t *sg_own_entries(const sg_own_run *run, const sg_own_variable *variable)
{
    return (const int64_t *)(const void *)run->entries.data + variable->first_entry;
}

bool sg_in_own_place(const sg_own_run *run, int line)
{
    for (int i = 0; i < run->place_count; i++)
        if (line >= run->places[i].first && line <= run->places[i].last)
            return true;
    return false;
}
