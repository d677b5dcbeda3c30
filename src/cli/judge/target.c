#include "cli/judge/target.h"

#include "host/posix/os/files.h"

#include <errno.h>
#include <unistd.h>

sg_guess cli_guess_problem(const char *source)
{
    sg_guess guess = sg_guess_problem(source);
    char resolved[SG_PATH_SIZE];
    sg_error ignored;
    if (!guess.problem && !guess.foreign && sg_resolve_folder_of(resolved, source, &ignored))
        guess = sg_guess_problem(resolved);
    return guess;
}

bool cli_check_guess(sg_guess guess, const char *source, sg_error *error)
{
    if (guess.rival)
        return sg_fail(error, SANGEO_BAD_ARGUMENT,
                       SG_MSG("judge.two-problems", source, guess.problem->id, guess.rival->id));
    return guess.problem ||
           sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("judge.which-problem", source));
}

static bool check_source(const char *source, sg_error *error)
{
    bool folder = sg_is_folder(source);
    if (!folder && access(source, R_OK) == 0)
        return true;
    if (folder)
        errno = EISDIR;
    sg_fail_errno(error, "os.cannot-read", source);
    error->status = SANGEO_BAD_ARGUMENT;
    return false;
}

static bool guess_target(const cli_call *call, cli_target *target, sg_error *error)
{
    const char *source = target->source = call->operands[0];
    if (!sg_is_regular_file(source) && sangeo_find(source))
        return sg_fail(error, SANGEO_BAD_ARGUMENT,
                       SG_MSG("judge.which-source", call->command->name, sangeo_find(source)->id));
    sg_guess guess = cli_guess_problem(source);
    target->problem = guess.problem;
    return check_source(source, error) && cli_check_guess(guess, source, error);
}

bool cli_find_target(const cli_call *call, cli_target *target, sg_error *error)
{
    *target = (cli_target){.source = call->operands[1], .command = call->program};
    if (target->source && target->command)
        return sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("judge.source-and-command"));
    if (!target->source && !target->command)
        return guess_target(call, target, error);
    target->problem = cli_find_problem(call->operands[0], error);
    return target->problem && (target->command || check_source(target->source, error));
}

const char *cli_target_name(const cli_target *target)
{
    if (target->source)
        return target->source;
    for (char *const *word = target->command + 1; *word; word++)
        if (sg_is_regular_file(*word))
            return *word;
    return target->command[0];
}
