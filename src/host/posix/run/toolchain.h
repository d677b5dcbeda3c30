/* Whether a language's tools are there, and work. */
#ifndef SG_HOST_POSIX_RUN_TOOLCHAIN_H
#define SG_HOST_POSIX_RUN_TOOLCHAIN_H

#include "host/posix/run/language.h"
#include "host/posix/run/workspace.h"

enum { SG_VERSION_SIZE = 32 };

typedef enum { SG_MISSING, SG_BROKEN, SG_WORKING } sg_condition;

typedef struct {
    sg_condition condition;
    char tool[SG_PATH_SIZE];
    char version[SG_VERSION_SIZE]; /* empty if it is not known */
    bool sanitizers;               /* whether C or C++ can also be run under them */
    sg_error trouble;              /* unless it is working */
} sg_toolchain;

/* Builds and runs a tiny program. */
void sg_examine_toolchain(sg_workspace *workspace, sg_language language, sg_toolchain *toolchain);

/* A program that prints the number that it reads. */
const char *sg_tiny_source(sg_language language);
/* Says that the tools failed on a tiny program, with what they printed. Returns false. */
bool sg_fail_toolchain(sg_error *error, sg_language language, const char *printed);

#endif
