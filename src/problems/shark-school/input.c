#include "input.h"

static bool is_repeated(const wish *of, int index)
{
    bool repeated = false;
    for (int i = 0; i < index; i++)
        repeated |= of->liked[i] == of->liked[index];
    return repeated;
}

static sg_message check_like(const wish *of, int index)
{
    if (of->liked[index] == of->student)
        return SG_MSG("input.likes-self", of->student);
    if (is_repeated(of, index))
        return SG_MSG("input.liked-twice", of->student, of->liked[index]);
    return SG_NO_MESSAGE;
}

static sg_message check_liked(const void *input, sg_position at)
{
    return check_like(&((const puzzle *)input)->wishes[at.row], at.value - 1);
}

/* Replaces each liked number that is not allowed by the next that is. */
static void mend_likes(wish *of, int students)
{
    for (int i = 0; i < LIKES; i++)
        while (of->liked[i] < 1 || of->liked[i] > students || of->liked[i] == of->student ||
               is_repeated(of, i))
            of->liked[i] = of->liked[i] % students + 1;
}

/* The students whom a cut has left close up their numbers, and like others in place of the rest. */
static void renumber(void *input)
{
    puzzle *in = input;
    int students = student_count(in);
    int renumbered[MAX_STUDENTS + 1] = {0};
    for (int i = 0; i < students; i++)
        renumbered[in->wishes[i].student] = 1;
    for (int number = 1; number <= MAX_STUDENTS; number++)
        renumbered[number] += renumbered[number - 1];
    for (wish *next = in->wishes; next < in->wishes + students; next++) {
        next->student = renumbered[next->student];
        for (int i = 0; i < LIKES; i++)
            next->liked[i] = renumbered[next->liked[i]];
        mend_likes(next, students);
    }
}

#define STUDENT(member, ...) SG_INT(wishes[0].member, __VA_ARGS__, .at_most = "N*N")
#define LIKED(index) STUDENT(liked[index], "liked", 1, MAX_STUDENTS, .check = check_liked)

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(side, "side", "N", MIN_SIDE, MAX_SIDE)),
    SG_LIST(wishes, "N*N", STUDENT(student, "student", 1, MAX_STUDENTS, .distinct = true), LIKED(0),
            LIKED(1), LIKED(2), LIKED(3)),
};

static const sg_format format = {SG_PARTS_OF(parts), .repair = renumber};
