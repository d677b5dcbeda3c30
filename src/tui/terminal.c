#include "tui/terminal.h"

#include "tui/terminal_restore.h"

#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 50, CONTROL_L = 0x0C, DELETE = 0x7F };

/* Like curses' own state, there is one for the process. */
static SCREEN *screen;
static FILE *keyboard;
static bool colored;

bool sg_check_terminal(sg_error *error)
{
    return isatty(STDOUT_FILENO) || sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("play.no-terminal"));
}

/* The user's own locale may be named but not generated, as on a default WSL. */
static bool choose_utf8(void)
{
    static const char *const names[] = {"", "C.UTF-8", "en_US.UTF-8", "UTF-8"};
    for (size_t i = 0; i < SG_COUNT(names); i++)
        if (setlocale(LC_CTYPE, names[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
            return true;
    return false;
}

/* Keys come from the terminal that is drawn on, which after `su` can be opened only as /dev/tty. */
static FILE *open_keyboard(void)
{
    const char *name = ttyname(STDOUT_FILENO);
    int fd = name ? open(name, O_RDONLY | O_NOCTTY | O_CLOEXEC) : -1;
    if (fd < 0)
        fd = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    FILE *file = fd < 0 ? NULL : fdopen(fd, "r");
    if (!file && fd >= 0)
        (void)close(fd);
    return file;
}

/* initscr would exit on an unknown TERM. */
static bool start_curses(sg_error *error)
{
    use_env(FALSE); /* LINES and COLUMNS would go stale with the first resize */
    use_tioctl(TRUE);
    screen = newterm(NULL, stdout, keyboard);
    if (screen && tigetstr("cup"))
        return true;
    const char *name = getenv("TERM");
    return sg_fail(error, SANGEO_IO_ERROR, SG_MSG("play.unknown-terminal", name ? name : ""));
}

static void choose_colors(bool wanted)
{
    colored = wanted && has_colors() && start_color() == OK && use_default_colors() == OK;
    if (!colored)
        return;
    init_pair(SG_THING, COLOR_CYAN, -1);
    init_pair(SG_REMARK, COLOR_MAGENTA, -1);
    init_pair(SG_DIFFERENT, COLOR_RED, -1);
}

bool sg_open_terminal(bool color, sg_error *error)
{
    if (!choose_utf8())
        return sg_fail(error, SANGEO_IO_ERROR, SG_MSG("play.no-utf8"));
    keyboard = open_keyboard();
    if (!keyboard || !sg_restore_on_signals())
        sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("play.no-terminal"));
    else if (start_curses(error)) {
        sg_prepare_restore_codes();
        cbreak();
        noecho();
        keypad(stdscr, TRUE);
        set_escdelay(ESCAPE_DELAY_MS);
        curs_set(0);
        choose_colors(color);
        return true;
    }
    sg_close_terminal();
    return false;
}

void sg_close_terminal(void)
{
    if (screen) {
        endwin();
        delscreen(screen);
    }
    sg_stop_restoring();
    if (keyboard)
        (void)fclose(keyboard);
    screen = NULL;
    keyboard = NULL;
}

/* The terminal is asked each time, since curses can miss a resize. */
sg_text_size sg_terminal_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0 &&
        is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
        clearok(curscr, TRUE);
    }
    return (sg_text_size){SG_MAX(1, getmaxx(stdscr)), SG_MAX(1, getmaxy(stdscr))};
}

static void paint_cell(int x, int y, sg_canvas_cell cell)
{
    static const attr_t attributes[SG_STYLE_COUNT] = {
        [SG_FAINT] = A_DIM, [SG_STRONG] = A_BOLD, [SG_DIFFERENT] = A_BOLD};
    const wchar_t text[] = {(wchar_t)cell.character, L'\0'};
    short pair = colored && cell.style >= SG_THING ? (short)cell.style : 0;
    cchar_t character;
    if (setcchar(&character, text, attributes[cell.style], pair, NULL) == OK)
        mvadd_wch(y, x, &character);
}

void sg_paint(const sg_canvas *canvas)
{
    sg_text_size size = sg_terminal_size();
    erase();
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            sg_canvas_cell cell = sg_canvas_at(canvas, x, y);
            bool halved =
                x + 1 == size.width && sg_canvas_at(canvas, x + 1, y).character == SG_COVERED;
            if (cell.character && cell.character != SG_COVERED && !halved)
                paint_cell(x, y, cell);
        }
    }
    refresh();
}

static int special_key(wint_t code)
{
    static const struct {
        wint_t code;
        int key;
    } keys[] = {
        {KEY_LEFT, SG_KEY_LEFT},
        {KEY_RIGHT, SG_KEY_RIGHT},
        {KEY_UP, SG_KEY_UP},
        {KEY_DOWN, SG_KEY_DOWN},
        {KEY_SLEFT, SG_KEY_SHIFT_LEFT},
        {KEY_SRIGHT, SG_KEY_SHIFT_RIGHT},
        {KEY_PPAGE, SG_KEY_PAGE_UP},
        {KEY_NPAGE, SG_KEY_PAGE_DOWN},
        {KEY_HOME, SG_KEY_HOME},
        {KEY_END, SG_KEY_END},
        {KEY_ENTER, SG_KEY_ENTER},
        {KEY_BACKSPACE, SG_KEY_BACKSPACE},
    };
    for (size_t i = 0; i < SG_COUNT(keys); i++)
        if (keys[i].code == code)
            return keys[i].key;
    return SG_KEY_OTHER;
}

int sg_read_key(int timeout_ms)
{
    wint_t code = 0;
    timeout(timeout_ms);
    int got = get_wch(&code);
    if (got == ERR)
        return isatty(fileno(keyboard)) ? SG_KEY_NONE : SG_KEY_HUNG_UP;
    if (code == KEY_RESIZE || code == CONTROL_L)
        clearok(curscr, TRUE);
    if (got == KEY_CODE_YES)
        return special_key(code);
    return code == DELETE ? SG_KEY_BACKSPACE : (int)code;
}
