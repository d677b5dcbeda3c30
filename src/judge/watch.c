#include "judge/watch.h"

#include "base/hash.h"
#include "host/posix/os/files.h"
#include "host/posix/run/workspace.h"

#include <poll.h>
#include <sys/stat.h>

enum { LOOK_EVERY_MS = 100, MAX_HASHED_SIZE = 256 * 1024 };

uint64_t sg_file_stamp(const char *path)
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

bool sg_wait_for_save(const char *path, uint64_t stamp)
{
    for (uint64_t before = stamp; !sg_interrupted();) {
        struct pollfd interruption = {.fd = sg_interruption_fd(), .events = POLLIN};
        (void)poll(&interruption, 1, LOOK_EVERY_MS);
        uint64_t now = sg_file_stamp(path);
        if (now != 0 && now != stamp && now == before)
            return true;
        before = now;
    }
    return false;
}
