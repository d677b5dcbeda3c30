/* The few definitions that every file needs. */
#ifndef SG_BASE_BASE_H
#define SG_BASE_BASE_H

#include "sangeo.h"

#define SG_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define SG_MIN(a, b) ((a) < (b) ? (a) : (b))
#define SG_MAX(a, b) ((a) > (b) ? (a) : (b))

/* Lets the compiler check a function's format as it does that of printf. */
#ifdef __GNUC__
#define SG_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define SG_PRINTF(text, first)
#endif

enum { SG_LOCALE_COUNT = 2 };

#endif
