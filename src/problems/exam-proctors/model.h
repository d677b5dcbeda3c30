/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_EXAM_PROCTORS_MODEL_H
#define SG_PROBLEMS_EXAM_PROCTORS_MODEL_H

#include "input.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_CHIEF, "chief")                                                                      \
    ROW(PHASE_ASSISTANTS, "assistants")                                                            \
    ROW(PHASE_TOTAL, "total")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_SMALL_ROOM, "small-room", PHASE_CHIEF)                                                 \
    ROW(MET_VERY_SMALL_ROOM, "very-small-room", PHASE_CHIEF)                                       \
    ROW(MET_EXACT_FIT, "exact-fit", PHASE_CHIEF)                                                   \
    ROW(MET_CHIEF_SPARE, "chief-spare", PHASE_CHIEF)                                               \
    ROW(MET_REST_DIVIDES, "rest-divides", PHASE_ASSISTANTS)                                        \
    ROW(MET_REMAINDER, "remainder", PHASE_ASSISTANTS)                                              \
    ROW(MET_MANY_ASSISTANTS, "many-assistants", PHASE_ASSISTANTS)                                  \
    ROW(MET_SEVERAL_ROOMS, "several-rooms", PHASE_TOTAL)                                           \
    ROW(MET_BEYOND_32_BITS, "beyond-32-bits", PHASE_TOTAL)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { ROOMS_SHOWN = 8 };

typedef struct {
    int chiefs, assistants;
    int rest; /* the candidates less those whom the chief can watch */
} staffing;

typedef struct {
    int64_t total;
    int64_t pooled;              /* candidates that a mistake leaves for the end */
    staffing rooms[ROOMS_SHOWN]; /* the latest, each at its index modulo their number */
} world;

typedef struct {
    bool limits_swapped;
    int chiefs, small_room_chiefs; /* counted for a room, and for one with a negative rest */
    bool chief_watches, chief_optional;
    /* How many assistants a rest needs, by its sign, if each watches so many. */
    int (*for_positive)(int rest, int each);
    int (*for_negative)(int rest, int each);
    int for_zero;
    bool pools_rests;
    bool wraps_at_32_bits;
} rulebook;

#endif
