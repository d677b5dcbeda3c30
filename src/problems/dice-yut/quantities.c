#include "model.h"

/* Programs number the inner cells as they like, so only those of the rim can be compared. */
static int64_t rim_index(int cell)
{
    return cell < FORTY ? cell : SG_ANY;
}

static int64_t number_under(int cell)
{
    return cell == FINISH ? SG_ANY : number_of(cell);
}

SG_READ_ROW(places_of, PIECES, rim_index(now->pieces[cell].cell))
SG_READ_ROW(numbers_of, PIECES, number_under(now->pieces[cell].cell))
SG_READ_ROW(finished_of, PIECES, now->pieces[cell].cell == FINISH)
SG_READ_NUMBER(score_of, now->score)

static const sg_quantity quantities[] = {
    {"places", places_of, SG_INDEX, 0, 0},
    {"numbers", numbers_of, SG_AMOUNT, 0, 0},
    {"finished", finished_of, SG_FLAG, 0, 0},
    {"score", score_of, SG_AMOUNT, 0, 0},
};
