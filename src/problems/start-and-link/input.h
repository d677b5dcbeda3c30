/* 14889: split people into two teams whose strengths are as close as can be. */
#ifndef SG_PROBLEMS_START_AND_LINK_INPUT_H
#define SG_PROBLEMS_START_AND_LINK_INPUT_H

#include "input/schema.h"

enum { MIN_PEOPLE = 4, MAX_PEOPLE = 20, MAX_BONUS = 100 };

typedef struct {
    int people;
    int bonus[MAX_PEOPLE][MAX_PEOPLE]; /* the statement's S */
} puzzle;

#endif
