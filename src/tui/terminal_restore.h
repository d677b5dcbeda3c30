/* Puts the terminal back when a signal ends the process. curses does so for only two signals, and
 * then hides which one it was. */
#ifndef SG_TUI_TERMINAL_RESTORE_H
#define SG_TUI_TERMINAL_RESTORE_H

#include <stdbool.h>

/* Before curses starts. False if standard output is no terminal. */
bool sg_restore_on_signals(void);
/* Once curses has started, and before it draws. */
void sg_prepare_restore_codes(void);
void sg_stop_restoring(void);

#endif
