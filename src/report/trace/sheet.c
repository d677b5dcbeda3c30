#include "report/trace/sheet.h"

#include <stdlib.h>

enum { DIVIDER_WIDTH = 3, PANEL_GAP = 3, GEAR_GAP = 2, ITEM_GAP = 3, PHRASE_SIZE = 512 };
enum { MAX_SPELLED_PATH = 4 };

void sg_sheet_free(sg_sheet *sheet)
{
    for (int side = 0; side < SG_SIDES; side++)
        for (int part = 0; part < SG_PARTS; part++)
            sg_canvas_free(&sheet->parts[side][part]);
    sg_canvas_free(&sheet->panel);
    sg_buffer_free(&sheet->words);
}

int sg_side_width(int sides, int width)
{
    return sides == 1 ? width : SG_MAX(1, (width - DIVIDER_WIDTH) / 2);
}

/* Adds the sheet's words below what is on the canvas, and empties them. */
static void put_words(sg_sheet *sheet, sg_canvas *canvas, int x, int width, sg_style style)
{
    sg_put_words(canvas, x, canvas->height, width, style, &sheet->words);
}

static void put_bullet(sg_sheet *sheet, sg_canvas *canvas, int width)
{
    int y = canvas->height;
    put_words(sheet, canvas, 2, width, SG_PLAIN);
    sg_put(canvas, 0, y, SG_FAINT, "-");
}

/* Short phrases, as many to a row as fit. */
typedef struct {
    sg_canvas *canvas;
    int x, y, width;
} flow;

static void put_phrase(flow *row, sg_style style, const char *phrase)
{
    int width = sg_columns_of(phrase);
    if (row->x > 0 && row->x + width > row->width) {
        row->x = 0;
        row->y = row->canvas->height;
    }
    sg_put_wrapped(row->canvas, row->x, row->y, row->width - row->x, style, phrase);
    row->x += width + ITEM_GAP;
}

static void put_counters(sg_canvas *canvas, sg_message_context messages, const sg_staged_side *side,
                         int width)
{
    flow row = {canvas, 0, canvas->height, width};
    for (int i = 0; i < side->scene.counter_count; i++) {
        sg_counter counter = side->scene.counters[i];
        const char *name = sg_text_of(messages, "counter", counter.id, NULL);
        bool differs = side->counter_differs[i];
        char array[PHRASE_SIZE];
        sg_buffer phrase = sg_buffer_over(array, sizeof array);
        sg_append_text(&phrase, name ? name : counter.id);
        sg_append_text(&phrase, differs ? ": [" : ": ");
        sg_append_int(&phrase, counter.value);
        sg_append_text(&phrase, differs ? "]" : "");
        put_phrase(&row, differs ? SG_DIFFERENT : SG_PLAIN, array);
    }
}

static void append_place(sg_buffer *out, const sg_panel *panel, int cell)
{
    if (panel->kind == SG_GRID && panel->rows > 1)
        sg_append_printf(out, "(%d,%d)", panel->first_label + cell / panel->columns,
                         panel->first_label + cell % panel->columns);
    else
        sg_append_int(out, panel->first_label + cell);
}

/* Each step is an arrow. A long path names only its ends, and the cells that it jumps to. */
static void append_path(sg_buffer *out, const sg_panel *panel, const sg_path *path)
{
    append_place(out, panel, path->cells[0]);
    for (int i = 1; i < path->length; i++) {
        int rows = path->cells[i] / panel->columns - path->cells[i - 1] / panel->columns;
        int columns = path->cells[i] % panel->columns - path->cells[i - 1] % panel->columns;
        sg_append_char(out, ' ');
        sg_append_text(out, sg_arrow(sg_heading_of(rows, columns)));
        bool jumps = abs(rows) > 1 || abs(columns) > 1;
        if (path->length <= MAX_SPELLED_PATH || jumps || i + 1 == path->length) {
            sg_append_char(out, ' ');
            append_place(out, panel, path->cells[i]);
        }
    }
}

static void put_notes(sg_sheet *sheet, sg_canvas *canvas, sg_message_context messages,
                      const sg_scene *scene, int width)
{
    for (const sg_panel *p = scene->panels; p < scene->panels + scene->panel_count; p++) {
        for (const sg_path *path = p->paths; path < p->paths + p->path_count; path++) {
            const char *name = sg_text_of(messages, "look", path->look->id, NULL);
            sg_append_printf(&sheet->words, "%s: ", name ? name : path->look->id);
            append_path(&sheet->words, p, path);
            put_bullet(sheet, canvas, width);
        }
    }
    for (int i = 0; i < scene->detail_count; i++) {
        sg_append_message(&sheet->words, messages, scene->details[i]);
        put_bullet(sheet, canvas, width);
    }
    if (scene->details_left_out) {
        sg_append_message(&sheet->words, messages,
                          SG_MSG("view.more-details", scene->details_left_out));
        put_bullet(sheet, canvas, width);
    }
}

/* Left to right, as far as they fit. */
static void put_panels(sg_sheet *sheet, sg_canvas *canvas, sg_message_context messages,
                       const sg_staged_side *side, int width)
{
    const sg_scene *scene = &side->scene;
    int x = 0;
    int y = 0;
    for (const sg_panel *p = scene->panels; p < scene->panels + scene->panel_count; p++) {
        sg_canvas_clear(&sheet->panel);
        sg_put_panel(&sheet->panel, messages, p, sg_differing_cells(side, p), width, &sheet->cells);
        if (x > 0 && x + sheet->panel.width > width) {
            x = 0;
            y = canvas->height;
        }
        sg_paste(canvas, x, y, &sheet->panel, sg_all_of(&sheet->panel));
        x += sheet->panel.width + (p->kind == SG_GEAR ? GEAR_GAP : PANEL_GAP);
    }
}

static void draw_side(sg_sheet *sheet, const sg_stage *stage, int index, int width)
{
    sg_message_context messages = stage->film->messages;
    const sg_staged_side *side = &stage->sides[index];
    sg_canvas *parts = sheet->parts[index];
    for (int part = 0; part < SG_PARTS; part++)
        sg_canvas_clear(&parts[part]);
    if (sheet->sides == SG_SIDES) {
        sg_append_message(&sheet->words, messages,
                          index == SG_RIGHT_SIDE ? SG_MSG("view.right") : SG_MSG("view.mistaken"));
        put_words(sheet, &parts[SG_CAPTION_PART], 0, width, SG_STRONG);
    }
    sg_append_message(&sheet->words, messages, side->scene.caption);
    put_words(sheet, &parts[SG_CAPTION_PART], 0, width, SG_PLAIN);
    put_panels(sheet, &parts[SG_BOARD_PART], messages, side, width);
    put_counters(&parts[SG_NOTES_PART], messages, side, width);
    put_notes(sheet, &parts[SG_NOTES_PART], messages, &side->scene, width);
}

void sg_draw_sheet(sg_sheet *sheet, const sg_stage *stage, int side_width)
{
    sheet->sides = stage->film->sides;
    for (int side = 0; side < sheet->sides; side++)
        draw_side(sheet, stage, side, side_width);
}

int sg_board_width(const sg_sheet *sheet)
{
    return SG_MAX(sheet->parts[SG_RIGHT_SIDE][SG_BOARD_PART].width,
                  sheet->parts[sheet->sides - 1][SG_BOARD_PART].width);
}

static void put_divider(sg_canvas *canvas, const sg_sheet *sheet, int side_width, int top)
{
    for (int y = top; sheet->sides == SG_SIDES && y < canvas->height; y++)
        sg_put(canvas, side_width + 1, y, SG_FAINT, "│");
}

void sg_put_abreast(sg_canvas *canvas, const sg_sheet *sheet, sg_sheet_part part, int side_width,
                    int pan)
{
    int top = canvas->height;
    for (int side = 0; side < sheet->sides; side++) {
        const sg_canvas *source = &sheet->parts[side][part];
        sg_paste(canvas, side * (side_width + DIVIDER_WIDTH), top, source,
                 (sg_area){pan, 0, side_width, source->height});
    }
    put_divider(canvas, sheet, side_width, top);
}

void sg_extend_divider(sg_canvas *canvas, const sg_sheet *sheet, int side_width, int height)
{
    int top = canvas->height;
    sg_canvas_pad(canvas, height);
    put_divider(canvas, sheet, side_width, top);
}

void sg_put_stacked(sg_canvas *canvas, const sg_sheet *sheet)
{
    for (int side = 0; side < sheet->sides; side++) {
        for (int part = 0; part < SG_PARTS; part++) {
            const sg_canvas *source = &sheet->parts[side][part];
            sg_paste(canvas, 0, canvas->height, source, sg_all_of(source));
        }
    }
}

int sg_put_heading(sg_canvas *canvas, int x, int y, const sg_stage *stage)
{
    const sg_film *film = stage->film;
    const char *id = film->problem->model->phases[stage->moment.phase];
    const char *name = sg_text_of(film->messages, "phase", id, NULL);
    char array[PHRASE_SIZE];
    sg_buffer heading = sg_buffer_over(array, sizeof array);
    sg_append_message(&heading, film->messages,
                      SG_MSG("view.heading", stage->moment.step, SG_RAW(name ? name : id)));
    x = sg_put(canvas, x, y, SG_STRONG, array);
    if (stage->differs)
        x = sg_put(canvas, x + 2, y, SG_DIFFERENT, sg_text(film->messages, "view.differs"));
    return x;
}

int sg_put_legend(sg_canvas *canvas, int y, int width, const sg_stage *stage, int first)
{
    flow row = {canvas, 0, y, width};
    for (int i = first; i < stage->legend.look_count; i++) {
        const sg_look *look = stage->legend.looks[i];
        const char *name = sg_text_of(stage->film->messages, "look", look->id, NULL);
        if (!name || !*sg_glyph_of(look) || look->shape->kind == SG_PATH_SHAPE)
            continue;
        char array[PHRASE_SIZE];
        sg_buffer phrase = sg_buffer_over(array, sizeof array);
        sg_append_printf(&phrase, "%s  %s", look->glyph, name);
        put_phrase(&row, SG_FAINT, array);
    }
    return SG_MAX(y, canvas->height);
}
