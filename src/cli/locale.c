#include "cli/locale.h"

#include <unistd.h>

#ifndef __GLIBC__
extern char **environ;
#endif

/* What follows `prefix`, or NULL. */
static const char *after(const char *text, const char *prefix)
{
    while (*prefix)
        if (*text++ != *prefix++)
            return NULL;
    return text;
}

static const char *from_options(int argc, char **argv)
{
    const char *chosen = NULL;
    for (int i = 1; i < argc; i++) {
        const char *rest = after(argv[i], "--");
        if (rest && !*rest)
            break;
        rest = rest ? after(rest, "locale") : NULL;
        if (rest && (*rest == '=' || !*rest))
            chosen = *rest ? rest + 1 : argv[i + 1];
    }
    return chosen;
}

/* One pass: four calls of getenv would cost as much as solving a small input. */
static const char *from_environment(void)
{
    static const char *const names[] = {"SANGEO_LOCALE=", "LC_ALL=", "LC_MESSAGES=", "LANG="};
    const char *chosen = NULL;
    size_t rank = SG_COUNT(names);
    for (char **entry = environ; entry && *entry; entry++) {
        if (**entry != 'S' && **entry != 'L')
            continue;
        for (size_t i = 0; i < rank; i++) {
            const char *value = after(*entry, names[i]);
            if (value && *value) {
                chosen = value;
                rank = i;
            }
        }
    }
    return chosen;
}

sangeo_locale cli_choose_locale(int argc, char **argv)
{
    const char *name = from_options(argc, argv);
    if (!name)
        name = from_environment();
    return name && after(name, "ko") ? SANGEO_KOREAN : SANGEO_ENGLISH;
}
