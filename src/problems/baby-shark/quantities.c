#include "model.h"

/* The search's distances, from 1 at the shark, as far as any program must have got. */
static int64_t known_distance(const world *now, int cell)
{
    const int16_t *distance = now->seen.distance;
    if (distance[cell] == SG_UNREACHED)
        return now->sea.fish[cell] > now->size ? SG_ANY : 0;
    return distance[cell] < distance[now->target] ? distance[cell] + 1 : SG_ANY;
}

SG_READ_GRID(fish_of, now->sea.side, now->sea.side,
             cell == now->sea.shark ? SG_ANY : now->sea.fish[cell])
SG_READ_POSITION(place_of, now->sea.shark / now->sea.side + 1, now->sea.shark % now->sea.side + 1)
SG_READ_POSITION(target_of, now->target / now->sea.side + 1, now->target % now->sea.side + 1)
SG_READ_GRID(distances_of, now->sea.side, now->sea.side, known_distance(now, cell))
SG_READ_NUMBER(distance_of, now->seen.distance[now->target])
SG_READ_NUMBER(size_of, now->size)
SG_READ_NUMBER(eaten_of, now->eaten)
SG_READ_NUMBER(seconds_of, now->seconds)

static const sg_quantity quantities[] = {
    {"fish", fish_of, SG_AMOUNT, 0, 0},
    {"shark", place_of, SG_INDEX, SG_POSITION, 0},
    {"target", target_of, SG_INDEX, SG_POSITION, 1 << PHASE_CHOOSE},
    {"distances", distances_of, SG_NAME, 0, 1 << PHASE_CHOOSE},
    {"distance", distance_of, SG_INDEX, 0, 1 << PHASE_CHOOSE},
    {"size", size_of, SG_AMOUNT, 0, 0},
    {"eaten", eaten_of, SG_AMOUNT, 0, 0},
    {"seconds", seconds_of, SG_AMOUNT, 0, 0},
};
