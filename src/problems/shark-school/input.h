/* 21608: students choose seats one by one, near the students whom they like. */
#ifndef SG_PROBLEMS_SHARK_SCHOOL_INPUT_H
#define SG_PROBLEMS_SHARK_SCHOOL_INPUT_H

#include "input/schema.h"
#include "kit/grid.h"
#include "model/tuned.h"

enum { MIN_SIDE = 3, MAX_SIDE = 20, MAX_STUDENTS = MAX_SIDE * MAX_SIDE, LIKES = 4 };
enum { NOBODY = 0, NO_SEAT = -1 }; /* students count from 1, and seats from 0 in reading order */
enum { BESIDE = 4, AROUND = 8 };   /* how many neighbours a seat has */

typedef struct {
    int student;
    int liked[LIKES];
} wish;

typedef struct {
    int side;
    wish wishes[MAX_STUDENTS]; /* in the order of the input */
} puzzle;

static inline int student_count(const puzzle *in)
{
    return in->side * in->side;
}

static inline bool likes(const wish *of, int other)
{
    return of->liked[0] == other || of->liked[1] == other || of->liked[2] == other ||
           of->liked[3] == other;
}

SG_DECLARE_TUNED(sg_shark_school_tuned);

#endif
