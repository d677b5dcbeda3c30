/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_SHARK_SCHOOL_MODEL_H
#define SG_PROBLEMS_SHARK_SCHOOL_MODEL_H

#include "input.h"
#include "model/rows.h"

#include <string.h>

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_SEAT, "seat")                                                                        \
    ROW(PHASE_SCORE, "score")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_OUT_OF_ORDER, "out-of-order", PHASE_START)                                             \
    ROW(MET_LIKES_DECIDE, "likes-decide", PHASE_SEAT)                                              \
    ROW(MET_TWO_LIKED, "two-liked", PHASE_SEAT)                                                    \
    ROW(MET_FREE_DECIDES, "free-decides", PHASE_SEAT)                                              \
    ROW(MET_PLACE_DECIDES, "place-decides", PHASE_SEAT)                                            \
    ROW(MET_LIKES_OVER_FREE, "likes-over-free", PHASE_SEAT)                                        \
    ROW(MET_FRIENDS_HEMMED_IN, "friends-hemmed-in", PHASE_SEAT)                                    \
    ROW(MET_LONELY_SEAT, "lonely-seat", PHASE_SEAT)                                                \
    ROW(MET_LONELY_SEATS_TIE, "lonely-seats-tie", PHASE_SEAT)                                      \
    ROW(MET_LATER_FRIEND, "later-friend", PHASE_SCORE)                                             \
    /* The next five go by the number of liked neighbours. */                                      \
    ROW(MET_SCORES_NONE, "scores-none", PHASE_SCORE)                                               \
    ROW(MET_SCORES_ONE, "scores-one", PHASE_SCORE)                                                 \
    ROW(MET_SCORES_TWO, "scores-two", PHASE_SCORE)                                                 \
    ROW(MET_SCORES_THREE, "scores-three", PHASE_SCORE)                                             \
    ROW(MET_SCORES_FOUR, "scores-four", PHASE_SCORE)                                               \
    ROW(MET_OVER_255_STUDENTS, "over-255-students", PHASE_START)                                   \
    ROW(MET_LARGEST_ROOM, "largest-room", PHASE_START)
SG_DEFINE_SITUATIONS(SITUATIONS);

/* The neighbours of a seat, as one student sees them. */
typedef struct {
    uint8_t liked, free;
} appeal;

typedef struct {
    int side;
    int16_t seated[MAX_STUDENTS];
    appeal appeals[MAX_STUDENTS]; /* of the seats that were free for the latest student */
    bool was_free[MAX_STUDENTS];
    int16_t points[MAX_STUDENTS]; /* by seat, once scored */
    wish latest;
    int seat; /* that student's */
    int score;
} world;

typedef enum { TAKES_FIRST_FREE, TAKES_TOP_LEFT, STAYS_STANDING } last_resort;

typedef struct {
    bool sits_by_number;
    int choosing_neighbours;
    bool walls_are_free, low_edges_wrap;
    bool counts_admirers; /* in place of those whom the student likes */
    /* A seat's merit is LIKED_WEIGHT for each liked neighbour, and these for each free one. */
    int free_weight, free_sign;
    last_resort with_no_appeal;

    int scoring_neighbours;
    bool scores_on_sitting, scores_by_line;
    int points_for_none, points_for_one;
} rulebook;

enum { LIKED_WEIGHT = 16 };

/* The seat in one of the AROUND directions, of which the first are BESIDE; or NO_SEAT. */
static int neighbour(int side, int seat, int way, bool low_edges_wrap)
{
    sg_heading heading = sg_turned(sg_side(way % BESIDE), way / BESIDE);
    sg_cell next = sg_ahead(sg_cell_at(sg_square(side), seat), heading, 1);
    if (low_edges_wrap && next.row < side && next.column < side)
        next = sg_wrapped(sg_square(side), next);
    return sg_inside(sg_square(side), next) ? sg_index_of(sg_square(side), next) : NO_SEAT;
}

#endif
