#include "host/posix/run/ending.h"

#include <signal.h>

static sg_message signal_message(int number)
{
    static const struct {
        int number;
        const char *name, *meaning;
    } known[] = {
        {SIGSEGV, "SIGSEGV", "signal.memory"},  {SIGBUS, "SIGBUS", "signal.memory"},
        {SIGFPE, "SIGFPE", "signal.division"},  {SIGABRT, "SIGABRT", "signal.abort"},
        {SIGILL, "SIGILL", "signal.no-return"}, {SIGTRAP, "SIGTRAP", "signal.no-return"},
    };
    for (size_t i = 0; i < SG_COUNT(known); i++)
        if (known[i].number == number)
            return SG_MSG("ending.known-signal", known[i].name, SG_KEY(known[i].meaning));
    return SG_MSG("ending.signal", number);
}

sg_message sg_describe_ending(void *user, const sg_result *result)
{
    (void)user;
    switch (result->ending) {
    case SG_STALLED:
        return SG_MSG("ending.stalled");
    case SG_OVER_FILES:
        return SG_MSG("ending.files");
    case SG_OVER_FORKS:
        return SG_MSG("ending.forks");
    case SG_SIGNALLED:
        return signal_message(result->signal);
    case SG_EXITED_BADLY:
        return SG_MSG("ending.status", result->exit_code);
    default:
        return (sg_message){0};
    }
}
