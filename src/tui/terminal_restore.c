#include "tui/terminal_restore.h"

#include "host/posix/os/files.h"

#include <curses.h>
#include <signal.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

enum { MAX_CODES_SIZE = 256 };

static const int fatal_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1,
                                    SIGUSR2, SIGXCPU, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL};

/* Made ready beforehand, since a handler may not call curses. */
static struct termios modes;
static char codes[MAX_CODES_SIZE];
static volatile sig_atomic_t codes_size;

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigfillset(&action.sa_mask);
    (void)sigaction(number, &action, NULL); /* fails only for a signal that cannot be caught */
}

static void restore_and_raise(int number)
{
    (void)sg_write_all(STDOUT_FILENO, codes, (size_t)codes_size);
    (void)tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    set_handler(number, SIG_DFL);
    (void)raise(number);
}

/* A signal that is ignored, or that a debugger handles, stays so. */
static void replace_handlers(void (*old)(int), void (*handler)(int))
{
    for (size_t i = 0; i < SG_COUNT(fatal_signals); i++) {
        struct sigaction action;
        if (sigaction(fatal_signals[i], NULL, &action) == 0 && action.sa_handler == old)
            set_handler(fatal_signals[i], handler);
    }
}

bool sg_restore_on_signals(void)
{
    codes_size = 0;
    if (tcgetattr(STDOUT_FILENO, &modes) != 0)
        return false;
    replace_handlers(SIG_DFL, restore_and_raise);
    return true;
}

static int add_byte(int byte)
{
    if (codes_size < MAX_CODES_SIZE) {
        codes[codes_size] = (char)byte;
        codes_size = codes_size + 1;
    }
    return byte;
}

void sg_prepare_restore_codes(void)
{
    const char *capabilities[] = {exit_attribute_mode, cursor_normal, keypad_local, exit_ca_mode};
    for (size_t i = 0; i < SG_COUNT(capabilities); i++)
        if (capabilities[i])
            tputs(capabilities[i], 1, add_byte);
}

void sg_stop_restoring(void)
{
    replace_handlers(restore_and_raise, SIG_DFL);
}
