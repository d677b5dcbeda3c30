/* Tuned solvers. On x86-64 the build compiles each fast.c twice, for any processor and for those
 * with AVX2, BMI2 and POPCNT, so that code written once with vector types serves both and Arm. */
#ifndef SG_MODEL_TUNED_H
#define SG_MODEL_TUNED_H

#include "input/schema/read.h"

/* Has one of the two. */
typedef struct {
    /* Appends the answer to a valid input. */
    void (*solve)(const void *input, sg_buffer *answer);
    /* For inputs too long to hold: reads and validates all the data as sg_format_read does,
     * and writes the answer as it goes. False if the sink failed. */
    bool (*stream)(const sg_format *format, sg_reader *reader, sangeo_sink answer);
} sg_solver;

typedef enum { SG_PORTABLE, SG_AVX2, SG_TUNED_PATH_COUNT } sg_tuned_path;

/* The best path that this processor can run. It can run those before it too. */
sg_tuned_path sg_best_path(void);

/* In input.h:              SG_DECLARE_TUNED(sg_gears_tuned);
 * in fast.c:               const sg_solver SG_TUNED(sg_gears_tuned) = {.solve = solve};
 * in the descriptor:       .tuned = SG_TUNED_PATHS(sg_gears_tuned) */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name being declared. */
#define SG_DECLARE_TUNED(name) extern const sg_solver name##_portable, name##_avx2

#ifdef SG_COMPILING_AVX2
#define SG_TUNED(name) name##_avx2
#else
#define SG_TUNED(name) name##_portable
#endif

/* clang-format off */
#ifdef SG_HAS_AVX2
#define SG_TUNED_PATHS(name) {&name##_portable, &name##_avx2}
#else
#define SG_TUNED_PATHS(name) {&name##_portable, &name##_portable}
#endif
/* clang-format on */

#endif
