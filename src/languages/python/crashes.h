/* How Python reports a crash. */
#ifndef SG_LANGUAGES_PYTHON_CRASHES_H
#define SG_LANGUAGES_PYTHON_CRASHES_H

#include "host/posix/program/language.h"

extern const sg_crash_facts sg_python_crashes;

#endif
