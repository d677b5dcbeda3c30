/* 21608: students choose seats one by one, near the students whom they like. */
#ifndef SG_SHARK_SCHOOL_INTERNAL_H
#define SG_SHARK_SCHOOL_INTERNAL_H

#include "model/problem.h"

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

enum { PHASE_START, PHASE_SEAT, PHASE_SCORE };

enum {
    MET_OUT_OF_ORDER,
    MET_LIKES_DECIDE,
    MET_TWO_LIKED,
    MET_FREE_DECIDES,
    MET_PLACE_DECIDES,
    MET_LIKES_OVER_FREE,
    MET_FRIENDS_HEMMED_IN,
    MET_LONELY_SEAT,
    MET_LONELY_SEATS_TIE,
    MET_LATER_FRIEND,
    MET_SCORES_NONE, /* the next four follow by the number of liked neighbours */
    MET_SCORES_ONE,
    MET_SCORES_TWO,
    MET_SCORES_THREE,
    MET_SCORES_FOUR,
    MET_OVER_255_STUDENTS,
    MET_LARGEST_ROOM
};

/* The neighbours of a seat, as one student sees them. */
typedef struct {
    uint8_t liked, free;
} appeal;

typedef struct {
    int side;
    int16_t seated[MAX_STUDENTS];
    appeal appeals[MAX_STUDENTS]; /* of the seats that were free for the latest student */
    bool was_free[MAX_STUDENTS];
    int16_t points[MAX_STUDENTS]; /* by seat, once scored */
    wish latest;
    int seat; /* that student's */
    int score;
} world;

typedef enum { TAKES_FIRST_FREE, TAKES_TOP_LEFT, STAYS_STANDING } last_resort;

typedef struct {
    bool sits_by_number;
    int choosing_neighbours;
    bool walls_are_free, low_edges_wrap;
    bool counts_admirers; /* in place of those whom the student likes */
    /* A seat's merit is LIKED_WEIGHT for each liked neighbour, and these for each free one. */
    int free_weight, free_sign;
    last_resort with_no_appeal;

    int scoring_neighbours;
    bool scores_on_sitting, scores_by_line;
    int points_for_none, points_for_one;
} rulebook;

enum { LIKED_WEIGHT = 16 };

/* The seat in one of the AROUND directions, of which the first are BESIDE; or NO_SEAT. */
static inline int neighbour(int side, int seat, int way, bool low_edges_wrap)
{
    static const int down[AROUND] = {-1, 0, 0, 1, -1, -1, 1, 1};
    static const int right[AROUND] = {0, -1, 1, 0, -1, 1, -1, 1};
    int row = seat / side + down[way];
    int column = seat % side + right[way];
    if (row >= side || column >= side || ((row < 0 || column < 0) && !low_edges_wrap))
        return NO_SEAT;
    return (row < 0 ? side - 1 : row) * side + (column < 0 ? side - 1 : column);
}

/* model.c: the room once all have sat down by the right rules. */
void sg_shark_school_seat_all(const puzzle *in, world *now);

/* situations.c */
void sg_shark_school_note_start(sg_run *run, const puzzle *in);
void sg_shark_school_note_seat(sg_run *run, const world *now);
extern const sg_situation sg_shark_school_situations[MET_LARGEST_ROOM + 1];

/* input.c: replaces each liked number that is not allowed by the next that is. */
void sg_shark_school_mend(wish *of, int students);

/* cases.c: whom students like. */
typedef enum { ANYONE, JUST_BEFORE, NOT_YET_SEATED, POPULAR, FINAL_NEIGHBOURS } taste;
void sg_shark_school_enrol(puzzle *in, sg_choices *choices, taste style, bool shuffled);
void sg_shark_school_generate(void *input, sg_choices *choices, sg_size size);

extern const sg_format sg_shark_school_format;
extern const sg_model sg_shark_school_model;
extern const sg_mistakes sg_shark_school_mistakes;
extern const sg_cases sg_shark_school_cases;
SG_DECLARE_TUNED(sg_shark_school_tuned);
void sg_shark_school_draw(const void *input, const sg_frame *frame, sg_scene *scene);

#endif
