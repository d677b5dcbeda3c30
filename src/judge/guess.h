/* Which problem a solution is for, by a number, short name or title in its path.
 *
 * A problem may word "title.short": what people call it for short, with commas between the forms.
 * None of them may be the title of another problem, whether or not we have that one. */
#ifndef SG_JUDGE_GUESS_H
#define SG_JUDGE_GUESS_H

#include "model/problem.h"

typedef struct {
    const sangeo_problem *problem; /* NULL if the path names none of ours */
    const sangeo_problem *rival;   /* if set, it names this one just as plainly */
    bool foreign;                  /* it names a problem that we do not have */
} sg_guess;

/* The part of the path that is nearest to the file decides. */
sg_guess sg_guess_problem(const char *path);

#endif
