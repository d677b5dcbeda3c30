#include "report/trace/scene_text.h"

#include <stdlib.h>

enum { PANEL_GAP = 3, GEAR_GAP = 2, ITEM_GAP = 3, PHRASE_SIZE = 512, MAX_SPELLED_PATH = 4 };

void sg_scene_writer_free(sg_scene_writer *writer)
{
    sg_canvas_free(&writer->panel);
    sg_buffer_free(&writer->cells.memory);
    sg_buffer_free(&writer->words);
}

void sg_put_sentence(sg_scene_writer *writer, sg_canvas *canvas, sg_message message, sg_style style,
                     int width)
{
    sg_append_message(&writer->words, writer->messages, message);
    sg_put_words(canvas, 0, canvas->height, width, style, &writer->words);
}

/* Empties the writer's words. */
static void put_bullet(sg_scene_writer *writer, sg_canvas *canvas, int width)
{
    int y = canvas->height;
    sg_put_words(canvas, 2, y, width, SG_PLAIN, &writer->words);
    sg_put(canvas, 0, y, SG_FAINT, "-");
}

/* Short phrases, as many to a row as fit. */
typedef struct {
    sg_canvas *canvas;
    int x, y, width;
} phrase_row;

static void put_phrase(phrase_row *row, sg_style style, const char *phrase)
{
    int width = sg_columns_of(phrase);
    if (row->x > 0 && row->x + width > row->width) {
        row->x = 0;
        row->y = row->canvas->height;
    }
    sg_put_wrapped(row->canvas, row->x, row->y, row->width - row->x, style, phrase);
    row->x += width + ITEM_GAP;
}

static void put_counters(sg_canvas *canvas, sg_message_context messages, const sg_scene *scene,
                         int width)
{
    phrase_row row = {canvas, 0, canvas->height, width};
    for (int i = 0; i < scene->counter_count; i++) {
        sg_counter counter = scene->counters[i];
        const char *name = sg_text_of(messages, "counter", counter.id, NULL);
        bool differs = counter.differs;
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
    if (panel->kind == SG_GRAPH && sg_cell_text_of(panel, cell))
        sg_append_text(out, sg_cell_text_of(panel, cell));
    else if (panel->kind == SG_GRAPH && panel->values[cell] != SG_NO_VALUE)
        sg_append_int(out, panel->values[cell]);
    else if (sg_has_rows(panel) && panel->rows > 1)
        sg_append_printf(out, "(%d,%d)", panel->first_label + panel->top + cell / panel->columns,
                         panel->first_label + panel->left + cell % panel->columns);
    else
        sg_append_int(out, panel->first_label + cell);
}

/* Each step is an arrow. A long path names only its ends, and the cells that it jumps to. */
static void append_path(sg_buffer *out, const sg_panel *panel, const sg_path *path)
{
    const int *cells = panel->path_cells + path->start;
    append_place(out, panel, cells[0]);
    for (int i = 1; i < path->length; i++) {
        int rows = cells[i] / panel->columns - cells[i - 1] / panel->columns;
        int columns = cells[i] % panel->columns - cells[i - 1] % panel->columns;
        sg_append_char(out, ' ');
        sg_append_text(out, sg_arrow(sg_heading_of(rows, columns)));
        bool jumps = abs(rows) > 1 || abs(columns) > 1;
        if (path->length <= MAX_SPELLED_PATH || jumps || i + 1 == path->length) {
            sg_append_char(out, ' ');
            append_place(out, panel, cells[i]);
        }
    }
}

static void put_paths(sg_scene_writer *writer, sg_canvas *canvas, const sg_panel *panel, int width)
{
    for (int i = 0; i < panel->path_count; i++) {
        const sg_look *look = panel->paths[i].look;
        if (look->shape->kind == SG_TRACK_SHAPE)
            continue;
        sg_append_printf(&writer->words, "%s: ", sg_look_name(writer->messages, look));
        append_path(&writer->words, panel, &panel->paths[i]);
        put_bullet(writer, canvas, width);
    }
}

void sg_put_details(sg_scene_writer *writer, sg_canvas *canvas, const sg_scene *scene, int most,
                    int width)
{
    int shown = SG_MIN(most, scene->detail_count);
    int left_out = scene->details_left_out + scene->detail_count - shown;
    for (int i = 0; i < shown; i++) {
        sg_append_message(&writer->words, writer->messages, scene->details[i]);
        put_bullet(writer, canvas, width);
    }
    if (left_out > 0) {
        sg_append_message(&writer->words, writer->messages, SG_MSG("view.more-details", left_out));
        put_bullet(writer, canvas, width);
    }
}

void sg_put_notes(sg_scene_writer *writer, sg_canvas *canvas, const sg_scene *scene, int width)
{
    put_counters(canvas, writer->messages, scene, width);
    for (int i = 0; i < scene->panel_count; i++)
        put_paths(writer, canvas, &scene->panels[i], width);
    sg_put_details(writer, canvas, scene, SG_MAX_DETAILS, width);
}

void sg_put_panels(sg_scene_writer *writer, sg_canvas *canvas, const sg_scene *scene, int width)
{
    sg_canvas *drawn = &writer->panel;
    int x = 0;
    int y = canvas->height;
    for (const sg_panel *p = scene->panels; p < scene->panels + scene->panel_count; p++) {
        sg_canvas_clear(drawn);
        int top = sg_put_panel_title(drawn, writer->messages, p, width);
        sg_put_panel_cells(drawn, top, writer->messages, p, width, &writer->cells);
        if (x > 0 && x + drawn->width > width) {
            x = 0;
            y = canvas->height;
        }
        sg_paste(canvas, x, y, drawn, sg_all_of(drawn));
        x += drawn->width + (p->kind == SG_GEAR ? GEAR_GAP : PANEL_GAP);
    }
}

void sg_put_legend(sg_canvas *canvas, sg_message_context messages, const sg_legend *legend,
                   int first, int width)
{
    phrase_row row = {canvas, 0, canvas->height, width};
    for (int i = first; i < legend->look_count; i++) {
        const sg_look *look = legend->looks[i];
        if (!*sg_glyph_of(look) || look->shape->kind == SG_PATH_SHAPE)
            continue;
        char array[PHRASE_SIZE];
        sg_buffer phrase = sg_buffer_over(array, sizeof array);
        sg_append_printf(&phrase, "%s  %s", look->glyph, sg_look_name(messages, look));
        put_phrase(&row, SG_FAINT, array);
    }
}
