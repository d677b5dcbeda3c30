#include "tui/screen.h"

#include "replay/summary.h"

#include <string.h>

enum { HEAD_ROWS = 1, FOOT_ROWS = 2, MAX_CAPTION_ROWS = 5, GAP = 2, LINE_SIZE = 512 };
enum { HELP_KEYS_WIDTH = 24 };

void sg_screen_free(sg_screen *screen)
{
    sg_canvas_free(&screen->canvas);
    sg_canvas_free(&screen->body);
    sg_sheet_free(&screen->sheet);
    sg_buffer_free(&screen->words);
}

static void put_words(sg_screen *screen, int blank_rows, sg_style style)
{
    sg_put_words(&screen->body, 0, screen->body.height + blank_rows, screen->width, style,
                 &screen->words);
}

static void reveal_difference(sg_screen *screen, int board_top, sg_extent window)
{
    const sg_canvas *board = &screen->sheet.parts[SG_RIGHT_SIDE][SG_BOARD_PART];
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            if (sg_spot_at(board, x, y).style != SG_DIFFERENT)
                continue;
            int row = board_top + y;
            screen->pan = x - window.width / 3;
            screen->scroll = row < window.height - 1 ? 0 : row - window.height / 2;
            return;
        }
    }
}

/* Returns how far the boards can be panned. */
static int put_scenes(sg_screen *screen, const sg_stage *stage, int rows)
{
    sg_canvas *body = &screen->body;
    int side_width = sg_side_width(stage->film->sides, screen->width);
    sg_draw_sheet(&screen->sheet, stage, side_width);
    int top = body->height;
    sg_put_abreast(body, &screen->sheet, SG_CAPTION_PART, side_width, 0);
    screen->caption_rows =
        SG_MAX(screen->caption_rows, SG_MIN(body->height - top, MAX_CAPTION_ROWS));
    sg_extend_divider(body, &screen->sheet, side_width, top + screen->caption_rows);

    if (screen->reveal)
        reveal_difference(screen, body->height, (sg_extent){side_width, rows});
    screen->reveal = false;
    int most_pan = SG_MAX(0, sg_board_width(&screen->sheet) - side_width);
    screen->pan = SG_MAX(0, SG_MIN(screen->pan, most_pan));
    sg_put_abreast(body, &screen->sheet, SG_BOARD_PART, side_width, screen->pan);
    sg_put_abreast(body, &screen->sheet, SG_NOTES_PART, side_width, 0);
    return most_pan;
}

static int put_replay(sg_screen *screen, const sg_stage *stage, int rows)
{
    const sg_film *film = stage->film;
    sg_append_mistakes(&screen->words, film);
    put_words(screen, 0, SG_FAINT);
    int most_pan = put_scenes(screen, stage, rows);
    sg_put_legend(&screen->body, screen->body.height, screen->width, stage, 0);
    const char *phase = film->problem->model->phases[stage->moment.phase];
    sg_append_message(
        &screen->words, film->messages,
        SG_MSG("play.rule", SG_RAW(sg_text_of(film->messages, "phase", phase, "rule"))));
    put_words(screen, 1, SG_PLAIN);
    sg_append_answers(&screen->words, film);
    put_words(screen, 1, SG_PLAIN);
    return most_pan;
}

/* Each line of the help is some keys, a "|", and what they do. */
static void put_help(sg_screen *screen, sg_message_context messages)
{
    int column = SG_MIN(HELP_KEYS_WIDTH, screen->width / 2);
    for (const char *line = sg_text(messages, "play.help"); *line;) {
        size_t keys = strcspn(line, "|");
        size_t size = strcspn(line, "\n");
        int y = screen->body.height;
        sg_append(&screen->words, line, keys);
        sg_put_words(&screen->body, 0, y, column - 1, SG_STRONG, &screen->words);
        sg_append(&screen->words, line + keys + 1, size - keys - 1);
        sg_put_words(&screen->body, column, y, screen->width, SG_PLAIN, &screen->words);
        line += size + (line[size] != '\0');
    }
}

static void put_head(sg_screen *screen, const sg_stage *stage)
{
    const sg_film *film = stage->film;
    const char *title = sg_text(film->messages, "title");
    int end = sg_put_heading(&screen->canvas, 0, 0, stage);
    int x = screen->width - sg_columns_of(film->problem->id) - 1 - sg_columns_of(title);
    if (x >= end + GAP)
        sg_put(&screen->canvas, sg_put(&screen->canvas, x, 0, SG_FAINT, film->problem->id) + 1, 0,
               SG_FAINT, title);
}

/* The bar, then the step, then the ways in which there is more to see. */
static void put_progress(sg_screen *screen, const sg_projector *projector, int y, bool more_below,
                         bool more_beside)
{
    const sg_moment *moment = &projector->stage->moment;
    sg_message_context messages = projector->film->messages;
    char array[LINE_SIZE];
    sg_buffer text = sg_buffer_over(array, sizeof array);
    if (more_beside)
        sg_append_printf(&text, " %s ·", sg_text(messages, "play.more-beside"));
    if (more_below)
        sg_append_printf(&text, " %s ·", sg_text(messages, "play.more-below"));
    sg_append_printf(&text, " %lld/%lld", (long long)moment->step,
                     (long long)sg_last_step(projector->film));
    int length = SG_MAX(0, screen->width - sg_columns_of(array));
    int64_t filled = length * (moment->index + 1) / (projector->survey.last + 1);
    for (int x = 0; x < length; x++)
        sg_put(&screen->canvas, x, y, x < filled ? SG_THING : SG_FAINT, x < filled ? "━" : "─");
    sg_put(&screen->canvas, length, y, SG_PLAIN, array);
}

static sg_message keys_for(const sg_screen *screen, const sg_film *film)
{
    if (screen->helping)
        return SG_MSG("play.keys.help");
    const char *key = film->sides == SG_SIDES ? "play.keys.mistake" : "play.keys";
    return sg_columns_of(sg_text(film->messages, key)) <= screen->width ? SG_MSG(key)
                                                                        : SG_MSG("play.keys.short");
}

static void put_status(sg_screen *screen, const sg_film *film, int y)
{
    char array[LINE_SIZE];
    sg_buffer text = sg_buffer_over(array, sizeof array);
    bool news = screen->status.key != NULL;
    sg_append_message(&text, film->messages, news ? screen->status : keys_for(screen, film));
    sg_put(&screen->canvas, 0, y, news ? SG_STRONG : SG_FAINT, array);
}

bool sg_draw_screen(sg_screen *screen, const sg_projector *projector, sg_extent size)
{
    if (screen->width != size.width)
        screen->caption_rows = 0;
    screen->width = size.width;
    sg_canvas_clear(&screen->canvas);
    sg_canvas_clear(&screen->body);
    int foot_rows = SG_MIN(FOOT_ROWS, (size.height - HEAD_ROWS) / 2);
    int rows = size.height - HEAD_ROWS - foot_rows;
    int most_pan = 0;
    if (screen->helping)
        put_help(screen, projector->film->messages);
    else
        most_pan = put_replay(screen, projector->stage, rows);
    screen->scroll = SG_MAX(0, SG_MIN(screen->scroll, screen->body.height - rows));

    put_head(screen, projector->stage);
    sg_paste(&screen->canvas, 0, HEAD_ROWS, &screen->body,
             (sg_area){0, screen->scroll, size.width, rows});
    if (foot_rows == FOOT_ROWS)
        put_progress(screen, projector, size.height - FOOT_ROWS,
                     screen->scroll + rows<screen->body.height, most_pan> 0);
    if (foot_rows > 0)
        put_status(screen, projector->film, size.height - 1);
    return !screen->canvas.failed;
}
