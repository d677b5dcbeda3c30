/* What is notable in the input, and in each choice of a seat. */
#include "model.h"

static void note_start(sg_run *run, const puzzle *in)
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

static void note_seat(sg_run *run, const world *now)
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
