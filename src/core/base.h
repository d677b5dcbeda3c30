/* The few definitions that every file needs. */
#ifndef SG_CORE_BASE_H
#define SG_CORE_BASE_H

#include "sangeo.h"

#define SG_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define SG_MIN(a, b) ((a) < (b) ? (a) : (b))
#define SG_MAX(a, b) ((a) > (b) ? (a) : (b))

enum { SG_LOCALE_COUNT = 2 };

#endif
