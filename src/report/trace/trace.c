#include "report/trace/trace.h"

#include "replay/records.h"
#include "replay/summary.h"
#include "report/trace/sheet.h"
#include "text/unicode.h"

#include <errno.h>
#include <stdlib.h>

enum { FLUSH_SIZE = 32 * 1024 };

typedef struct {
    const sg_trace_options *options;
    sangeo_sink sink;
    bool sink_failed;
    int cause;
    sg_buffer out;

    sg_film *film;
    sg_stage *stage;
    sg_sheet sheet;
    sg_canvas canvas;
    sg_buffer words;
    int looks_explained;
    bool differed;
    sg_moment first_difference;
} tracer;

static void say(tracer *trace, sg_message message)
{
    sg_append_message(&trace->words, trace->film->messages, message);
}

static void wrap_words(tracer *trace)
{
    sg_append_wrapped(&trace->out, sg_buffer_text(&trace->words), 0, (size_t)trace->options->width);
    trace->out.failed |= trace->words.failed;
    sg_buffer_clear(&trace->words);
}

static void write_text_header(tracer *trace)
{
    const sg_film *film = trace->film;
    sg_append_printf(&trace->words, "%s %s\n", film->problem->id, sg_text(film->messages, "title"));
    sg_append_mistakes(&trace->words, film);
    wrap_words(trace);
}

static void put_sides(tracer *trace)
{
    const sg_trace_options *options = trace->options;
    int side_width = sg_side_width(trace->film->sides, options->width);
    sg_draw_sheet(&trace->sheet, trace->stage, side_width);
    if (sg_board_width(&trace->sheet) > side_width && trace->film->sides == SG_SIDES) {
        side_width = options->width_binds ? options->width : sg_board_width(&trace->sheet);
        sg_draw_sheet(&trace->sheet, trace->stage, side_width);
        if (options->width_binds) {
            sg_put_stacked(&trace->canvas, &trace->sheet);
            return;
        }
    }
    side_width = SG_MAX(side_width, sg_board_width(&trace->sheet));
    for (sg_sheet_part part = 0; part < SG_PARTS; part++)
        sg_put_abreast(&trace->canvas, &trace->sheet, part, side_width, 0);
}

/* A glyph is explained under the first frame that has it. */
static void write_text_frame(tracer *trace)
{
    sg_canvas *canvas = &trace->canvas;
    sg_canvas_clear(canvas);
    sg_put_heading(canvas, sg_put(canvas, 0, 1, SG_FAINT, "== "), 1, trace->stage);
    put_sides(trace);
    sg_put_legend(canvas, canvas->height, trace->options->width, trace->stage,
                  trace->looks_explained);
    trace->looks_explained = trace->stage->legend.look_count;
    sg_append_canvas(&trace->out, canvas, trace->options->color);
}

static sg_message difference_found(const tracer *trace)
{
    if (!trace->differed)
        return SG_MSG("view.no-difference-shown");
    const sg_film *film = trace->film;
    const char *phase = film->problem->model->phases[trace->first_difference.phase];
    const char *name = sg_text_of(film->messages, "phase", phase, NULL);
    return SG_MSG("view.first-difference-shown", trace->first_difference.step,
                  SG_RAW(name ? name : phase));
}

static void write_text_ending(tracer *trace)
{
    sg_append_char(&trace->words, '\n');
    if (trace->film->sides == SG_SIDES) {
        say(trace, difference_found(trace));
        sg_append_char(&trace->words, '\n');
    }
    sg_append_answers(&trace->words, trace->film);
    wrap_words(trace);
}

/* True while it is worth going on. */
static bool flush_from(tracer *trace, size_t size)
{
    if (trace->out.failed)
        return false;
    if (trace->out.size < size)
        return true;
    trace->sink_failed = !trace->sink.write(trace->sink.user, trace->out.data, trace->out.size);
    trace->cause = errno;
    sg_buffer_clear(&trace->out);
    return !trace->sink_failed;
}

static void write_frame(tracer *trace, const sg_moment *moment)
{
    sg_stage_moment(trace->stage, moment);
    if (trace->stage->differs && !trace->differed) {
        trace->differed = true;
        trace->first_difference = *moment;
    }
    if (trace->options->json) {
        sg_record_frame(&trace->out, trace->stage);
        sg_append_char(&trace->out, '\n');
    } else {
        write_text_frame(trace);
    }
}

static bool write_all(tracer *trace, sg_error *error)
{
    const sg_trace_options *options = trace->options;
    if (options->steps.from > sg_last_step(trace->film))
        return sg_fail_no_steps(trace->film, error);
    if (options->json) {
        sg_record_header(&trace->out, NULL, trace->film);
        sg_append_char(&trace->out, '\n');
    } else {
        write_text_header(trace);
    }
    const sg_moment *moment;
    while ((moment = sg_next_moment(trace->film)) && moment->step <= options->steps.to) {
        if (moment->step >= options->steps.from)
            write_frame(trace, moment);
        if (!flush_from(trace, FLUSH_SIZE))
            return sg_check_buffer(&trace->out, error);
    }
    if (!sg_check_film(trace->film, error))
        return false;
    if (options->json) {
        sg_record_ending(&trace->out, NULL, trace->stage);
        sg_append_char(&trace->out, '\n');
    } else {
        write_text_ending(trace);
    }
    return flush_from(trace, 0) || sg_check_buffer(&trace->out, error);
}

sg_trace_result sg_write_trace(const sg_replay *replay, const sg_trace_options *options,
                               sangeo_sink sink, sg_error *error)
{
    tracer *trace = calloc(1, sizeof *trace);
    if (!trace) {
        sg_fail_memory(error);
        return SG_TRACE_FAILED;
    }
    trace->options = options;
    trace->sink = sink;
    trace->film = sg_open_film(replay, error);
    trace->stage = trace->film ? sg_new_stage(trace->film, error) : NULL;
    sg_trace_result result = !trace->stage || !write_all(trace, error) ? SG_TRACE_FAILED
                             : trace->sink_failed                      ? SG_TRACE_SINK_FAILED
                                                                       : SG_TRACE_WRITTEN;
    int cause = trace->cause;
    free(trace->stage);
    sg_close_film(trace->film);
    sg_sheet_free(&trace->sheet);
    sg_canvas_free(&trace->canvas);
    sg_buffer_free(&trace->words);
    sg_buffer_free(&trace->out);
    free(trace);
    errno = cause;
    return result;
}
