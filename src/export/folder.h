/* A folder that is filled with files, none of which replaces one that is there. */
#ifndef SG_EXPORT_FOLDER_H
#define SG_EXPORT_FOLDER_H

#include "text/error.h"

typedef enum {
    SG_SURVEY, /* writes nothing, and fails where a different file is in the way */
    SG_FILL    /* writes those that are missing */
} sg_folder_pass;

typedef struct {
    const char *path; /* made with its parents when the first file is written */
    sg_folder_pass pass;
    /* If set, is told the path of each file that was there already. */
    void (*see_kept)(void *user, const char *path);
    void *user;
    sg_error *error;
} sg_folder;

/* `name` may have folders in it. Contents that ran out of memory are an error. */
bool sg_put_file(const sg_folder *folder, const char *name, const sg_buffer *contents);
/* The same, and then frees the contents. */
bool sg_put_and_free(const sg_folder *folder, const char *name, sg_buffer *contents);

#endif
