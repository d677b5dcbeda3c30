/* A stream gives the frames that its model showed, in any order and across its batches. */
#include "replay/frame_stream.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

/* States of changing sizes, of which the large ones change wholly and soon fill a batch. */
enum { FRAMES = 12000, LARGE_SIZE = 300001, FIRST_LARGE = 5000, LARGE_FRAMES = 90 };

static size_t make_state(int64_t index, unsigned char *state)
{
    bool large = index >= FIRST_LARGE && index < FIRST_LARGE + LARGE_FRAMES;
    size_t size = large ? LARGE_SIZE : 1 + (size_t)index % 70;
    memset(state, (int)(index % 251), size);
    state[size / 2] = (unsigned char)(index / 7);
    return size;
}

static void play(const void *input, const void *rules, sg_run *run)
{
    (void)input, (void)rules;
    unsigned char *state = malloc(LARGE_SIZE);
    assert_non_null(state);
    do
        sg_show(run, (int)(run->step % 3), state, make_state(run->step, state));
    while (run->step + 1 < FRAMES && sg_next_step(run));
    free(state);
}

static void check_frame(sg_frame_stream *stream, int64_t index)
{
    static unsigned char expected[LARGE_SIZE];
    const sg_frame_header *header = sg_header_at(stream, index);
    assert_non_null(header);
    assert_int_equal(header->step, index);
    assert_int_equal(header->phase, index % 3);
    size_t size = 0;
    const void *state = sg_state_at(stream, index, &size);
    assert_int_equal(size, make_state(index, expected));
    assert_int_equal(memcmp(state, expected, size), 0);
    assert_true(sg_state_batch_size(&stream->states) < 13 * 1024 * 1024);
}

static void frames_come_forwards_backwards_and_at_random(void **unused)
{
    (void)unused;
    sg_model model = {.rules = "", .run = play, .step_budget = FRAMES};
    sangeo_problem problem = {.model = &model};
    sg_rules rules;
    sg_right_rules(&rules, &problem);
    sg_frame_stream stream = {.rules = &rules};
    for (int64_t index = 0; index < FRAMES; index++)
        check_frame(&stream, index);
    assert_null(sg_header_at(&stream, FRAMES));
    for (int64_t index = FRAMES - 1; index >= 0; index--)
        check_frame(&stream, index);
    for (int64_t i = 0; i < 20; i++)
        check_frame(&stream, i * 7919 % FRAMES);
    sg_frame_stream_free(&stream);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_come_forwards_backwards_and_at_random),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
