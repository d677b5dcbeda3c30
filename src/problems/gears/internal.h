/* 14891: four gears in a row pass a turn on where their touching teeth differ. */
#ifndef SG_GEARS_INTERNAL_H
#define SG_GEARS_INTERNAL_H

#include "model/problem.h"

enum { GEARS = 4, TEETH = 8, MAX_COMMANDS = 100 };
enum { RIGHT_TOOTH = 2, LEFT_TOOTH = 6 }; /* at three and at nine o'clock */
enum { NORTH, SOUTH };
enum { COUNTER_CLOCKWISE = -1, STILL = 0, CLOCKWISE = 1 };
enum { LEFT = -1, RIGHT = 1 };

typedef struct {
    int gear; /* from 0 */
    int direction;
} command;

typedef struct {
    int teeth[GEARS][TEETH]; /* clockwise from twelve o'clock */
    int command_count;
    command commands[MAX_COMMANDS];
} puzzle;

enum { PHASE_START, PHASE_SPREAD, PHASE_TURN, PHASE_SCORE };

enum {
    MET_NO_SPREAD,
    MET_SPREAD_LEFT,
    MET_SPREAD_RIGHT,
    MET_BOTH_SIDES,
    MET_CHAIN,
    MET_ALL_TURN,
    MET_CUT_OFF,
    MET_CONTACT_CHANGES,
    MET_END_GEAR,
    MET_CLOCKWISE,
    MET_COUNTER_CLOCKWISE,
    MET_FULL_CIRCLE,
    MET_LAST_GEARS_SCORE
};

/* What the spread found between a gear and the one to its right. */
typedef struct {
    bool compared, passed;
    int8_t left_pole, right_pole;
} contact;

typedef struct {
    int8_t teeth[GEARS][TEETH];
    int8_t turns[GEARS];  /* the direction that this command gives each */
    int8_t shifts[GEARS]; /* how far its teeth then went, clockwise */
    contact contacts[GEARS - 1];
    int8_t points[GEARS];
} world;

typedef struct rulebook rulebook;
struct rulebook {
    int right_tooth, left_tooth; /* that touch a neighbour on that side */
    bool spreads_left, spreads_right;
    int reach; /* how many gears away a turn can spread */
    /* The pole that a turning gear shows to its neighbour on `side`. */
    int (*driving_pole)(const rulebook *rules, const world *now, int gear, int side);
    /* The gear whose pole the right neighbour of the commanded gear is compared with. */
    int (*first_right_driver)(const world *now, command order);
    bool (*passes_turn)(int pole, int other_pole);
    bool still_gear_stops;
    int (*direction_at)(int commanded, int distance);
    int clockwise_shift; /* where a tooth goes when the direction is 1 */
    int scoring_tooth, scoring_pole;
    int scores[GEARS];
};

/* The pole of `tooth` once the gear has turned in `direction`. */
int sg_gears_pole_after(const rulebook *rules, const int8_t teeth[TEETH], int tooth, int direction);

/* The tooth that touches the neighbour on `side`. */
static inline int facing_tooth(const rulebook *rules, int side)
{
    return side == RIGHT ? rules->right_tooth : rules->left_tooth;
}

extern const sg_format sg_gears_format;
extern const sg_model sg_gears_model;
extern const sg_mistakes sg_gears_mistakes;
extern const sg_cases sg_gears_cases;
SG_DECLARE_TUNED(sg_gears_tuned);
void sg_gears_generate(void *input, sg_choices *choices, sg_size size);
void sg_gears_draw(const void *input, const sg_frame *frame, sg_scene *scene);

#endif
