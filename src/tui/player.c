#include "tui/player.h"

#include "tui/screen.h"
#include "tui/terminal.h"

#include <stdlib.h>

/* Even when idle the player wakes now and then: a resize can slip in just before it waits. */
enum { IDLE_MS = 500, FIRST_DELAY_MS = 800, MIN_DELAY_MS = 25, MAX_DELAY_MS = 3200 };
enum { PAN_COLUMNS = 8, MAX_TYPED_STEP = 999999999, NOT_TYPED = -1 };
enum { MIN_CROPPED_ROWS = 5, ROWS_AROUND_BOARD = 13 };

typedef enum { BROWSING, PLAYING, ASKING_STEP, QUITTING } mode;

typedef struct {
    sg_replay_cursor cursor;
    sg_screen screen;
    mode mode;
    int delay_ms;
    int64_t typed_step;
    sg_error *error;
} player;

static const sg_frame_pair *current(const player *p)
{
    return &p->cursor.scenes->pair;
}

/* All that move return false if they failed. */
static bool go_to(player *p, int64_t index)
{
    index = SG_MAX(0, SG_MIN(index, p->cursor.overview.last));
    const sg_frame_pair *pair = sg_pair_at(&p->cursor.cache, index, p->error);
    return pair && sg_draw_pair(p->cursor.scenes, pair, p->error);
}

static bool go_to_step(player *p, int64_t step)
{
    int64_t index = 0;
    return sg_find_step(&p->cursor.cache, step, &index, p->error) && go_to(p, index);
}

static bool go_to_difference(player *p)
{
    int64_t index = p->cursor.overview.difference;
    if (index == SG_NO_PAIR && p->cursor.overview.last_own != SG_NO_PAIR) {
        p->screen.status = SG_MSG("view.own.last-seen");
        return go_to(p, p->cursor.overview.last_own);
    }
    if (index == SG_NO_PAIR) {
        p->screen.status = p->cursor.runs->sides == SG_SIDES ? SG_MSG("play.no-difference")
                                                             : SG_MSG("play.no-mistake");
        return true;
    }
    p->screen.status = SG_MSG("play.first-difference");
    p->screen.reveal = true;
    p->cursor.scenes->crop.row_shift = p->cursor.scenes->crop.column_shift = 0;
    return go_to(p, index);
}

static bool advance(player *p)
{
    if (current(p)->index + 1 >= p->cursor.overview.last)
        p->mode = BROWSING;
    return go_to(p, current(p)->index + 1);
}

static bool start_playing(player *p)
{
    p->mode = PLAYING;
    return current(p)->index < p->cursor.overview.last ? advance(p) : go_to(p, 0);
}

static bool is_digit(int key)
{
    return key >= '0' && key <= '9';
}

static bool type_step(player *p, int key)
{
    int64_t typed = p->typed_step;
    if (is_digit(key) && typed <= MAX_TYPED_STEP / 10)
        p->typed_step = 10 * SG_MAX(typed, 0) + key - '0';
    else if (key == SG_KEY_BACKSPACE)
        p->typed_step = typed >= 10 ? typed / 10 : NOT_TYPED;
    else if (!is_digit(key))
        p->mode = BROWSING;
    return key != SG_KEY_ENTER || typed == NOT_TYPED || go_to_step(p, typed);
}

static bool ask_step(player *p, int key)
{
    p->mode = ASKING_STEP;
    p->typed_step = is_digit(key) ? key - '0' : NOT_TYPED;
    return true;
}

/* Any key that moves also stops autoplay. */
static bool press_move(player *p, int key)
{
    bool was_playing = p->mode == PLAYING;
    p->mode = BROWSING;
    switch (key) {
    case ' ':
        return was_playing || start_playing(p);
    case SG_KEY_RIGHT:
        return go_to(p, current(p)->index + 1);
    case SG_KEY_LEFT:
        return go_to(p, current(p)->index - 1);
    case SG_KEY_PAGE_DOWN:
        return go_to_step(p, current(p)->step + 1);
    case SG_KEY_PAGE_UP:
        return go_to(p, current(p)->index - 1) && go_to_step(p, current(p)->step);
    case SG_KEY_HOME:
        return go_to(p, 0);
    case SG_KEY_END:
        return go_to(p, p->cursor.overview.last);
    case 'd':
        return go_to_difference(p);
    default:
        return (key != 'g' && !is_digit(key)) || ask_step(p, key);
    }
}

/* Moves the part of a large grid that is shown. False for any other key. */
static bool press_crop(player *p, int key)
{
    sg_crop *crop = &p->cursor.scenes->crop;
    int down = (key == 'J') - (key == 'K'), right = (key == 'L') - (key == 'H');
    crop->row_shift += down * (crop->rows - 1);
    crop->column_shift += right * (crop->columns - 1);
    return down || right;
}

/* True if the key only changes how the frame is seen. */
static bool press_view(player *p, int key)
{
    sg_screen *screen = &p->screen;
    if (key == SG_KEY_UP || key == SG_KEY_DOWN) {
        screen->scroll += key == SG_KEY_UP ? -1 : 1;
    } else if (screen->helping || key == '?') {
        screen->helping = !screen->helping;
        screen->scroll = 0;
        p->mode = BROWSING;
    } else if (key == ',' || key == '.') {
        screen->pan += key == ',' ? -PAN_COLUMNS : PAN_COLUMNS;
    } else if (key == '+' || key == '-') {
        int delay = key == '+' ? p->delay_ms / 2 : p->delay_ms * 2;
        p->delay_ms = SG_MAX(MIN_DELAY_MS, SG_MIN(delay, MAX_DELAY_MS));
        screen->status = SG_MSG("play.delay", p->delay_ms);
    } else {
        return false;
    }
    return true;
}

/* The letters also work while the keyboard types Hangul. */
static int main_key_for(int key)
{
    static const struct {
        int other, main;
    } synonyms[] = {
        {'h', SG_KEY_LEFT},
        {'l', SG_KEY_RIGHT},
        {'k', SG_KEY_UP},
        {'j', SG_KEY_DOWN},
        {'[', SG_KEY_PAGE_UP},
        {SG_KEY_SHIFT_LEFT, SG_KEY_PAGE_UP},
        {']', SG_KEY_PAGE_DOWN},
        {SG_KEY_SHIFT_RIGHT, SG_KEY_PAGE_DOWN},
        {'<', SG_KEY_HOME},
        {'>', SG_KEY_END},
        {'=', '+'},
        {'Q', 'q'},
        {L'ㅂ', 'q'},
        {L'ㅇ', 'd'},
        {L'ㅎ', 'g'},
    };
    for (size_t i = 0; i < SG_COUNT(synonyms); i++)
        if (synonyms[i].other == key)
            return synonyms[i].main;
    return key;
}

static bool press(player *p, int key)
{
    if (key == SG_KEY_OTHER || key == SG_KEY_NONE)
        return key == SG_KEY_OTHER || p->mode != PLAYING || advance(p);
    p->screen.status = (sg_message){0};
    if (key == 'q' || key == SG_KEY_HUNG_UP) {
        p->mode = QUITTING;
        return true;
    }
    if (p->mode == ASKING_STEP)
        return type_step(p, key);
    if (!p->screen.helping && press_crop(p, key))
        return go_to(p, current(p)->index);
    return press_view(p, key) || press_move(p, key);
}

/* A large grid is cut to the size of the window. */
static bool fit_crop(player *p, sg_text_size size)
{
    sg_crop *crop = &p->cursor.scenes->crop;
    int rows = SG_MAX(MIN_CROPPED_ROWS, size.height - ROWS_AROUND_BOARD);
    int columns = sg_cropped_columns(p->cursor.runs, size.width);
    if (rows == crop->rows && columns == crop->columns)
        return true;
    crop->rows = rows;
    crop->columns = columns;
    return go_to(p, current(p)->index);
}

static bool show(player *p)
{
    sg_text_size size = sg_terminal_size();
    if (!fit_crop(p, size))
        return false;
    sg_message news = p->screen.status;
    int64_t last = sg_last_step(p->cursor.runs);
    if (p->mode == PLAYING)
        p->screen.status = SG_MSG("play.playing", p->delay_ms);
    else if (p->mode == ASKING_STEP)
        p->screen.status = p->typed_step == NOT_TYPED
                               ? SG_MSG("play.ask-step", last, "")
                               : SG_MSG("play.ask-step", last, p->typed_step);
    bool drawn = sg_draw_screen(&p->screen, &p->cursor, size);
    p->screen.status = news;
    sg_paint(&p->screen.canvas);
    return drawn || sg_fail_memory(p->error);
}

static bool run(player *p, bool color)
{
    if (!sg_open_terminal(color, p->error))
        return false;
    bool well = true;
    while (well && p->mode != QUITTING)
        well = show(p) &&
               press(p, main_key_for(sg_read_key(p->mode == PLAYING ? p->delay_ms : IDLE_MS)));
    sg_close_terminal();
    return well;
}

/* A step that holds the first difference opens there. */
static bool open_at(player *p, int64_t step)
{
    const sg_overview *overview = &p->cursor.overview;
    if (step > sg_last_step(p->cursor.runs))
        return sg_fail_no_steps(p->cursor.runs, p->error);
    if (!go_to(p, sg_opening_index(overview)))
        return false;
    if (step != SG_OPENING_STEP && step != current(p)->step)
        return go_to_step(p, step);
    return !sg_compares(p->cursor.runs) || go_to_difference(p);
}

bool sg_play(const sg_replay *replay, int64_t step, bool color, sg_error *error)
{
    player *p = calloc(1, sizeof *p);
    if (!p)
        return sg_fail_memory(error);
    p->delay_ms = FIRST_DELAY_MS;
    p->error = error;
    bool played = sg_open_cursor(&p->cursor, replay, SG_ALL_STEPS, NULL, error) &&
                  open_at(p, step) && run(p, color);
    sg_screen_free(&p->screen);
    sg_close_cursor(&p->cursor);
    free(p);
    return played;
}
