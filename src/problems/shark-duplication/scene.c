/* Scenes: the sea, and why each fish and the shark went where they did. */
#include "model.h"

enum { MOST_TIES_DRAWN = 2, ROUTES_A_LINE = SG_MAX_ARGS };

static const sg_look shark_look = {"shark", &sg_shark, "S", SG_STATE};
static const sg_look fish_look = {"fish", &sg_fish, "", SG_STATE};
static const sg_look scent_look = {"scent", &sg_dots, "~", SG_STATE};
static const sg_look copied_look = {"copied", &sg_dashed_outline, "+", SG_EVENT};
static const sg_look eaten_look = {"eaten", &sg_cross, "x", SG_EVENT};
static const sg_look faded_look = {"faded", &sg_outline, "-", SG_EVENT};
static const sg_look route_look = {"route", &sg_solid_line, "", SG_EVENT};
static const sg_look tied_look = {"tied", &sg_dashed_line, "", SG_REASON};

/* The strings in a scene must be constants, so every cell and route has its name in a table. */

#define ROW_NAMES(row) "(" row ",1)", "(" row ",2)", "(" row ",3)", "(" row ",4)"
#define LAST_STEPS(head) head "↑", head "←", head "↓", head "→"
#define LAST_TWO_STEPS(head)                                                                       \
    LAST_STEPS(head "↑"), LAST_STEPS(head "←"), LAST_STEPS(head "↓"), LAST_STEPS(head "→")

static sg_arg cell_name(int cell)
{
    static const char *const names[CELLS] = {ROW_NAMES("1"), ROW_NAMES("2"), ROW_NAMES("3"),
                                             ROW_NAMES("4")};
    return SG_RAW(names[cell]);
}

/* Starts with what parts it from the route before it in a list. */
static const char *listed_route(const route *path)
{
    static const char *const names[ROUTES] = {LAST_TWO_STEPS(", ↑"), LAST_TWO_STEPS(", ←"),
                                              LAST_TWO_STEPS(", ↓"), LAST_TWO_STEPS(", →")};
    int number = 0;
    for (int step = 1; step <= ROUTE_STEPS; step++) {
        int move = path->cells[step] - path->cells[step - 1];
        number = number * SHARK_HEADINGS + (move == -SIDE  ? 0
                                            : move == -1   ? 1
                                            : move == SIDE ? 2
                                                           : 3);
    }
    return names[number];
}

static sg_arg route_name(const route *path)
{
    return SG_RAW(listed_route(path) + strlen(", "));
}

static sg_arg arrow(int heading)
{
    return SG_RAW(sg_arrow(arrow_of(heading)));
}

static void draw_fish(sg_scene *scene, const world *now, int phase, int cell)
{
    for (int heading = 0; heading < HEADINGS; heading++) {
        if (!now->fish.count[cell][heading])
            continue;
        sg_token *token = sg_add_token(scene, &fish_look, cell);
        token->heading = arrow_of(heading);
        token->number = now->fish.count[cell][heading];
        token->from = phase == PHASE_SWIM ? now->last.came_from[cell][heading] : cell;
    }
}

static void draw_sea(sg_scene *scene, const world *now, int phase)
{
    sg_add_panel(scene, SG_GRID, SIDE, SIDE, SG_MSG("panel.sea"));
    sg_token *shark = sg_add_token(scene, &shark_look, now->shark);
    shark->from = now->last.best_count ? now->last.taken.cells[0] : now->shark;
    for (int cell = 0; cell < CELLS; cell++) {
        if (now->scent[cell])
            sg_add_token(scene, &scent_look, cell)->number = now->scent[cell];
        draw_fish(scene, now, phase, cell);
    }
}

static void mark_copies(sg_scene *scene, const world *now)
{
    for (int cell = 0; cell < CELLS; cell++)
        if (fish_in(&now->copy, cell))
            sg_add_token(scene, &copied_look, cell);
}

static sg_arg obstacle_names(int obstacles)
{
    static const char *const keys[] = {
        [BY_EDGE] = "obstacles.edge",
        [BY_SHARK] = "obstacles.shark",
        [BY_SCENT] = "obstacles.scent",
        [BY_EDGE | BY_SHARK] = "obstacles.edge-shark",
        [BY_EDGE | BY_SCENT] = "obstacles.edge-scent",
        [BY_SHARK | BY_SCENT] = "obstacles.shark-scent",
        [BY_EDGE | BY_SHARK | BY_SCENT] = "obstacles.all",
    };
    return SG_KEY(keys[obstacles]);
}

static sg_message tell_of_turn(int cell, int heading, swim_record swam)
{
    sg_arg obstacles = obstacle_names(swam.obstacles);
    if (swam.way == NO_WAY)
        return SG_MSG("detail.stuck", cell_name(cell), arrow(heading), obstacles);
    return SG_MSG("detail.turned", cell_name(cell), arrow(heading), obstacles, arrow(swam.way),
                  cell_name(ahead(cell, swam.way)));
}

/* Tells of the fish that were stuck, or of those that turned. Returns how many groups did. */
static int tell_of_turns(sg_scene *scene, const world *now, bool stuck)
{
    int groups = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        for (int heading = 0; heading < HEADINGS; heading++) {
            swim_record swam = now->last.swims[cell][heading];
            if (swam.obstacles && (swam.way == NO_WAY) == stuck) {
                sg_add_detail(scene, tell_of_turn(cell, heading, swam));
                groups++;
            }
        }
    }
    return groups;
}

static void explain_swim(sg_scene *scene, const world *now)
{
    int stuck = tell_of_turns(scene, now, true); /* first, being rare */
    int turned = tell_of_turns(scene, now, false);
    scene->caption = stuck    ? SG_MSG("caption.swim-stuck")
                     : turned ? SG_MSG("caption.swim-turning")
                              : SG_MSG("caption.swim-freely");
    if (population(&now->copy) > 0 && memcmp(&now->copy, &now->fish, sizeof now->copy) == 0) {
        mark_copies(scene, now);
        sg_add_detail(scene, SG_MSG("detail.copies-match"));
    }
}

static void draw_route(sg_scene *scene, const sg_look *look, const route *path)
{
    int cells[SG_COUNT(path->cells)];
    for (size_t i = 0; i < SG_COUNT(cells); i++)
        cells[i] = path->cells[i];
    sg_add_path(scene, look, cells, SG_COUNT(cells));
}

static void tell_of_ties(sg_scene *scene, const phase_record *last)
{
    for (int first = 0; first < last->best_count; first += ROUTES_A_LINE) {
        sg_message line =
            SG_MSG("detail.tied", route_name(&last->best[first]), "", "", "", "", "", "", "");
        for (int i = 1; i < ROUTES_A_LINE && first + i < last->best_count; i++)
            line.args[i] = SG_RAW(listed_route(&last->best[first + i]));
        sg_add_detail(scene, line);
    }
    for (int i = 0, drawn = 0; i < last->best_count && drawn < MOST_TIES_DRAWN; i++) {
        if (memcmp(&last->best[i], &last->taken, sizeof last->taken) != 0) {
            draw_route(scene, &tied_look, &last->best[i]);
            drawn++;
        }
    }
}

static sg_message hunt_caption(const phase_record *last)
{
    if (!last->best_count)
        return SG_MSG("caption.hunt-stays");
    sg_arg name = route_name(&last->taken);
    if (last->best_count == 1)
        return SG_MSG("caption.hunt", name, last->score);
    bool first = memcmp(&last->best[0], &last->taken, sizeof last->taken) == 0;
    sg_arg rank = SG_KEY(first ? "word.first" : "word.last");
    if (!last->score)
        return SG_MSG("caption.hunt-nothing", name, rank);
    return SG_MSG("caption.hunt-tie", name, last->score, last->best_count, rank);
}

static void explain_hunt(sg_scene *scene, const world *now)
{
    const phase_record *last = &now->last;
    scene->caption = hunt_caption(last);
    if (last->best_count)
        draw_route(scene, &route_look, &last->taken);
    for (int cell = 0; cell < CELLS; cell++) {
        if (last->eaten[cell]) {
            sg_add_token(scene, &eaten_look, cell)->number = last->eaten[cell];
            sg_add_detail(scene, SG_MSG("detail.eaten", cell_name(cell), last->eaten[cell]));
        }
    }
    if (last->score && last->best_count > 1)
        tell_of_ties(scene, last);
}

static void explain_fade(sg_scene *scene, const world *now)
{
    scene->caption = SG_MSG("caption.fade-none");
    for (int cell = 0; cell < CELLS; cell++) {
        int round = now->last.old_scent[cell];
        if (round) {
            scene->caption = SG_MSG("caption.fade", round);
            sg_add_token(scene, &faded_look, cell);
            sg_add_detail(scene, SG_MSG("detail.faded", cell_name(cell)));
        }
    }
}

static void explain_phase(sg_scene *scene, const world *now, int phase)
{
    int64_t total = population(&now->fish);
    int64_t copies = population(&now->copy);
    if (phase == PHASE_COPY || phase == PHASE_APPEAR)
        mark_copies(scene, now);
    if (phase == PHASE_START)
        scene->caption = SG_MSG("caption.start", total, cell_name(now->shark));
    else if (phase == PHASE_COPY)
        scene->caption = SG_MSG("caption.copy", copies);
    else if (phase == PHASE_SWIM)
        explain_swim(scene, now);
    else if (phase == PHASE_HUNT)
        explain_hunt(scene, now);
    else if (phase == PHASE_FADE)
        explain_fade(scene, now);
    else
        scene->caption = SG_MSG("caption.appear", copies, total - copies, total);
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    draw_sea(scene, now, frame->phase);
    explain_phase(scene, now, frame->phase);
    sg_add_counter(scene, "fish", population(&now->fish));
    sg_add_counter(scene, "copies", frame->phase == PHASE_APPEAR ? 0 : population(&now->copy));
    if (frame->phase == PHASE_APPEAR && frame->step == in->rounds)
        sg_add_counter(scene, "answer", population(&now->fish));
}
