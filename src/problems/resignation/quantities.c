#include "model.h"

/* The most that the jobs within days `first` to `end` - 1 pay: an entry of the usual tables. A
 * program has them only when it is done, so they are given once the schedule is whole. */
static int64_t best_within(const puzzle *in, const world *now, int first, int end)
{
    int best[MAX_DAYS + 1] = {0};
    for (int day = end - 1; day >= first; day--) {
        job offer = in->jobs[day];
        int taking = day + offer.length <= end ? offer.pay + best[day + offer.length] : 0;
        best[day] = SG_MAX(best[day + 1], taking);
    }
    return now->plan.day == in->days ? best[first] : SG_ANY;
}

SG_READ_NUMBER(pay_of, now->plan.pay)
SG_READ_NUMBER(free_day_of, SG_MAX(now->plan.day, now->plan.free_from) + 1)
SG_READ_ROW(best_from_of, in->days, best_within(in, now, cell, in->days))
SG_READ_ROW(best_until_of, in->days, best_within(in, now, 0, cell + 1))

static const sg_quantity quantities[] = {
    {"pay", pay_of, SG_AMOUNT, 0, 0},
    {"free-day", free_day_of, SG_INDEX, 0, 0},
    {"best-from", best_from_of, SG_AMOUNT, 0, 0},
    {"best-until", best_until_of, SG_AMOUNT, 0, 0},
};
