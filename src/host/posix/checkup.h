/* Whether a language's tools are there, and work. */
#ifndef SG_HOST_POSIX_CHECKUP_H
#define SG_HOST_POSIX_CHECKUP_H

#include "host/posix/program/version.h"

typedef enum { SG_MISSING, SG_BROKEN, SG_WORKING } sg_condition;

typedef struct {
    const sg_language *language;
    sg_condition condition;
    char tool[SG_PATH_SIZE];
    char version[SG_VERSION_SIZE]; /* empty if it is not known */
    bool checked_build_fails;      /* the language has one, which does not work here */
    sg_error trouble;              /* unless it is working */
} sg_toolchain;

/* Builds and runs a tiny program. `host` is from sg_open_posix_host. */
void sg_examine_toolchain(const sg_host *host, const sg_language *language,
                          sg_toolchain *toolchain);

#endif
