#include "model.h"

static staffing current_room(const sg_frame *frame)
{
    const world *now = frame->state;
    return now->rooms[SG_MAX(frame->step - 1, 0) % ROOMS_SHOWN];
}

SG_READ_NUMBER(total_of, now->total)
SG_READ_NUMBER(rest_of, current_room(frame).rest > 0 ? current_room(frame).rest : SG_ANY)
SG_READ_NUMBER(assistants_of, current_room(frame).assistants)

static const sg_quantity quantities[] = {
    {"total", total_of, SG_AMOUNT, 0, 0},
    {"rest", rest_of, SG_AMOUNT, 0, 1 << PHASE_CHIEF},
    {"assistants", assistants_of, SG_AMOUNT, 0, 1 << PHASE_ASSISTANTS},
};
