/* What is notable in the input, and in each choice of a seat. */
#include "internal.h"

void sg_shark_school_note_start(sg_run *run, const puzzle *in)
{
    for (int i = 0; i < student_count(in); i++)
        sg_note_if(run, in->wishes[i].student != i + 1, MET_OUT_OF_ORDER);
    sg_note_if(run, student_count(in) > UINT8_MAX, MET_OVER_255_STUDENTS);
    sg_note_if(run, in->side == MAX_SIDE, MET_LARGEST_ROOM);
}

static void note_rival(sg_run *run, appeal chosen, appeal rival)
{
    bool as_liked = rival.liked == chosen.liked;
    sg_note_if(run, !as_liked, MET_LIKES_DECIDE);
    sg_note_if(run, !as_liked && rival.free > chosen.free, MET_LIKES_OVER_FREE);
    sg_note_if(run, as_liked && chosen.liked && rival.free != chosen.free, MET_FREE_DECIDES);
    sg_note_if(run, as_liked && chosen.liked && rival.free == chosen.free, MET_PLACE_DECIDES);
    sg_note_if(run, !chosen.liked && !chosen.free, MET_LONELY_SEATS_TIE);
}

void sg_shark_school_note_seat(sg_run *run, const world *now)
{
    if (now->seat == NO_SEAT)
        return;
    appeal chosen = now->appeals[now->seat];
    bool has_seated_friend = false;
    for (int seat = 0; seat < now->side * now->side; seat++) {
        if (!now->was_free[seat])
            has_seated_friend |= likes(&now->latest, now->seated[seat]);
        else if (seat != now->seat)
            note_rival(run, chosen, now->appeals[seat]);
    }
    sg_note_if(run, chosen.liked >= 2, MET_TWO_LIKED);
    sg_note_if(run, has_seated_friend && !chosen.liked, MET_FRIENDS_HEMMED_IN);
    sg_note_if(run, !chosen.liked && !chosen.free, MET_LONELY_SEAT);
}

const sg_situation sg_shark_school_situations[] = {
    [MET_OUT_OF_ORDER] = {"out-of-order", PHASE_START},
    [MET_LIKES_DECIDE] = {"likes-decide", PHASE_SEAT},
    [MET_TWO_LIKED] = {"two-liked", PHASE_SEAT},
    [MET_FREE_DECIDES] = {"free-decides", PHASE_SEAT},
    [MET_PLACE_DECIDES] = {"place-decides", PHASE_SEAT},
    [MET_LIKES_OVER_FREE] = {"likes-over-free", PHASE_SEAT},
    [MET_FRIENDS_HEMMED_IN] = {"friends-hemmed-in", PHASE_SEAT},
    [MET_LONELY_SEAT] = {"lonely-seat", PHASE_SEAT},
    [MET_LONELY_SEATS_TIE] = {"lonely-seats-tie", PHASE_SEAT},
    [MET_LATER_FRIEND] = {"later-friend", PHASE_SCORE},
    [MET_SCORES_NONE] = {"scores-none", PHASE_SCORE},
    [MET_SCORES_ONE] = {"scores-one", PHASE_SCORE},
    [MET_SCORES_TWO] = {"scores-two", PHASE_SCORE},
    [MET_SCORES_THREE] = {"scores-three", PHASE_SCORE},
    [MET_SCORES_FOUR] = {"scores-four", PHASE_SCORE},
    [MET_OVER_255_STUDENTS] = {"over-255-students", PHASE_START},
    [MET_LARGEST_ROOM] = {"largest-room", PHASE_START},
};
