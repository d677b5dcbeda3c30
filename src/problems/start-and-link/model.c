#include "model.h"

#include <limits.h>
#include <stdlib.h>

/* Enough for every way to put each person in either team. */
enum { SEARCH_BUDGET = 2 << MAX_PEOPLE };

static const char *const team_keys[TEAMS] = {"word.start", "word.link"};

static bool may_join(const rulebook *rules, const puzzle *in, const split *teams, int team)
{
    if (rules->fills_start_first && team == LINK && teams->sizes[START] < in->people / 2)
        return false;
    return teams->sizes[team] < (rules->any_sizes ? in->people - 1 : in->people / 2);
}

/* The first of the members with whom the next to join makes a pair. */
static int first_partner(const rulebook *rules, const split *teams, int team)
{
    return rules->only_neighbours ? SG_MAX(teams->sizes[team] - 1, 0) : 0;
}

/* Returns what the team gains. */
static int join(const rulebook *rules, const puzzle *in, split *teams, int team)
{
    int person = teams->joined++, above = 0, below = 0;
    for (int i = first_partner(rules, teams, team); i < teams->sizes[team]; i++) {
        above += in->bonus[teams->members[team][i]][person];
        below += in->bonus[person][teams->members[team][i]];
    }
    int gain = rules->times_a_pair * (rules->times_above * above + rules->times_below * below);
    teams->strengths[team] += gain;
    teams->members[team][teams->sizes[team]++] = (uint8_t)person;
    teams->team_of[person] = (uint8_t)team;
    return gain;
}

static void leave(split *teams, int team, int gain)
{
    teams->joined--;
    teams->sizes[team]--;
    teams->strengths[team] -= gain;
}

static int difference_of(const rulebook *rules, const split *teams)
{
    int difference = teams->strengths[START] - teams->strengths[LINK];
    return rules->keeps_sign ? difference : abs(difference);
}

typedef struct {
    split teams, best;
    int smallest;
} search;

/* Keeps the first of the best splits. */
static void try_splits(const rulebook *rules, const puzzle *in, search *s, sg_run *run)
{
    if (s->teams.joined == in->people) {
        if (difference_of(rules, &s->teams) < s->smallest) {
            s->smallest = difference_of(rules, &s->teams);
            s->best = s->teams;
        }
        return;
    }
    /* Swapping the teams changes only the sign, so the first person can stay in one. */
    int last_team = s->teams.joined == 0 && !rules->keeps_sign ? START : LINK;
    for (int team = START; team <= last_team; team++)
        if (may_join(rules, in, &s->teams, team) && sg_next_position(run)) {
            int gain = join(rules, in, &s->teams, team);
            try_splits(rules, in, s, run);
            leave(&s->teams, team, gain);
        }
}

static void record_pairs(const rulebook *rules, const puzzle *in, world *now, int team, sg_run *run)
{
    const split *teams = &now->teams;
    int person = teams->joined;
    for (int i = first_partner(rules, teams, team); i < teams->sizes[team]; i++) {
        int mate = teams->members[team][i];
        now->times[mate][person] = (uint8_t)(rules->times_a_pair * rules->times_above);
        now->times[person][mate] = (uint8_t)(rules->times_a_pair * rules->times_below);
        sg_note_if(run, in->bonus[mate][person] != in->bonus[person][mate], MET_LOPSIDED_PAIR);
    }
    sg_note_if(run, teams->sizes[team] >= 2, MET_THREE_MEMBERS);
    sg_note_if(run, teams->sizes[team] > 0 && teams->team_of[person - 1] != team, MET_MIXED);
}

static void compare(const rulebook *rules, world *now, sg_run *run)
{
    int first = now->teams.team_of[0];
    int lead = now->teams.strengths[first] - now->teams.strengths[!first];
    now->difference = difference_of(rules, &now->teams);
    sg_note(run, lead == 0 ? MET_BALANCED : lead > 0 ? MET_FIRST_STRONGER : MET_FIRST_WEAKER);
    sg_note_if(run, abs(lead) > 100, MET_OVER_HUNDRED);
    sg_note_if(run, abs(lead) > 1000, MET_OVER_THOUSAND);
    sg_show(run, PHASE_COMPARE, now, sizeof *now);
}

static void show_line(const rulebook *rules, const puzzle *in, world *now,
                      const sg_line_of_play *line, sg_run *run)
{
    sg_show(run, PHASE_START, now, sizeof *now);
    for (int i = 0; i < line->length && sg_next_step(run); i++) {
        int team = line->moves[i].choice;
        if (i >= in->people || !may_join(rules, in, &now->teams, team)) {
            now->refused = team;
            sg_refuse_move(run);
            sg_show(run, PHASE_JOIN, now, sizeof *now);
            return;
        }
        record_pairs(rules, in, now, team, run);
        now->gain = join(rules, in, &now->teams, team);
        sg_show(run, PHASE_JOIN, now, sizeof *now);
    }
    compare(rules, now, run);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const rulebook *book = rules;
    world now = {.refused = NO_TEAM};
    sg_line_of_play best = {.choice_count = TEAMS};
    if (sg_must_search(run)) {
        search s = {.smallest = INT_MAX};
        try_splits(book, input, &s, run);
        now.answer = SG_MIN(s.smallest, book->first_smallest);
        sg_print(run, now.answer);
        best.merit = -now.answer;
        for (int i = 0; i < s.best.joined; i++)
            sg_add_move(&best, s.best.team_of[i], SG_MSG(team_keys[s.best.team_of[i]]));
    }
    show_line(book, input, &now, sg_line_to_show(run, &best), run);
}

static const rulebook right_rules = {
    .times_above = 1, .times_below = 1, .times_a_pair = 1, .first_smallest = INT_MAX};
