/* The tools that locate a fault in a C or C++ program. Each is a copy of its source, changed with
 * the help of libclang (assets/front) and linked with a runtime (assets/runtime). */
#ifndef SG_LANGUAGES_LOCATING_TOOLS_H
#define SG_LANGUAGES_LOCATING_TOOLS_H

#include "host/posix/program/language.h"

extern const sg_source_tools sg_native_tools;

#endif
