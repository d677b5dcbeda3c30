/* It looks at the file rather than asks to be told, which works the same when an editor saves by
 * renaming, and on WSL's Windows drives, where no events arrive. */
#include "cli/judge/watch.h"

#include "base/hash.h"
#include "cli/console.h"
#include "host/posix/host.h"
#include "host/posix/os/files.h"
#include "host/posix/os/thread.h"

#include <stdatomic.h>
#include <sys/stat.h>
#include <time.h>

enum { LOOK_EVERY_MS = 100, MAX_HASHED_SIZE = 256 * 1024 };

typedef struct {
    const char *path;
    uint64_t stamp;   /* of the version that is being judged */
    atomic_bool ends; /* there will be no further round */
} watcher;

/* Changes with each save. 0 while there is no such file. */
static uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_mtime};
    uint64_t stamp = sg_hash_numbers(SG_HASH_START, facts, SG_COUNT(facts));
    /* Two saves may fall within one tick of the file system's clock. */
    sg_buffer contents = {0};
    sg_error ignored;
    if (status.st_size <= MAX_HASHED_SIZE &&
        sg_read_file(path, MAX_HASHED_SIZE, &contents, &ignored))
        stamp = sg_hash(stamp, contents.data, contents.size);
    sg_buffer_free(&contents);
    return stamp | 1;
}

/* Waits until the file is there with another stamp and has settled, and then stops the work. */
static void *await_save(void *user)
{
    watcher *w = user;
    for (uint64_t before = w->stamp; !w->ends && !sg_wait_for_interruption(LOOK_EVERY_MS);) {
        uint64_t now = file_stamp(w->path);
        if (now != 0 && now != w->stamp && now == before)
            break;
        before = now;
    }
    sg_abandon_work();
    return NULL;
}

static void note_save(const cli_call *call, const char *source)
{
    char clock[sizeof "23:59:59"] = "";
    struct tm local;
    time_t now = time(NULL);
    if (localtime_r(&now, &local))
        (void)strftime(clock, sizeof clock, "%H:%M:%S", &local);
    cli_note(call, SG_MSG("judge.saved-again", clock, source));
}

/* Judges the file as it is now, and waits for a save. Without a thread, a save cancels nothing. */
static int run_round(cli_judge_call *judging, const cli_target *target, watcher *w, bool is_first)
{
    pthread_t thread;
    w->stamp = file_stamp(w->path);
    bool has_thread = sg_start_thread(&thread, await_save, w);
    int exit_code = cli_judge_and_print(judging, target);
    w->ends = judging->output_failed || (is_first && exit_code == CLI_BAD_CALL);
    if (!w->ends && !sg_work_is_stopped())
        cli_note(judging->call, SG_MSG("judge.watching", w->path));
    if (has_thread)
        (void)pthread_join(thread, NULL);
    else
        (void)await_save(w);
    sg_resume_work();
    return exit_code;
}

int cli_watch(cli_judge_call *judging, const cli_target *target)
{
    watcher w = {.path = target->source};
    judging->request.discards_interrupted = true;
    int exit_code = run_round(judging, target, &w, true);
    while (!w.ends && !sg_interrupted()) {
        note_save(judging->call, w.path);
        exit_code = run_round(judging, target, &w, false);
    }
    return exit_code;
}
