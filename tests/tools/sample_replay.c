/* sample_replay panels|large text|json|page|play [STEP]: replays of made-up problems. One draws
 * every general kind of picture, and the other walks over the largest board. They borrow the
 * wording and the input of a real problem. */
#include "model/input.h"
#include "model/suite.h"
#include "report/page/page.h"
#include "report/trace/trace.h"
#include "tui/player.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 499, CELLS = SIDE * SIDE, SLIP_STEP = 2000 };

typedef struct {
    bool slips;
} sample_rules;

static const sg_shape kite = {.id = "kite", .svg = "<path d='M46 0L0 30L-46 0L0-30Z'/>"};
static const sg_shape marble = {.id = "marble", .color = "#f2726f"};

static const sg_look kite_look = {"kite", &kite, "K", SG_EVENT};
static const sg_look marble_look = {"marble", &marble, "R", SG_STATE};
static const sg_look wall_look = {"wall", &sg_wall, "", SG_STATE};
static const sg_look track_look = {"track", &sg_track, "", SG_STATE};
static const sg_look added_look = {"added", &sg_bright_track, "", SG_EVENT};
static const sg_look colors[] = {{"red", &sg_red_fill, "r", SG_STATE},
                                 {"green", &sg_green_fill, "g", SG_STATE},
                                 {"black", &sg_black_fill, "#", SG_STATE}};

static sg_panel *add_panel(sg_scene *scene, sg_panel_kind kind, int rows, int columns,
                           const char *title)
{
    return sg_add_panel(scene, kind, rows, columns, SG_MSG("own.title", title));
}

static void draw_outline(sg_scene *scene, bool slipped)
{
    add_panel(scene, SG_GRID, 3, 4, "outline")->unlabelled = true;
    for (int cell = 0; cell < 12; cell++) {
        if (cell / 4 != 1 && cell % 4 != 1)
            sg_remove_cell(scene, cell);
        else
            sg_add_token(scene, &colors[(cell + (slipped && cell == 5)) % 3], cell);
    }
}

static void draw_walls(sg_scene *scene, bool slipped)
{
    add_panel(scene, SG_GRID, 2, 3, "walls");
    for (int cell = 0; cell < 6; cell++)
        sg_set_value(scene, cell, cell);
    sg_add_token(scene, &wall_look, 0)->heading = SG_RIGHT;
    sg_add_token(scene, &wall_look, slipped ? 4 : 5)->heading = SG_UP;
}

static void draw_spiral(sg_scene *scene)
{
    static const int cells[] = {4, 3, 6, 7, 8, 5, 2, 1, 0};
    add_panel(scene, SG_GRID, 3, 3, "spiral");
    for (int i = 0; i < 9; i++)
        sg_set_value(scene, cells[i], i);
    sg_add_path(scene, &track_look, cells, 9);
}

static void draw_ladder(sg_scene *scene, bool slipped)
{
    add_panel(scene, SG_POINTS, 3, 3, "ladder");
    for (int line = 0; line < 3; line++)
        sg_add_path(scene, &track_look, (int[]){line, line + 6}, 2);
    sg_add_path(scene, &track_look, (int[]){0, 1}, 2);
    sg_add_path(scene, &added_look, slipped ? (int[]){7, 8} : (int[]){4, 5}, 2);
    sg_add_token(scene, &colors[1], 3);
}

static void draw_graph(sg_scene *scene)
{
    add_panel(scene, SG_GRAPH, 3, 5, "graph");
    sg_set_value(scene, 2, 40);
    sg_set_text(scene, 6, "16a");
    sg_set_value(scene, 10, 10);
    sg_set_value(scene, 14, 30);
    sg_add_path(scene, &track_look, (int[]){2, 6, 10, 14, 2}, 5);
    sg_add_token(scene, &marble_look, 10);
}

static void draw_rings(sg_scene *scene)
{
    add_panel(scene, SG_RINGS, 2, 5, "rings");
    for (int cell = 1; cell < 10; cell++)
        sg_set_value(scene, cell, cell);
    sg_token *token = sg_add_token(scene, &kite_look, 0);
    token->tag = 2;
    token->number = 7;
}

static void draw_panels(const void *input, const sg_frame *frame, sg_scene *scene)
{
    (void)input;
    bool slipped = *(const bool *)frame->state;
    scene->caption = SG_MSG("own.title", "sample");
    draw_outline(scene, slipped);
    draw_walls(scene, slipped);
    draw_spiral(scene);
    draw_ladder(scene, slipped);
    draw_graph(scene);
    draw_rings(scene);
}

static void play_panels(const void *input, const void *rules, sg_run *run)
{
    (void)input;
    bool slipped = false;
    sg_show(run, 0, &slipped, sizeof slipped);
    slipped = ((const sample_rules *)rules)->slips;
    if (sg_next_step(run))
        sg_show(run, 1, &slipped, sizeof slipped);
    sg_print(run, slipped);
}

/* Starts in the middle, and goes on in reading order. */
static int cell_of_step(int64_t step)
{
    return (int)((CELLS / 2 + step) % CELLS);
}

static void draw_large(const void *input, const sg_frame *frame, sg_scene *scene)
{
    (void)input;
    const int *amounts = frame->state;
    scene->caption = SG_MSG("own.title", "sample");
    add_panel(scene, SG_GRID, SIDE, SIDE, "large");
    for (int cell = 0; cell < CELLS; cell++)
        sg_set_value(scene, cell, amounts[cell]);
    sg_add_token(scene, &kite_look, cell_of_step(frame->step));
}

static void play_large(const void *input, const void *rules, sg_run *run)
{
    (void)input;
    int *amounts = calloc(CELLS, sizeof *amounts);
    if (!amounts)
        abort();
    sg_show(run, 0, amounts, CELLS * sizeof *amounts);
    while (run->step < CELLS - 1 && sg_next_step(run)) {
        bool slips = ((const sample_rules *)rules)->slips && run->step == SLIP_STEP;
        amounts[cell_of_step(run->step)] = (int)(run->step % 97) + slips;
        sg_show(run, 1, amounts, CELLS * sizeof *amounts);
    }
    sg_print(run, amounts[cell_of_step(SLIP_STEP)]);
    free(amounts);
}

static bool print(void *user, const char *bytes, size_t size)
{
    (void)user;
    return fwrite(bytes, 1, size, stdout) == size;
}

static bool show(const char *view, const sg_replay *replay, const char *step, sg_error *error)
{
    int64_t only = step ? strtoll(step, NULL, 10) : SG_OPENING_STEP;
    sg_step_range steps = step ? (sg_step_range){only, only} : SG_ALL_STEPS;
    if (strcmp(view, "play") == 0)
        return sg_play(replay, only, true, error);
    if (strcmp(view, "page") != 0) {
        sg_trace_options options = {
            .steps = steps, .json = strcmp(view, "json") == 0, .width = 100};
        return sg_write_trace(replay, &options, (sangeo_sink){.write = print}, error) ==
               SG_TRACE_WRITTEN;
    }
    sg_buffer html = {0};
    bool written =
        sg_write_page(&(sg_page){.replay = *replay, .steps = &steps}, &html, NULL, error) &&
        print(NULL, html.data, html.size);
    sg_buffer_free(&html);
    return written;
}

int main(int argc, char **argv)
{
    static const sample_rules right = {false}, slipping = {true};
    if (argc < 3)
        return 2;
    bool large = strcmp(argv[1], "large") == 0;
    sangeo_problem problem = *sangeo_find("gears");
    sg_model model = *problem.model;
    model.rules = &right;
    model.rules_size = sizeof right;
    model.run = large ? play_large : play_panels;
    model.step_budget = CELLS;
    problem.model = &model;
    problem.draw = large ? draw_large : draw_panels;

    sg_mistake mistake = {.id = problem.mistakes->list[0].id,
                          .form = 1,
                          .phase = 1,
                          .patches = {{&slipping, 0, sizeof slipping}}};
    sg_rules mistaken;
    sg_right_rules(&mistaken, &problem);
    sg_error error = {0};
    const char *text = sg_example(&problem, 0);
    void *input = sg_new_input(&problem, &error);
    sg_replay replay = {
        .problem = &problem, .input = input, .mistaken = &mistaken, .locale = SANGEO_ENGLISH};
    bool shown = input && sg_add_mistake(&mistaken, &mistake) &&
                 sg_read_input(&problem, text, strlen(text), (sg_read_options){0}, input, &error) &&
                 show(argv[2], &replay, argv[3], &error);
    free(input);
    fputs(error.text[SANGEO_ENGLISH], stderr);
    return !shown;
}
