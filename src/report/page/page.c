#include "report/page/page.h"

#include "replay/records.h"
#include "replay/summary.h"
#include "report/page/excerpt.h"
#include "report/page/quotes.h"
#include "report/page/template.h"
#include "text/json.h"
#include "text/shell.h"

/* With the scripts, the quotes and the answers at their largest, a page stays under 5 MB. */
enum { FRAME_BUDGET = 4000 * 1000 };

typedef struct {
    const sg_page *page;
    sg_projector projector;
    sg_excerpt excerpt;
    sg_buffer data;
    sg_buffer words;
} page_writer;

/* Records the words, and empties them. */
static void record_words(page_writer *writer, const char *key)
{
    sg_emit_text(&writer->data, key, sg_buffer_text(&writer->words));
    writer->data.failed |= writer->words.failed;
    sg_buffer_clear(&writer->words);
}

static void begin_command(page_writer *writer, const char *name)
{
    const sg_page *page = writer->page;
    const sg_film *film = writer->projector.film;
    sg_append_shell_word(&writer->words, page->self ? page->self : "sangeo");
    sg_append_printf(&writer->words, " %s %s ", name, film->problem->id);
    sg_append_shell_word(&writer->words, page->input_path ? page->input_path : "FILE");
    if (film->sides == SG_SIDES) {
        sg_append_text(&writer->words, " --mistake ");
        sg_append_mistake_list(&writer->words, &film->rules[SG_MISTAKEN_SIDE]);
    }
}

/* The commands show what follows the excerpt or, if nothing does, what comes before it. */
static void record_left_out(page_writer *writer)
{
    int64_t first = writer->excerpt.first->step;
    int64_t last = writer->excerpt.last->step;
    int64_t last_of_all = sg_last_step(writer->projector.film);
    if (first == 0 && last == last_of_all) {
        sg_emit_text(&writer->data, "left_out", NULL);
        return;
    }
    sg_emit_open(&writer->data, "left_out", '{');
    sg_emit_message(&writer->data, "text", writer->projector.film->messages,
                    SG_MSG("page.left-out", first, last, last_of_all));
    sg_emit_open(&writer->data, "commands", '[');
    int64_t from = last < last_of_all ? last + 1 : SG_MAX(0, 2 * first - last - 1);
    int64_t to = last < last_of_all ? SG_MIN(last_of_all, from + last - first) : first - 1;
    begin_command(writer, "trace");
    sg_append_printf(&writer->words, " --from %lld --to %lld --html more.html", (long long)from,
                     (long long)to);
    record_words(writer, NULL);
    begin_command(writer, "play");
    record_words(writer, NULL);
    sg_append_text(&writer->data, "]}");
}

static sg_message opening_reason(const page_writer *writer)
{
    const sg_film *film = writer->projector.film;
    const sg_survey *survey = &writer->projector.survey;
    if (survey->difference != SG_NO_MOMENT)
        return survey->differed_before ? SG_MSG("page.opens.later-difference")
                                       : SG_MSG("page.opens.difference");
    if (survey->suspect != SG_NO_MOMENT) {
        const char *text = sg_text_of(film->messages, "situation", writer->page->suspect->id, NULL);
        return SG_MSG("page.opens.suspect", SG_RAW(text));
    }
    return film->sides == SG_SIDES ? SG_MSG("view.no-difference-shown") : (sg_message){0};
}

static void record_replay(page_writer *writer)
{
    sg_buffer *data = &writer->data;
    sg_stage *stage = writer->projector.stage;
    const sg_excerpt *excerpt = &writer->excerpt;
    sg_record_header(data, "header", stage->film);
    sg_emit_open(data, "frames", '[');
    for (const sg_moment *moment = excerpt->first; moment <= excerpt->last; moment++) {
        sg_stage_moment(stage, moment);
        sg_record_frame(data, stage);
    }
    sg_append_char(data, ']');
    sg_record_ending(data, "ending", stage);
    sg_emit_int(data, "opening", excerpt->opening - excerpt->first);
    sg_emit_message(data, "opening_reason", stage->film->messages, opening_reason(writer));
}

static void record_page(page_writer *writer)
{
    const sg_film *film = writer->projector.film;
    sg_buffer *data = &writer->data;
    sg_emit_open(data, NULL, '{');
    record_replay(writer);
    record_left_out(writer);
    sg_emit_open(data, "answers", '[');
    for (int side = 0; side < film->sides; side++) {
        sg_append_answer(&writer->words, film, side);
        record_words(writer, NULL);
    }
    sg_append_char(data, ']');
    sg_append_line_of_play(&writer->words, film);
    record_words(writer, "line_of_play");
    sg_record_input(data, "input", &writer->page->replay);
    sg_record_wrong_answer(data, "wrong_answer", writer->page->wrong_answer);
    sg_record_wording(data, "wording", film->messages.locale);
    sg_append_char(data, '}');
}

static bool write_page(page_writer *writer, sg_buffer *html, sg_error *error)
{
    const sg_page *page = writer->page;
    sg_projector *projector = &writer->projector;
    if (!sg_open_projector(projector, &page->replay, page->steps ? *page->steps : SG_ALL_STEPS,
                           page->suspect, error) ||
        !sg_choose_excerpt(&writer->excerpt, projector, FRAME_BUDGET, error))
        return false;
    record_page(writer);
    sg_fill_template(html, page->replay.problem, page->replay.locale, &writer->data);
    return sg_check_buffer(&writer->data, error) && sg_check_buffer(html, error);
}

bool sg_write_page(const sg_page *page, sg_buffer *html, int64_t *opening_step, sg_error *error)
{
    page_writer writer = {.page = page};
    bool written = write_page(&writer, html, error);
    if (written && opening_step)
        *opening_step = writer.excerpt.opening->step;
    sg_close_projector(&writer.projector);
    sg_buffer_free(&writer.data);
    sg_buffer_free(&writer.words);
    return written;
}
