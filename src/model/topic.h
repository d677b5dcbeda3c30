/* What a problem exercises, so that learners can choose what to practise. */
#ifndef SG_MODEL_TOPIC_H
#define SG_MODEL_TOPIC_H

#include "base/base.h"

enum { SG_HARDEST_LEVEL = 5 };

typedef enum {
    SG_SIMULATION = 1 << 0,    /* following rules step by step */
    SG_MOVING_PIECES = 1 << 1, /* many things that move, meet and share cells */
    SG_ROTATION = 1 << 2,      /* rings, dice, squares and spirals */
    SG_BFS = 1 << 3,           /* shortest paths and connected groups */
    SG_BACKTRACKING = 1 << 4,  /* trying every choice */
    SG_ORDERING = 1 << 5,      /* sorting, and rules that settle ties */
    SG_QUEUES = 1 << 6,        /* queues, deques and stacks */
    SG_BIT_MASKS = 1 << 7,
    SG_DYNAMIC_PROGRAMMING = 1 << 8,
    SG_ARITHMETIC = 1 << 9
} sg_topic;

/* The id of the topic that is bit `index`, which "topic.ID" words. NULL past the last. */
static inline const char *sg_topic_id(size_t index)
{
    static const char *const ids[] = {"simulation",   "moving-pieces", "rotation", "bfs",
                                      "backtracking", "ordering",      "queues",   "bit-masks",
                                      "dp",           "arithmetic"};
    return index < SG_COUNT(ids) ? ids[index] : NULL;
}

#endif
