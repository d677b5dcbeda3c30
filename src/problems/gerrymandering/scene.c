/* The city's people, with the border as it is chosen and then a colour for each district. */
#include "model.h"

static const sg_look border_look = {"border", &sg_outline, "*", SG_EVENT};
static const sg_look district_looks[DISTRICTS] = {
    {"district-1", &sg_red_fill, "a", SG_STATE},    {"district-2", &sg_yellow_fill, "b", SG_STATE},
    {"district-3", &sg_green_fill, "c", SG_STATE},  {"district-4", &sg_blue_fill, "d", SG_STATE},
    {"district-5", &sg_violet_fill, "e", SG_STATE},
};

static void draw_city(sg_scene *scene, const puzzle *in, const world *now)
{
    sg_add_panel(scene, SG_GRID, in->side, in->side, SG_MSG("panel.city"));
    for (int cell = 0; cell < in->side * in->side; cell++) {
        int district = now->districts[cell / in->side][cell % in->side];
        sg_set_value(scene, cell, in->people[cell / in->side][cell % in->side]);
        if (district > 0)
            sg_add_token(scene, &district_looks[district - 1], cell);
    }
}

static void explain_choice(sg_scene *scene, int side, const world *now)
{
    border b = now->chosen;
    if (now->refused) {
        const char *key = b.d2   ? "caption.refused"
                          : b.d1 ? "caption.refused-d1"
                                 : "caption.refused-top";
        scene->caption = SG_MSG(key, b.x, b.y, b.d1, b.d2);
        return;
    }
    for (int i = 0; i <= b.d1; i++)
        for (int j = 0; j <= b.d2; j++)
            if (i == 0 || i == b.d1 || j == 0 || j == b.d2)
                sg_add_token(scene, &border_look, (b.x + i + j - 1) * side + b.y - i + j - 1);
    const char *key = b.d2 ? "caption.d2" : b.d1 ? "caption.d1" : "caption.top";
    scene->caption = SG_MSG(key, b.x + b.d1 + b.d2, b.y - b.d1 + b.d2, b.d1, b.d2);
}

static void draw_totals(sg_scene *scene, const world *now)
{
    sg_add_panel(scene, SG_GRID, 1, DISTRICTS, SG_MSG("panel.totals"));
    for (int i = 0; i < DISTRICTS; i++) {
        sg_add_token(scene, &district_looks[i], i);
        if (now->totals[DISTRICTS] > 0)
            sg_set_value(scene, i, now->totals[i + 1]);
    }
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    bool is_counted = now->totals[DISTRICTS] > 0;
    draw_city(scene, in, now);
    if (is_counted)
        sg_add_counter(scene, "gap", now->gap);
    if (frame->phase == PHASE_START) {
        scene->caption = SG_MSG(now->is_given ? "caption.start-given" : "caption.start");
    } else if (frame->phase == PHASE_CHOOSE) {
        explain_choice(scene, in->side, now);
    } else if (frame->phase == PHASE_DIVIDE) {
        scene->caption = SG_MSG("caption.divide");
    } else if (frame->phase == PHASE_COUNT) {
        const int *totals = now->totals;
        scene->caption = SG_MSG("caption.count", totals[1], totals[2], totals[3], totals[4],
                                totals[5], now->gap);
    } else {
        bool is_best = is_counted && now->gap == now->answer;
        scene->caption = SG_MSG(is_best ? "caption.end" : "caption.end-other", now->answer);
        sg_add_counter(scene, "answer", now->answer);
    }
    draw_totals(scene, now);
}
