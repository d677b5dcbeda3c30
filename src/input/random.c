#include "input/random.h"

enum { TINY_SPAN = 3, SMALL_SPAN = 9, MEDIUM_SPAN = 150 };

/* SplitMix64: every seed is a good one, and the arithmetic is the same everywhere. */
static uint64_t next_random(uint64_t *state)
{
    uint64_t z = *state += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

sg_choices sg_random_choices(uint64_t seed)
{
    return (sg_choices){.state = seed};
}

sg_choices sg_scripted_choices(const uint32_t *script, size_t length)
{
    static const uint32_t empty[1];
    return (sg_choices){.script = script ? script : empty, .script_length = length};
}

int sg_random_int(sg_choices *choices, int min, int max)
{
    uint32_t most = (uint32_t)max - (uint32_t)min;
    uint32_t choice = 0;
    if (!choices->script)
        choice = (uint32_t)((next_random(&choices->state) >> 32) * (most + UINT64_C(1)) >> 32);
    else if (choices->drawn < choices->script_length)
        choice = SG_MIN(choices->script[choices->drawn], most);
    choices->drawn++;
    return (int)(min + (int64_t)choice);
}

bool sg_random_chance(sg_choices *choices, int percent)
{
    return sg_random_int(choices, 0, 99) >= 100 - percent;
}

int sg_random_count(sg_choices *choices, sg_size size, int min, int max)
{
    if (size == SG_FULL)
        return sg_random_int(choices, max, max);
    if (size == SG_LARGE)
        return sg_random_int(choices, min + (max - min + 1) / 2, max);
    int span = size == SG_TINY ? TINY_SPAN : size == SG_SMALL ? SMALL_SPAN : MEDIUM_SPAN;
    return sg_random_int(choices, min, SG_MIN(min + span, max));
}

void sg_shuffle(sg_choices *choices, int *values, int count)
{
    for (int i = 0; i + 1 < count; i++) {
        int other = sg_random_int(choices, i, count - 1);
        int held = values[i];
        values[i] = values[other];
        values[other] = held;
    }
}
