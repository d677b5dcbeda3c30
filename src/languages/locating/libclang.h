/* Finds libclang, which the tools for C and C++ parse with. Nothing else needs it. */
#ifndef SG_LANGUAGES_LOCATING_LIBCLANG_H
#define SG_LANGUAGES_LOCATING_LIBCLANG_H

#include "host/posix/os/files.h"

/* The folder that has include/clang-c/Index.h: the one that SANGEO_LLVM names, or else that of the
 * newest version. False if there is none. */
bool sg_find_libclang(char prefix[SG_PATH_SIZE]);
/* The command that installs it. */
const char *sg_libclang_install_line(void);

#endif
