/* Waits for a file to be saved. It looks rather than asks to be told, which works the same when an
 * editor saves by renaming, and on WSL's Windows drives, where no events arrive. */
#ifndef SG_JUDGE_WATCH_H
#define SG_JUDGE_WATCH_H

#include "base/base.h"

/* Changes with each save. 0 while there is no such file. */
uint64_t sg_file_stamp(const char *path);

/* Returns when the file is there with another stamp, and has settled. False if interrupted. */
bool sg_wait_for_save(const char *path, uint64_t stamp);

#endif
