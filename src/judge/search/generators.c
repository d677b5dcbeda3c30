#include "judge/search/generators.h"

#include <stdlib.h>

bool sg_open_generators(sg_generators *generators, size_t count, sg_hunt_options options,
                        sg_error *error)
{
    *generators = (sg_generators){calloc(count, sizeof *generators->items), 0};
    bool opened = generators->items || sg_fail_memory(error);
    while (opened && generators->count < count)
        opened = sg_hunt_inputs_open(&generators->items[generators->count++], options, error);
    return opened;
}

void sg_close_generators(sg_generators *generators)
{
    for (size_t i = 0; i < generators->count; i++)
        sg_hunt_inputs_close(&generators->items[i]);
    free(generators->items);
}
