/* A few rooms round the current one: their candidates, and the proctors that they have been given.
 */
#include "model.h"

static const sg_look current_look = {"current", &sg_outline, "*", SG_EVENT};
static const sg_look proctors_look = {"proctors", &sg_person, "", SG_STATE};

static void add_rooms(sg_scene *scene, const char *title, int first, int count)
{
    sg_add_panel(scene, SG_GRID, 1, count, SG_MSG(title))->left = first;
}

static void draw_rooms(sg_scene *scene, const puzzle *in, const sg_frame *frame)
{
    const world *now = frame->state;
    int first = (int)SG_MAX(frame->step - 1, 0) / ROOMS_SHOWN * ROOMS_SHOWN;
    int count = SG_MIN(in->room_count - first, ROOMS_SHOWN);
    int begun = (int)frame->step - first;
    add_rooms(scene, "panel.candidates", first, count);
    for (int i = 0; i < count; i++)
        sg_set_value(scene, i, in->candidates[first + i]);
    if (frame->phase == PHASE_CHIEF || frame->phase == PHASE_ASSISTANTS)
        sg_add_token(scene, &current_look, begun - 1);
    add_rooms(scene, "panel.proctors", first, count);
    for (int i = 0; i < begun; i++)
        sg_add_token(scene, &proctors_look, i)->number =
            now->rooms[i].chiefs + now->rooms[i].assistants;
}

static sg_message explain_chief(int64_t number, int candidates, staffing room)
{
    if (room.chiefs == 0)
        return SG_MSG("caption.no-chief", number, candidates);
    if (room.rest <= 0)
        return SG_MSG("caption.chief-alone", number, candidates);
    return SG_MSG("caption.chief", number, candidates, candidates - room.rest, room.rest);
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    staffing room = current_room(frame);
    draw_rooms(scene, in, frame);
    sg_add_counter(scene, frame->phase == PHASE_TOTAL ? "answer" : "total", now->total);
    if (frame->phase == PHASE_START) {
        scene->caption = SG_MSG("caption.start", in->room_count, in->by_chief, in->by_assistant);
    } else if (frame->phase == PHASE_CHIEF) {
        scene->caption = explain_chief(frame->step, in->candidates[frame->step - 1], room);
        sg_add_counter(scene, "rest", SG_MAX(room.rest, 0));
    } else if (frame->phase == PHASE_ASSISTANTS) {
        scene->caption = room.rest > 0 ? SG_MSG("caption.assistants", room.rest, room.assistants)
                                       : SG_MSG("caption.nobody-left", room.assistants);
    } else {
        scene->caption = SG_MSG("caption.total", now->total);
    }
    if (now->pooled > 0)
        sg_add_detail(scene, SG_MSG("detail.pooled", now->pooled));
}
