#include "model.h"

static const sg_look student_look = {"student", &sg_person, "", SG_STATE};
static const sg_look friend_look = {"friend", &sg_dots, "+", SG_REASON};
static const sg_look chosen_look = {"chosen", &sg_outline, "*", SG_EVENT};
static const sg_look rival_look = {"rival", &sg_dashed_outline, "?", SG_REASON};

static void draw_room(sg_scene *scene, const world *now, int phase)
{
    sg_add_panel(scene, SG_GRID, now->side, now->side, SG_MSG("panel.room"));
    for (int seat = 0; seat < now->side * now->side; seat++) {
        if (now->seated[seat] == NOBODY)
            continue;
        if (phase == PHASE_SEAT && likes(&now->latest, now->seated[seat]))
            sg_add_token(scene, &friend_look, seat);
        sg_add_token(scene, &student_look, seat)->number = now->seated[seat];
    }
}

/* Says which criterion settled it, going by the seats that were as good on those before. */
static void explain_rivals(sg_scene *scene, const world *now)
{
    appeal chosen = now->appeals[now->seat];
    int others = 0, as_liked = 0, as_free = 0;
    bool outdone = false;
    for (int seat = 0; seat < now->side * now->side; seat++) {
        if (!now->was_free[seat] || seat == now->seat)
            continue;
        appeal rival = now->appeals[seat];
        bool ties = rival.liked == chosen.liked && rival.free == chosen.free;
        outdone |=
            rival.liked > chosen.liked || (rival.liked == chosen.liked && rival.free > chosen.free);
        others++;
        as_liked += rival.liked == chosen.liked;
        as_free += ties;
        if (ties)
            sg_add_token(scene, &rival_look, seat);
    }
    sg_add_detail(scene, outdone    ? SG_MSG("detail.outdone")
                         : as_free  ? SG_MSG("detail.by-place", as_free)
                         : as_liked ? SG_MSG("detail.by-free", as_liked)
                         : others   ? SG_MSG("detail.by-likes")
                                    : SG_MSG("detail.last-seat"));
}

static void explain_seat(sg_scene *scene, const world *now)
{
    const wish *of = &now->latest;
    sg_add_detail(scene, SG_MSG("detail.likes", of->student, of->liked[0], of->liked[1],
                                of->liked[2], of->liked[3]));
    if (now->score > 0)
        sg_add_counter(scene, "scored", now->score);
    if (now->seat == NO_SEAT) {
        scene->caption = SG_MSG("caption.no-seat", of->student);
        return;
    }
    int row = now->seat / now->side + 1;
    int column = now->seat % now->side + 1;
    sg_add_token(scene, &chosen_look, now->seat);
    if (!now->was_free[now->seat]) {
        scene->caption = SG_MSG("caption.taken-seat", of->student, row, column);
        return;
    }
    appeal chosen = now->appeals[now->seat];
    scene->caption = SG_MSG("caption.seat", of->student, row, column, chosen.liked, chosen.free);
    explain_rivals(scene, now);
}

static void explain_score(sg_scene *scene, const world *now)
{
    sg_add_panel(scene, SG_GRID, now->side, now->side, SG_MSG("panel.points"))->shaded = true;
    for (int seat = 0; seat < now->side * now->side; seat++)
        if (now->seated[seat] != NOBODY)
            sg_set_value(scene, seat, now->points[seat]);
    scene->caption = SG_MSG("caption.score", now->score);
    sg_add_counter(scene, "answer", now->score);
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const world *now = frame->state;
    draw_room(scene, now, frame->phase);
    if (frame->phase == PHASE_START)
        scene->caption = SG_MSG("caption.start", student_count(input));
    else if (frame->phase == PHASE_SEAT)
        explain_seat(scene, now);
    else
        explain_score(scene, now);
}
