/* Tries sets of rungs in reading order, without walking the ladder again for each.
 *
 * A route is the way that one walker takes down the given ladder. A new rung lies between two
 * routes, and their walkers change over there. So it is enough to keep who is on each route. */
#include "model.h"

/* A place, and the routes on its two sides. */
typedef struct {
    place at;
    int left, right;
} crossing;

/* In reading order. Returns how many there are. */
static int list_crossings(const puzzle *in, const ladder *now, crossing *crossings)
{
    int route_on[MAX_LINES];
    int count = 0;
    for (int line = 0; line < MAX_LINES; line++)
        route_on[line] = line;
    for (place at = {0, 0}; at.row < in->rows; at.row++) {
        for (at.gap = 0; at.gap < in->lines - 1; at.gap++) {
            crossing here = {at, route_on[at.gap], route_on[at.gap + 1]};
            if (has_rung(now, at)) {
                route_on[at.gap] = here.right;
                route_on[at.gap + 1] = here.left;
            } else {
                crossings[count++] = here;
            }
        }
    }
    return count;
}

typedef struct {
    const rulebook *rules;
    const puzzle *in;
    sg_run *run;
    ladder now;
    crossing crossings[MAX_PLACES];
    int crossing_count;
    int end_of[MAX_LINES], walker_on[MAX_LINES]; /* by route */
    place added[MAX_ADDED + 1];
    int added_count;
} search;

static int strays_at(const search *s, const crossing *here)
{
    return (s->walker_on[here->left] != s->end_of[here->left]) +
           (s->walker_on[here->right] != s->end_of[here->right]);
}

/* Adds the rung or takes it away, and returns how many more walkers then stray. */
static int toggle_crossing(search *s, const crossing *here)
{
    int before = strays_at(s, here);
    int walker = s->walker_on[here->left];
    s->walker_on[here->left] = s->walker_on[here->right];
    s->walker_on[here->right] = walker;
    toggle_rung(&s->now, here->at);
    return strays_at(s, here) - before;
}

/* Whether rungs from crossing `first` on, up to `most` in all, put the ladder right. If so, they
 * are left in it. One rung helps at most two walkers. */
static bool complete(search *s, int first, int strays, int most)
{
    if (strays == 0 && s->added_count >= s->rules->least_added)
        return true;
    if (s->added_count == most || strays > 2 * (most - s->added_count) || !sg_next_position(s->run))
        return false;
    const place *before = s->added_count ? &s->added[s->added_count - 1] : NULL;
    for (int i = first; i < s->crossing_count; i++) {
        const crossing *here = &s->crossings[i];
        if (objection_to(s->rules, s->in, &s->now, before, here->at) != ALLOWED)
            continue;
        s->added[s->added_count++] = here->at;
        if (complete(s, i + 1, strays + toggle_crossing(s, here), most))
            return true;
        toggle_crossing(s, here);
        s->added_count--;
    }
    return false;
}

static bool find_rungs(search *s)
{
    const rulebook *rules = s->rules;
    s->crossing_count = list_crossings(s->in, &s->now, s->crossings);
    walk(s->in, &s->now, s->end_of);
    for (int route = 0; route < MAX_LINES; route++)
        s->walker_on[route] = route;
    int strays = count_strays(s->in, s->end_of);
    for (int most = rules->answers_with == FIRST_FOUND ? rules->most_added : 0;
         most <= rules->most_added; most++)
        if (complete(s, 0, strays, most))
            return true;
    return false;
}

/* Returns the answer, and gives `best` the rungs if there are any. */
static int solve(const rulebook *rules, const puzzle *in, sg_line_of_play *best, sg_run *run)
{
    search s = {rules, in, run, .now = first_ladder(in)};
    int odd_gaps = count_odd_gaps(&s.now);
    if (rules->answers_with == ODD_GAPS && odd_gaps <= rules->most_added)
        return odd_gaps;
    if (rules->answers_with == ODD_GAPS || odd_gaps > rules->most_odd_gaps || !find_rungs(&s)) {
        sg_note(run, MET_NO_WAY);
        return rules->answer_without_way;
    }
    sg_note_if(run, s.added_count == 0, MET_ALREADY_RIGHT);
    sg_note_if(run, s.added_count == MAX_ADDED, MET_THREE_ADDED);
    sg_note_if(run, count_odd_gaps(&s.now) > 0, MET_ODD_GAP);
    best->merit = -s.added_count;
    for (const place *at = s.added; at < s.added + s.added_count; at++)
        sg_add_move(best, at->row * MAX_GAPS + at->gap,
                    SG_MSG("word.rung", at->row + 1, at->gap + 1));
    return s.added_count;
}
