#include "replay/records.h"

#include "text/json.h"

enum { SCHEMA = 1 };

static const char *const kind_ids[] = {
    [SG_GRID] = "grid", [SG_GEAR] = "gear", [SG_LOOP] = "loop", [SG_NET] = "net"};
static const char *const heading_ids[] = {NULL,   "up",        "up-right", "right",  "down-right",
                                          "down", "down-left", "left",     "up-left"};
static const char *const outcome_ids[] = {
    [SG_FINISHED] = "finished", [SG_ENDLESS] = "endless", [SG_OVERFLOW] = "overflow"};

static void record_phases(sg_buffer *out, const sg_film *film)
{
    const sg_model *model = film->problem->model;
    sg_emit_open(out, "phases", '[');
    for (size_t i = 0; i < model->phase_count; i++) {
        sg_emit_open(out, NULL, '{');
        sg_emit_text(out, "id", model->phases[i]);
        sg_emit_text(out, "name", sg_text_of(film->messages, "phase", model->phases[i], NULL));
        sg_emit_text(out, "rule", sg_text_of(film->messages, "phase", model->phases[i], "rule"));
        sg_append_char(out, '}');
    }
    sg_append_char(out, ']');
}

static void record_mistakes(sg_buffer *out, const sg_film *film)
{
    const sg_rules *rules = &film->rules[film->sides - 1];
    sg_emit_open(out, "mistakes", '[');
    for (size_t i = 0; i < rules->mistake_count; i++) {
        const sg_mistake *mistake = rules->mistakes[i];
        sg_emit_open(out, NULL, '{');
        sg_emit_text(out, "id", mistake->id);
        sg_emit_int(out, "form", mistake->form);
        sg_emit_text(out, "phase", film->problem->model->phases[mistake->phase]);
        sg_emit_text(out, "title", sg_text_of(film->messages, "mistake", mistake->id, NULL));
        sg_emit_message(out, "as_if", film->messages,
                        SG_MSG("view.as-if", SG_RAW(sg_mistake_as_if(film->messages, mistake))));
        sg_emit_text(out, "rule", sg_text_of(film->messages, "mistake", mistake->id, "rule"));
        sg_append_char(out, '}');
    }
    sg_append_char(out, ']');
}

static void record_line(sg_buffer *out, const sg_film *film)
{
    if (!film->line.given)
        return;
    sg_emit_open(out, "line", '{');
    sg_emit_text(out, "best_for", film->line_side == SG_RIGHT_SIDE ? "right" : "mistaken");
    sg_emit_open(out, "moves", '[');
    for (int i = 0; i < film->line.length; i++)
        sg_emit_message(out, NULL, film->messages, film->line.moves[i].name);
    sg_append_text(out, "]}");
}

void sg_record_header(sg_buffer *out, const char *key, const sg_film *film)
{
    sg_emit_open(out, key, '{');
    sg_emit_int(out, "schema", SCHEMA);
    sg_emit_text(out, "problem", film->problem->id);
    sg_emit_text(out, "title", sg_text(film->messages, "title"));
    sg_emit_int(out, "last_step", sg_last_step(film));
    record_phases(out, film);
    record_mistakes(out, film);
    record_line(out, film);
    sg_append_char(out, '}');
}

static void record_tokens(sg_buffer *out, const char *key, const sg_panel *panel, bool remarks)
{
    sg_emit_open(out, key, '[');
    for (const sg_token *t = panel->tokens; t < panel->tokens + panel->token_count; t++) {
        if ((t->look->role != SG_STATE) != remarks)
            continue;
        sg_emit_open(out, NULL, '{');
        sg_emit_text(out, "look", t->look->id);
        sg_emit_int(out, "cell", t->cell);
        if (t->from != t->cell)
            sg_emit_int(out, "from", t->from);
        if (t->heading != SG_NO_HEADING)
            sg_emit_text(out, "heading", heading_ids[t->heading]);
        if (t->number != SG_NO_VALUE)
            sg_emit_int(out, "number", t->number);
        sg_append_char(out, '}');
    }
    sg_append_char(out, ']');
}

static void record_paths(sg_buffer *out, const sg_panel *panel)
{
    sg_emit_open(out, "paths", '[');
    for (const sg_path *path = panel->paths; path < panel->paths + panel->path_count; path++) {
        sg_emit_open(out, NULL, '{');
        sg_emit_text(out, "look", path->look->id);
        sg_emit_open(out, "cells", '[');
        for (int i = 0; i < path->length; i++)
            sg_emit_int(out, NULL, path->cells[i]);
        sg_append_text(out, "]}");
    }
    sg_append_char(out, ']');
}

static void record_values(sg_buffer *out, const sg_panel *panel)
{
    sg_emit_open(out, "values", '[');
    for (int cell = 0; cell < panel->rows * panel->columns; cell++) {
        if (panel->values[cell] == SG_NO_VALUE)
            sg_emit_text(out, NULL, NULL);
        else
            sg_emit_int(out, NULL, panel->values[cell]);
    }
    sg_append_char(out, ']');
}

static void record_panel(sg_buffer *out, const sg_film *film, const sg_staged_side *side,
                         const sg_panel *panel)
{
    sg_emit_open(out, NULL, '{');
    sg_emit_text(out, "kind", kind_ids[panel->kind]);
    sg_emit_message(out, "title", film->messages, panel->title);
    sg_emit_int(out, "rows", panel->rows);
    sg_emit_int(out, "columns", panel->columns);
    sg_emit_int(out, "first_label", panel->first_label);
    sg_emit_int(out, "turn", panel->turn);
    sg_emit_bool(out, "shaded", panel->shaded);
    record_values(out, panel);
    record_tokens(out, "tokens", panel, false);
    record_tokens(out, "remarks", panel, true);
    record_paths(out, panel);
    if (film->sides == SG_SIDES) {
        sg_emit_open(out, "differing_cells", '[');
        for (int cell = 0; cell < panel->rows * panel->columns; cell++)
            if (sg_differing_cells(side, panel)[cell])
                sg_emit_int(out, NULL, cell);
        sg_append_char(out, ']');
    }
    sg_append_char(out, '}');
}

static void record_situations(sg_buffer *out, const sg_model *model, sg_situations met)
{
    sg_emit_open(out, "situations", '[');
    for (size_t i = 0; i < model->situation_count; i++)
        if (met >> i & 1)
            sg_emit_text(out, NULL, model->situations[i].id);
    sg_append_char(out, ']');
}

static void record_words(sg_buffer *out, sg_message_context messages, const sg_scene *scene)
{
    sg_emit_message(out, "caption", messages, scene->caption);
    sg_emit_open(out, "details", '[');
    for (int i = 0; i < scene->detail_count; i++)
        sg_emit_message(out, NULL, messages, scene->details[i]);
    if (scene->details_left_out)
        sg_emit_message(out, NULL, messages, SG_MSG("view.more-details", scene->details_left_out));
    sg_append_char(out, ']');
}

static void record_counters(sg_buffer *out, const sg_film *film, const sg_staged_side *side)
{
    const sg_scene *scene = &side->scene;
    sg_emit_open(out, "counters", '{');
    for (int i = 0; i < scene->counter_count; i++)
        sg_emit_int(out, scene->counters[i].id, scene->counters[i].value);
    sg_append_char(out, '}');
    if (film->sides < SG_SIDES)
        return;
    sg_emit_open(out, "differing_counters", '[');
    for (int i = 0; i < scene->counter_count; i++)
        if (side->counter_differs[i])
            sg_emit_text(out, NULL, scene->counters[i].id);
    sg_append_char(out, ']');
}

static void record_side(sg_buffer *out, const sg_stage *stage, int index)
{
    const sg_film *film = stage->film;
    const sg_staged_side *side = &stage->sides[index];
    sg_presence presence = stage->moment.presence[index];
    if (presence != SG_PRESENT)
        sg_emit_text(out, "absent", presence == SG_SKIPS ? "skipped" : "ended");
    record_situations(out, film->problem->model,
                      presence == SG_PRESENT ? stage->moment.frames[index].situations : 0);
    record_words(out, film->messages, &side->scene);
    record_counters(out, film, side);
    sg_emit_open(out, "panels", '[');
    for (int i = 0; i < side->scene.panel_count; i++)
        record_panel(out, film, side, &side->scene.panels[i]);
    sg_append_char(out, ']');
}

void sg_record_frame(sg_buffer *out, const sg_stage *stage)
{
    sg_emit_open(out, NULL, '{');
    sg_emit_int(out, "frame", stage->moment.index);
    sg_emit_int(out, "step", stage->moment.step);
    sg_emit_text(out, "phase", stage->film->problem->model->phases[stage->moment.phase]);
    record_side(out, stage, SG_RIGHT_SIDE);
    if (stage->film->sides == SG_SIDES) {
        sg_emit_bool(out, "differs", stage->differs);
        sg_emit_open(out, "mistaken", '{');
        record_side(out, stage, SG_MISTAKEN_SIDE);
        sg_append_char(out, '}');
    }
    sg_append_char(out, '}');
}

static void record_outcome(sg_buffer *out, const sg_run_summary *ending)
{
    bool whole = ending->outcome == SG_FINISHED && !ending->answer.failed;
    sg_emit_text(out, "answer", whole ? ending->answer.data : NULL);
    sg_emit_text(out, "outcome", outcome_ids[ending->outcome]);
    sg_emit_int(out, "steps", ending->steps);
}

static void record_legend(sg_buffer *out, sg_message_context messages, const sg_legend *legend)
{
    sg_emit_open(out, "looks", '{');
    for (int i = 0; i < legend->look_count; i++) {
        const sg_look *look = legend->looks[i];
        sg_emit_open(out, look->id, '{');
        sg_emit_text(out, "name", sg_text_of(messages, "look", look->id, NULL));
        sg_emit_text(out, "shape", look->shape->id);
        sg_emit_text(out, "glyph", look->glyph);
        sg_emit_bool(out, "remark", look->role != SG_STATE);
        sg_append_char(out, '}');
    }
    sg_append_char(out, '}');
    sg_emit_open(out, "counter_names", '{');
    for (int i = 0; i < legend->counter_count; i++)
        sg_emit_text(out, legend->counters[i],
                     sg_text_of(messages, "counter", legend->counters[i], NULL));
    sg_append_char(out, '}');
}

void sg_record_ending(sg_buffer *out, const char *key, const sg_stage *stage)
{
    const sg_film *film = stage->film;
    sg_emit_open(out, key, '{');
    record_outcome(out, &film->endings[SG_RIGHT_SIDE]);
    if (film->sides == SG_SIDES) {
        sg_emit_open(out, "mistaken", '{');
        record_outcome(out, &film->endings[SG_MISTAKEN_SIDE]);
        sg_append_char(out, '}');
    }
    record_legend(out, film->messages, &stage->legend);
    sg_append_char(out, '}');
}
