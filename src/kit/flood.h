/* Breadth-first search over the cells of a grid, by their indices. */
#ifndef SG_KIT_FLOOD_H
#define SG_KIT_FLOOD_H

#include "kit/grid.h"

enum { SG_UNREACHED = -1, SG_MAX_FLOOD_CELLS = INT16_MAX };

/* The arrays are the caller's, with room for every cell, and may be part of a frame's state. */
typedef struct {
    sg_grid grid;
    bool (*can_step)(const void *user, int from, int to);
    const void *user;
    int16_t *distance;  /* from the nearest source, or SG_UNREACHED */
    int16_t *order;     /* the cells that were reached, as they were met */
    int16_t *came_from; /* optional; set for each cell that was reached, other than a source */
    int count;          /* of `order` */
} sg_flood;

/* Makes every cell unreached. */
void sg_clear_flood(sg_flood *flood);

/* Reaches all that it can from these sources, trying neighbours in the order of sg_side. Cells that
 * an earlier call reached stay so, and are not entered: so repeated calls find a grid's groups.
 * Returns how many cells it reached, which are the last of `order`. */
int sg_spread_flood(sg_flood *flood, const int *sources, int source_count);

/* Fills `path` from a source to `end`, which was reached, and returns its length in cells. */
int sg_flood_path(const int16_t *distance, const int16_t *came_from, int end, int *path);

#endif
