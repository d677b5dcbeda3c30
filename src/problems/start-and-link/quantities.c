#include "model.h"

/* Programs add up the strengths only once the teams are whole. */
static int64_t once_whole(const puzzle *in, const world *now, int value)
{
    return now->teams.joined == in->people ? value : SG_ANY;
}

SG_READ_ROW(in_start_of, in->people, cell < now->teams.joined && now->teams.team_of[cell] == START)
SG_READ_ROW(strengths_of, TEAMS, once_whole(in, now, now->teams.strengths[cell]))
SG_READ_NUMBER(gap_of,
               once_whole(in, now, abs(now->teams.strengths[START] - now->teams.strengths[LINK])))
SG_READ_GRID(bonus_of, in->people, in->people, in->bonus[row][column])

static const sg_quantity quantities[] = {
    {"in-start", in_start_of, SG_FLAG, 0, 0},
    {"strengths", strengths_of, SG_AMOUNT, SG_SEPARATE, 0},
    {"difference", gap_of, SG_AMOUNT, 0, 0},
    {"bonus", bonus_of, SG_AMOUNT, 0, 0},
};
