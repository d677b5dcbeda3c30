#include "model.h"

static int round_up(int rest, int each)
{
    return (rest + each - 1) / each;
}

static int assistants_for(const rulebook *rules, int rest, int each)
{
    if (rest == 0)
        return rules->for_zero;
    if (rest < 0)
        return rules->for_negative(rest, each);
    return rules->pools_rests ? 0 : rules->for_positive(rest, each);
}

static staffing staff_room(const rulebook *rules, int candidates, int by_chief, int by_assistant)
{
    staffing room = {.rest = candidates - (rules->chief_watches ? by_chief : 0)};
    room.chiefs = room.rest < 0 ? rules->small_room_chiefs : rules->chiefs;
    room.assistants = assistants_for(rules, room.rest, by_assistant);
    if (rules->chief_optional && round_up(candidates, by_assistant) < room.chiefs + room.assistants)
        return (staffing){0, round_up(candidates, by_assistant), candidates};
    return room;
}

static void add_proctors(const rulebook *rules, world *now, int64_t count)
{
    now->total += count;
    if (rules->wraps_at_32_bits)
        now->total = (int64_t)((uint32_t)now->total ^ 0x80000000U) + INT32_MIN;
}

static void note_chief(sg_run *run, staffing room, int candidates, int each)
{
    sg_note_if(run, room.rest < 0, MET_SMALL_ROOM);
    sg_note_if(run, room.rest <= -each, MET_VERY_SMALL_ROOM);
    sg_note_if(run, room.rest == 0, MET_EXACT_FIT);
    sg_note_if(run, room.assistants > 0 && (int64_t)room.assistants * each >= candidates,
               MET_CHIEF_SPARE);
}

static void note_assistants(sg_run *run, staffing room, int each)
{
    bool divides = (int64_t)room.assistants * each == room.rest;
    sg_note_if(run, room.rest > 0, divides ? MET_REST_DIVIDES : MET_REMAINDER);
    sg_note_if(run, room.assistants > 1, MET_MANY_ASSISTANTS);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    const rulebook *book = rules;
    int each = in->by_assistant;
    world now = {0};
    sg_show(run, PHASE_START, &now, sizeof now);

    for (int i = 0; i < in->room_count && sg_next_step(run); i++) {
        int by_chief = book->limits_swapped ? in->by_assistant : in->by_chief;
        each = book->limits_swapped ? in->by_chief : in->by_assistant;
        staffing room = staff_room(book, in->candidates[i], by_chief, each);
        now.rooms[i % ROOMS_SHOWN] = (staffing){room.chiefs, 0, room.rest};
        add_proctors(book, &now, room.chiefs);
        note_chief(run, room, in->candidates[i], each);
        sg_show(run, PHASE_CHIEF, &now, sizeof now);

        now.rooms[i % ROOMS_SHOWN].assistants = room.assistants;
        now.pooled += book->pools_rests && room.rest > 0 && room.assistants == 0 ? room.rest : 0;
        add_proctors(book, &now, room.assistants);
        note_assistants(run, room, each);
        sg_show(run, PHASE_ASSISTANTS, &now, sizeof now);
    }
    add_proctors(book, &now, (now.pooled + each - 1) / each);
    sg_note_if(run, in->room_count > 1, MET_SEVERAL_ROOMS);
    sg_note_if(run, now.total > INT32_MAX, MET_BEYOND_32_BITS);
    sg_print(run, now.total);
    sg_show(run, PHASE_TOTAL, &now, sizeof now);
}

static int nobody(int rest, int each)
{
    return 0;
}

static const rulebook right_rules = {
    .chiefs = 1,
    .small_room_chiefs = 1,
    .chief_watches = true,
    .for_positive = round_up,
    .for_negative = nobody,
};
