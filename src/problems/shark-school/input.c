#include "internal.h"

static bool is_repeated(const wish *of, int index)
{
    bool repeated = false;
    for (int i = 0; i < index; i++)
        repeated |= of->liked[i] == of->liked[index];
    return repeated;
}

static void read_likes(sg_reader *reader, wish *of, int students)
{
    for (int i = 0; i < LIKES; i++) {
        of->liked[i] = sg_read_int(reader, "field.liked", 1, students);
        if (of->liked[i] == of->student)
            sg_reject(reader, SG_MSG("input.likes-self", of->student));
        else if (is_repeated(of, i))
            sg_reject(reader, SG_MSG("input.liked-twice", of->student, of->liked[i]));
    }
}

static void read_input(sg_reader *reader, void *input)
{
    puzzle *in = input;
    in->side = sg_read_int(reader, "field.side", MIN_SIDE, MAX_SIDE);
    sg_read_line_end(reader);
    int students = student_count(in);
    bool listed[MAX_STUDENTS + 1] = {false};
    for (wish *next = in->wishes; next < in->wishes + students; next++) {
        next->student = sg_read_int(reader, "field.student", 1, students);
        if (listed[next->student])
            sg_reject(reader, SG_MSG("input.student-twice", students, next->student));
        listed[next->student] = true;
        read_likes(reader, next, students);
        sg_read_line_end(reader);
    }
}

static void write_input(const void *input, sg_buffer *text)
{
    const puzzle *in = input;
    SG_APPEND_LINE(text, in->side);
    for (const wish *next = in->wishes; next < in->wishes + student_count(in); next++)
        SG_APPEND_LINE(text, next->student, next->liked[0], next->liked[1], next->liked[2],
                       next->liked[3]);
}

void sg_shark_school_mend(wish *of, int students)
{
    for (int i = 0; i < LIKES; i++)
        while (of->liked[i] < 1 || of->liked[i] > students || of->liked[i] == of->student ||
               is_repeated(of, i))
            of->liked[i] = of->liked[i] % students + 1;
}

static int side_length(const void *input)
{
    return ((const puzzle *)input)->side;
}

/* Drops a run of students. The rest close up their numbers, and like others in their place. */
static void cut_side(void *input, int first, int count)
{
    puzzle *in = input;
    int before = student_count(in);
    in->side -= count;
    int students = student_count(in);
    sg_cut_items(in->wishes, sizeof *in->wishes, before, first * in->side, before - students);

    int renumbered[MAX_STUDENTS + 1] = {0};
    for (int i = 0; i < students; i++)
        renumbered[in->wishes[i].student] = 1;
    for (int number = 1; number <= before; number++)
        renumbered[number] += renumbered[number - 1];
    for (wish *next = in->wishes; next < in->wishes + students; next++) {
        next->student = renumbered[next->student];
        for (int i = 0; i < LIKES; i++)
            next->liked[i] = renumbered[next->liked[i]];
        sg_shark_school_mend(next, students);
    }
}

static const sg_axis axes[] = {
    {"side", MIN_SIDE, MAX_SIDE, false, side_length, cut_side, "N"},
};

const sg_format sg_shark_school_format = {sizeof(puzzle), read_input, write_input, axes,
                                          SG_COUNT(axes)};
