/* 13458: count the proctors that a row of exam rooms needs. */
#ifndef SG_PROBLEMS_EXAM_PROCTORS_INPUT_H
#define SG_PROBLEMS_EXAM_PROCTORS_INPUT_H

#include "input/schema.h"
#include "model/tuned.h"

enum { MOST = 1000000 }; /* of every value */

typedef struct {
    int room_count;
    int by_chief, by_assistant; /* how many candidates each can watch */
    int candidates[MOST];
} puzzle;

SG_DECLARE_TUNED(sg_exam_proctors_tuned);

#endif
