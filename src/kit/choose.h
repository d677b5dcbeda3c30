/* Every choice of k among n, as rising indices:
 *
 *     for (bool more = sg_first_choice(chosen, k, n); more; more = sg_next_choice(chosen, k, n)) */
#ifndef SG_KIT_CHOOSE_H
#define SG_KIT_CHOOSE_H

#include <stdbool.h>

/* False if there is none. */
static inline bool sg_first_choice(int *chosen, int k, int n)
{
    for (int i = 0; i < k; i++)
        chosen[i] = i;
    return k <= n;
}

/* In dictionary order. False after the last. */
static inline bool sg_next_choice(int *chosen, int k, int n)
{
    int moved = k - 1;
    while (moved >= 0 && chosen[moved] == n - k + moved)
        moved--;
    if (moved < 0)
        return false;
    chosen[moved]++;
    for (int i = moved + 1; i < k; i++)
        chosen[i] = chosen[i - 1] + 1;
    return true;
}

#endif
