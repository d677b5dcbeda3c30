/* The descriptor: all that the rest of sangeo knows of a problem.
 *
 * An input is one struct of `input_size` bytes with no pointers. It is never zeroed or copied
 * from outside, since it may be megabytes of which few are used: to copy one, read its text.
 * The folder's .msg files word everything that has an id, under the keys given here, and "title",
 * "statement.story", "statement.input", "statement.limits", "statement.output",
 * "statement.example" (which works through the first example) and "statement.note". */
#ifndef SG_MODEL_PROBLEM_H
#define SG_MODEL_PROBLEM_H

#include "input/random.h"
#include "model/run.h"
#include "model/scene.h"
#include "model/tuned.h"

#include <string.h>

/* A count or side of the input, along which it can be cut down. Worded by "axis.ID". */
typedef struct {
    const char *id;
    int min, max;
    bool steps; /* rounds or commands: cutting off its end stops the same run early */
    int (*length)(const void *input);
    /* Removes `count` items from index `first`, leaving at least `min`, and mends what depends on
     * them. The result may still be invalid, and is read again before it is used. */
    void (*cut)(void *input, int first, int count);
    const char *symbol; /* as the statement calls it: "N" */
} sg_axis;

typedef struct {
    size_t input_size;
    /* Checks every constraint and guarantee. */
    void (*read)(sg_reader *reader, void *input);
    /* Appends the exact layout. */
    void (*write)(const void *input, sg_buffer *text);
    const sg_axis *axes;
    size_t axis_count;
} sg_format;

static inline size_t sg_axis_count(const sg_format *format)
{
    return format->axis_count;
}

static inline const sg_axis *sg_axis_at(const sg_format *format, size_t index)
{
    return &format->axes[index];
}

static inline int sg_axis_length(const sg_format *format, const sg_axis *axis, const void *input)
{
    (void)format;
    return axis->length(input);
}

static inline void sg_cut_axis(const sg_format *format, const sg_axis *axis, void *input, int first,
                               int count)
{
    (void)format;
    axis->cut(input, first, count);
}

static inline void sg_format_write(const sg_format *format, const void *input, sg_buffer *text)
{
    format->write(input, text);
}

/* Something notable in a run. "situation.ID" completes "runs where ...": "a fish could not move",
 * and in Korean comes before 경우: "물고기가 움직이지 못한". */
typedef struct {
    const char *id;
    int phase; /* whose rule governs it */
} sg_situation;

typedef struct {
    /* The right rules: a struct of constants and phase functions. */
    const void *rules;
    size_t rules_size;
    /* Plays a valid input by any rules. Its first frame is phase 0 of step 0. */
    void (*run)(const void *input, const void *rules, sg_run *run);
    /* More steps than any run takes that ends, mistaken or not. */
    int64_t step_budget;
    /* "phase.ID" is a short name, and "phase.ID.rule" the rule in full: together with the story
     * they are the statement. Phase 0 is "start". */
    const char *const *phases;
    size_t phase_count;
    const sg_situation *situations;
    size_t situation_count;
} sg_model;

/* One form of a mistake. Worded by "mistake.ID" (a title), "mistake.ID.as-if" (which completes
 * "behaves as if ...", and in Korean comes before 것처럼), "mistake.ID.rule" (what the rule really
 * is) and "mistake.ID.look" (what to look for in one's code). A later form adds only
 * "mistake.ID.as-if-2". */
typedef struct {
    const char *id;
    int form; /* from 1; the forms of one id stand together */
    int phase;
    /* Changes a copy of the rules. Only mistakes that contradict each other share a member. */
    void (*patch)(void *rules);
} sg_mistake;

/* Defines a patch that sets one member of the folder's `rulebook`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names. */
#define SG_PATCH(name, member, value)                                                              \
    static void name(void *rules)                                                                  \
    {                                                                                              \
        ((rulebook *)rules)->member = (value);                                                     \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct {
    const sg_mistake *list;
    size_t count;
} sg_mistakes;

/* A case of the suite: `text`, else what `build` makes, else what the generator makes. */
typedef struct {
    const char *name; /* lower case, digits and hyphens */
    const char *text;
    void (*build)(void *input, sg_choices *choices, int parameter);
    int parameter;
    sg_size size;  /* for the generator */
    uint64_t seed; /* of the choices */
    int repeat;    /* above 1, makes NAME-1, NAME-2, ... from successive seeds */
    bool example;  /* shown in the statement; these run first */
    bool heavy;    /* too costly to build just to learn its size; these run last */
} sg_case;

typedef struct {
    /* Makes a valid input from any choices. */
    void (*generate)(void *input, sg_choices *choices, sg_size size);
    const sg_case *suite;
    size_t suite_count;
} sg_cases;

typedef struct {
    int time_ms, memory_mb;
    bool no_extra_time;    /* slow languages get no more time than C */
    int managed_memory_mb; /* if set, replaces the allowance of Java, Kotlin and Node.js */
} sg_limits;

struct sangeo_problem {
    const char *id;
    const char *name; /* the folder's */
    sg_limits limits;
    const sg_format *format;
    const sg_model *model;
    const sg_solver *tuned[SG_TUNED_PATH_COUNT]; /* may be left out: the model then solves */
    const sg_mistakes *mistakes;
    const sg_cases *cases;
    const struct sg_quantities *quantities;
    /* Describes a frame of any run, mistaken or not, in an empty scene. */
    void (*draw)(const void *input, const sg_frame *frame, sg_scene *scene);
};

static inline sg_message_context sg_problem_messages(const sangeo_problem *problem,
                                                     sangeo_locale locale)
{
    return (sg_message_context){locale, problem->name};
}

/* Makes a valid input from any choices. */
static inline void sg_random_input(const sangeo_problem *problem, void *input, sg_choices *choices,
                                   sg_size size)
{
    problem->cases->generate(input, choices, size);
}

/* The text of an embedded file of the problem's folder, such as "solution.c"; "" if none. */
const char *sg_problem_asset(const sangeo_problem *problem, const char *file);

/* For `cut`: removes items first..first+count-1 from an array of `length`. */
static inline void sg_cut_items(void *items, size_t item_size, int length, int first, int count)
{
    char *gap = (char *)items + (size_t)first * item_size;
    memmove(gap, gap + (size_t)count * item_size, (size_t)(length - first - count) * item_size);
}

/* Where item `index` stands once a cut has left `length`. One that was cut goes to a neighbour. */
static inline int sg_index_after_cut(int index, int first, int count, int length)
{
    return index < first ? index : SG_MIN(SG_MAX(index - count, first), length - 1);
}

#endif
