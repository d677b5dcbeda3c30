#include "replay/summary.h"

#include <string.h>

enum { MAX_ANSWER_SHOWN = 60 };

static void append_moves(sg_buffer *out, const sg_film *film)
{
    for (int i = 0; i < film->line.length; i++) {
        sg_append_text(out, i > 0 ? ", " : "");
        sg_append_message(out, film->messages, film->line.moves[i].name);
    }
    if (film->line.length == 0)
        sg_append_message(out, film->messages, SG_MSG("view.line.empty"));
}

void sg_append_line_of_play(sg_buffer *out, const sg_film *film)
{
    if (!film->line.given)
        return;
    sg_buffer moves = {0}, right = {0}, mistaken = {0};
    append_moves(&moves, film);
    sg_append_answer(&right, film, SG_RIGHT_SIDE);
    sg_append_answer(&mistaken, film, SG_MISTAKEN_SIDE);
    const char *key = film->line_side == SG_RIGHT_SIDE ? "view.line.right" : "view.line.mistaken";
    sg_append_message(
        out, film->messages,
        SG_MSG(key, sg_buffer_text(&moves), sg_buffer_text(&right), sg_buffer_text(&mistaken)));
    sg_append_char(out, '\n');
    out->failed |= moves.failed || right.failed || mistaken.failed;
    sg_buffer_free(&moves);
    sg_buffer_free(&right);
    sg_buffer_free(&mistaken);
}

void sg_append_mistakes(sg_buffer *out, const sg_film *film)
{
    if (film->sides < SG_SIDES)
        return;
    const sg_rules *rules = &film->rules[SG_MISTAKEN_SIDE];
    for (size_t i = 0; i < rules->mistake_count; i++) {
        const char *as_if = sg_mistake_as_if(film->messages, rules->mistakes[i]);
        sg_append_message(out, film->messages, SG_MSG("view.as-if", SG_RAW(as_if)));
        sg_append_char(out, '\n');
    }
    sg_append_message(out, film->messages, SG_MSG("view.only-a-model"));
    sg_append_char(out, ' ');
    sg_append_message(out, film->messages, SG_MSG("view.brackets"));
    sg_append_char(out, '\n');
    sg_append_line_of_play(out, film);
}

void sg_append_answer(sg_buffer *out, const sg_film *film, int side)
{
    const sg_run_summary *ending = &film->endings[side];
    const char *line = sg_buffer_text(&ending->answer);
    if (ending->outcome == SG_ENDLESS)
        sg_append_message(out, film->messages, SG_MSG("view.answer.endless", ending->steps));
    else if (ending->outcome == SG_OVERFLOW)
        sg_append_message(out, film->messages, SG_MSG("view.answer.overflow", ending->steps));
    else if (!*line)
        sg_append_message(out, film->messages, SG_MSG("view.answer.empty"));
    if (ending->outcome != SG_FINISHED)
        return;
    while (*line && line - ending->answer.data < MAX_ANSWER_SHOWN) {
        size_t size = strcspn(line, "\n");
        sg_append(out, line, size);
        line += size + 1;
        sg_append_text(out, *line ? " " : "");
    }
    sg_append_text(out, *line ? "..." : "");
}

void sg_append_answers(sg_buffer *out, const sg_film *film)
{
    for (int side = 0; side < film->sides; side++) {
        const char *label = side == SG_RIGHT_SIDE ? "view.answer" : "view.answer.mistaken";
        sg_append_printf(out, "%s: ", sg_text(film->messages, label));
        sg_append_answer(out, film, side);
        sg_append_char(out, '\n');
    }
}
