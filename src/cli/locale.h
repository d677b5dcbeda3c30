#ifndef CLI_LOCALE_H
#define CLI_LOCALE_H

#include "base/base.h"

/* --locale, else SANGEO_LOCALE, else by the first that is set of LC_ALL, LC_MESSAGES and LANG.
 * Known before the options are parsed, so that their errors are in the right language too. */
sangeo_locale cli_choose_locale(int argc, char **argv);

#endif
