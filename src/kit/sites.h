/* Boards with a limited number of sites, such as shops or viruses, on cells that are otherwise 0.
 */
#ifndef SG_KIT_SITES_H
#define SG_KIT_SITES_H

#include <stdint.h>

/* Returns how many cells are of this kind, and unless `found` is NULL lists them there. */
static inline int sg_find_sites(const uint8_t *cells, int cell_count, int kind, int *found)
{
    int count = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        if (cells[cell] == kind && found)
            found[count] = cell;
        count += cells[cell] == kind;
    }
    return count;
}

/* On the first free cell from `from`, going round. If none is free, on `from` itself. */
static inline void sg_add_site(uint8_t *cells, int cell_count, int kind, int from)
{
    int passed = 0;
    while (passed < cell_count && cells[(from + passed) % cell_count] != 0)
        passed++;
    cells[(from + passed) % cell_count] = (uint8_t)kind;
}

/* Frees the sites after the first `most`, or adds one if there is none. Returns how many remain. */
static inline int sg_limit_sites(uint8_t *cells, int cell_count, int kind, int most)
{
    int count = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        if (cells[cell] == kind && count == most)
            cells[cell] = 0;
        count += cells[cell] == kind;
    }
    if (count > 0)
        return count;
    sg_add_site(cells, cell_count, kind, 0);
    return 1;
}

#endif
