#include "model.h"

/* Adds M shops, each the first that costs least: together with those before it, or alone. */
static sg_site_set add_cheapest(const rulebook *rules, const city *town, bool together)
{
    sg_site_set open = 0;
    for (int count = 0; count < town->kept; count++) {
        int best = 0;
        int least = INT_MAX;
        for (int shop = 0; shop < town->shop_count; shop++) {
            int cost = measure(rules, town, (together ? open : 0) | 1U << shop).cost;
            if (!sg_has_site(open, shop) && cost < least) {
                least = cost;
                best = shop;
            }
        }
        open |= 1U << best;
    }
    return open;
}

static sg_site_set add_greedily(const rulebook *rules, const city *town)
{
    return add_cheapest(rules, town, true);
}

static sg_site_set best_singles(const rulebook *rules, const city *town)
{
    return add_cheapest(rules, town, false);
}

static sg_site_set first_shops(const rulebook *rules, const city *town)
{
    return (1U << town->kept) - 1;
}

static int one_absolute_value(sg_cell house, sg_cell shop)
{
    return abs(house.row - shop.row + house.column - shop.column);
}

static const sg_mistake mistakes[] = {
    SG_MISTAKE("all-stay-open", PHASE_CHOOSE, SG_SET(shops_close, false)),
    SG_MISTAKE("greedy-add", PHASE_CHOOSE, SG_SET(shortcut, add_greedily)),
    SG_MISTAKE("best-singles", PHASE_CHOOSE, SG_SET(shortcut, best_singles)),
    SG_MISTAKE("first-choice-only", PHASE_CHOOSE, SG_SET(shortcut, first_shops)),
    SG_MISTAKE("last-shop-missed", PHASE_CHOOSE, SG_SET(tries_last_shop, false)),
    SG_MISTAKE("consecutive-shops", PHASE_CHOOSE, SG_SET(tries_gaps, false)),
    SG_MISTAKE("shop-to-house", PHASE_MEASURE, SG_SET(sums_by_shop, true)),
    SG_MISTAKE("nearest-not-reset", PHASE_MEASURE, SG_SET(resets_nearest, false)),
    SG_MISTAKE("distance-capped", PHASE_MEASURE, SG_SET(cap_in_sides, 1)),
    SG_MISTAKE("differences-cancel", PHASE_MEASURE, SG_SET(distance, one_absolute_value)),
    SG_MISTAKE("small-start", PHASE_END, SG_SET(first_minimum, 1000)),
};
