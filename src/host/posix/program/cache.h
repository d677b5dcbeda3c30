/* Compiled programs and headers, kept between calls in a folder that is private to the user.
 *
 * An entry is one file that holds a folder's files and ends with their checksum. It is written
 * whole or not at all, so judges need no lock, and a damaged one is only a miss. Nothing here can
 * fail: without a cache, things are compiled again. */
#ifndef SG_HOST_POSIX_PROGRAM_CACHE_H
#define SG_HOST_POSIX_PROGRAM_CACHE_H

#include "host/posix/os/files.h"

enum { SG_CACHE_MEGABYTES = 400, SG_CACHE_ENTRIES = 300 };

/* Makes the cache's folder. False if there is none that is the user's own. */
bool sg_cache_folder(char folder[SG_PATH_SIZE]);

/* Fills an empty folder. After a miss it is still empty. */
bool sg_cache_fetch(uint64_t key, const char *folder);
/* Keeps the files under a folder, and drops the entries that were used longest ago. */
void sg_cache_store(uint64_t key, const char *folder);

typedef struct {
    size_t entries;
    int64_t bytes;
} sg_cache_use;

sg_cache_use sg_measure_cache(void);

#endif
