/* What a changed copy of a learner's source may use. It is put before that source, so it includes
 * nothing, and every name that it declares starts with sg_ or SG_. */
#ifndef SG_CALLS_H
#define SG_CALLS_H

#ifdef __cplusplus
extern "C" {
#endif

/* For edits behind a switch: see locate/fix/protocol.h. */
extern int sg_edit, sg_site;
int sg_step(void);
int sg_mark(int mark);

/* The rest is for recording. */
typedef __SIZE_TYPE__ sg_size;
typedef const volatile void *sg_address;
typedef int sg_depth;

typedef enum {
    SG_OPAQUE,
    SG_BOOL,
    SG_SIGNED,
    SG_UNSIGNED,
    SG_REAL,
    SG_STRUCT, /* `count` fields, from `item` on */
    SG_TUPLE,  /* likewise, without names */
    SG_ARRAY,  /* of which `count` items are recorded */
    SG_VLA,    /* `count` is how many such arrays enclose it */
    SG_POINTER,
    SG_BITSET,
    /* The containers of libstdc++, whose layouts are part of its binary interface. */
    SG_STRING,
    SG_VECTOR,
    SG_BIT_VECTOR,
    SG_DEQUE,
    SG_LINKED_LIST,
    SG_TREE_SET,
    SG_TREE_MAP,
    SG_HASH_SET,
    SG_HASH_MAP
} sg_type_kind;

typedef struct {
    sg_type_kind kind;
    sg_size size, alignment, count;
    int item; /* a type's number */
    int flat; /* whether its own bytes are all that is recorded */
} sg_type;

typedef struct {
    const char *name;
    int type;
    sg_size offset;
} sg_field;

typedef struct {
    const char *name;
    int type;
    int from, to; /* the offsets in the source between which a local lives; both 0 for a global */
} sg_variable;

/* A variable that a statement may change. */
typedef struct {
    int variable;
    int assigned; /* whether it is a number that the statement assigns to by name */
} sg_effect;

typedef struct {
    int line, offset;
    int first_effect, effect_count;
    int indirect; /* whether it may also change variables that it does not name */
    int calls_library;
} sg_statement;

extern const sg_type sg_types[];
extern const sg_field sg_fields[];
extern const sg_variable sg_variables[];
extern const sg_effect sg_effects[];
extern const sg_statement sg_statements[];
extern const int sg_variable_count, sg_line_count;

/* A statement is about to run. Returns 0. */
int sg_at(int statement);
/* A block is about to end, and with it variables that its last statement may have changed. */
void sg_settle(void);
sg_depth sg_enter(int header);
void sg_leave(const sg_depth *left);
/* A variable has its first value. */
void sg_watch(int variable, sg_address address, sg_size size);
/* Before that, for a variable-length array: the size of its rows, then of theirs, and so on. */
void sg_measure(int level, sg_size size);
void sg_watch_globals(void);

/* These note the size of each block, so that a pointer to its start is recorded as an array. */
void *sg_malloc(sg_size size);
void *sg_calloc(sg_size count, sg_size size);
void *sg_realloc(void *start, sg_size size);
void sg_free(void *start);

#ifdef __cplusplus
}
#endif

#endif
