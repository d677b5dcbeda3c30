#include "model.h"

/* Ten operators have 25,200 arrangements, and fewer than three times as many beginnings. */
enum { SEARCH_BUDGET = 100000 };
static const double most_whole = 9.2e18;

static const char *const sign_texts[OPERATORS] = {"+", "-", "×", "÷"};

static amount amount_of(int64_t whole)
{
    return (amount){whole, (double)whole};
}

static double operate_on_reals(double left, int sign, double right)
{
    if (sign == ADD || sign == SUBTRACT)
        return sign == ADD ? left + right : left - right;
    return sign == MULTIPLY ? left * right : left / right;
}

static amount combine(const rulebook *rules, amount left, int sign, amount right, sg_run *run)
{
    if (sign == DIVIDE && rules->quotient_loses_sign && left.real < 0)
        left = (amount){-left.whole, -left.real};
    double real = operate_on_reals(left.real, sign, right.real);
    if (real < -most_whole || real > most_whole) {
        sg_halt(run, SG_OVERFLOW);
        return amount_of(0);
    }
    if (rules->keeps_fractions)
        return (amount){(int64_t)real, real};
    bool is_one_less = sign == DIVIDE && rules->rounds_down && left.whole % right.whole < 0;
    return amount_of(operate(left.whole, sign, right.whole) - is_one_less);
}

static amount value_of(const rulebook *rules, const expression *sum, sg_run *run)
{
    return combine(rules, sum->before, sum->term_sign, sum->term, run);
}

static expression first_expression(const rulebook *rules, const puzzle *in)
{
    expression sum = {.term = amount_of(in->numbers[0]), .term_sign = ADD};
    for (int sign = 0; sign < OPERATORS; sign++) {
        bool swapped = rules->swaps_counts && sign >= MULTIPLY;
        sum.unused[sign] = (int8_t)in->operators[swapped ? MULTIPLY + DIVIDE - sign : sign];
    }
    return sum;
}

static bool may_place(const rulebook *rules, const expression *sum, int sign)
{
    for (int earlier = 0; rules->never_takes_back && earlier < sign; earlier++)
        if (sum->unused[earlier] > 0)
            return false;
    return sum->unused[sign] > 0;
}

static void place(const rulebook *rules, const puzzle *in, expression *sum, int sign, sg_run *run)
{
    sum->unused[sign]--;
    sum->signs[sum->placed++] = (int8_t)sign;
    amount number = amount_of(in->numbers[sum->placed]);
    if (rules->has_precedence && sign < MULTIPLY) {
        sum->before = value_of(rules, sum, run);
        sum->term_sign = sign;
        sum->term = number;
    } else {
        sum->term = combine(rules, sum->term, sign, number, run);
    }
}

typedef struct {
    int64_t largest, smallest;
    expression highest, lowest; /* the first arrangements that have those results */
    int tried;
} extremes;

static void compare(const rulebook *rules, extremes *found, const expression *sum, int64_t result)
{
    if (found->tried++ == 0)
        found->highest = found->lowest = *sum;
    if (result > found->largest) {
        found->largest = result;
        found->highest = *sum;
        if (rules->new_largest_skips_smallest)
            return;
    }
    if (result < found->smallest) {
        found->smallest = result;
        found->lowest = *sum;
    }
}

static void try_all(const rulebook *rules, const puzzle *in, const expression *sum, extremes *found,
                    sg_run *run)
{
    if (sum->placed == in->count - 1)
        compare(rules, found, sum, value_of(rules, sum, run).whole);
    for (int sign = 0; sign < OPERATORS; sign++)
        if (may_place(rules, sum, sign) && sg_next_position(run)) {
            expression longer = *sum;
            place(rules, in, &longer, sign, run);
            try_all(rules, in, &longer, found, run);
        }
}

static void print_extremes(const rulebook *rules, world *now, const extremes *found, sg_run *run)
{
    now->largest = rules->prints_smallest_first ? found->smallest : found->largest;
    now->smallest = rules->prints_smallest_first ? found->largest : found->smallest;
    now->prints_as_real = rules->first_smallest_is_real && now->smallest == MAX_RESULT;
    sg_print(run, now->largest);
    if (now->prints_as_real)
        sg_print_line(run, "1000000000.0");
    else
        sg_print(run, now->smallest);
}

/* So that a difference of two cannot overflow. */
static int64_t clamped(int64_t result)
{
    return SG_MAX(-INT64_MAX / 2, SG_MIN(result, INT64_MAX / 2));
}

/* A line of play is two arrangements: that of the largest result, and then that of the smallest. */
static void search(const rulebook *rules, const puzzle *in, world *now, sg_line_of_play *best,
                   sg_run *run)
{
    extremes found = {rules->first_largest, rules->first_smallest};
    try_all(rules, in, &now->sum, &found, run);
    if (!sg_running(run))
        return;
    print_extremes(rules, now, &found, run);
    for (int i = 0, gaps = in->count - 1; i < 2 * gaps; i++) {
        int sign = (i < gaps ? found.highest : found.lowest).signs[i % gaps];
        sg_add_move(best, sign, SG_MSG(i == gaps ? "word.then" : "word.sign", sign_texts[sign]));
    }
    best->merit = clamped(found.largest) - clamped(found.smallest);
}

static void apply(const rulebook *rules, const puzzle *in, world *now, int sign, sg_run *run)
{
    int gap = now->sum.placed;
    int64_t remainder = sign == DIVIDE ? now->sum.term.whole % in->numbers[gap + 1] : 0;
    place(rules, in, &now->sum, sign, run);
    now->values[gap + 1] = value_of(rules, &now->sum, run);
    sg_note_if(run, remainder != 0, MET_FRACTION);
    sg_note_if(run, remainder < 0, MET_NEGATIVE_FRACTION);
    sg_note_if(run, gap > 0 && sign >= MULTIPLY && now->sum.signs[gap - 1] < MULTIPLY,
               MET_PRODUCT_AFTER_SUM);
    sg_note_if(run, now->values[gap + 1].whole == 0, MET_ZERO);
}

static void show_result(const world *now, sg_run *run)
{
    sg_note_if(run, now->largest < 0, MET_ALL_NEGATIVE);
    if (now->seeks_smallest) {
        sg_note_if(run, now->smallest > 0, MET_ALL_POSITIVE);
        sg_note_if(run, now->smallest == now->largest, MET_ONE_RESULT);
        sg_note_if(run, now->smallest > HUGE_RESULT, MET_ALL_HUGE);
        sg_note_if(run, now->smallest == MAX_RESULT, MET_AT_LIMIT);
    }
    sg_show(run, now->seeks_smallest ? PHASE_SMALLEST : PHASE_LARGEST, now, sizeof *now);
}

static void begin_arrangement(const rulebook *rules, const puzzle *in, world *now)
{
    now->sum = first_expression(rules, in);
    memset(now->values, 0, sizeof now->values);
    now->values[0] = now->sum.term;
}

/* A caller that skips the search walks all lines itself, and wants each arrangement only once. */
static void show_line(const rulebook *rules, const puzzle *in, world *now,
                      const sg_line_of_play *line, sg_run *run)
{
    for (int i = 0; i < line->length && sg_next_step(run); i++) {
        if (i == in->count - 1 && sg_must_search(run)) {
            begin_arrangement(rules, in, now);
            now->seeks_smallest = true;
        }
        int sign = line->moves[i].choice;
        if (!may_place(rules, &now->sum, sign)) {
            now->refused = sign;
            sg_refuse_move(run);
            sg_show(run, PHASE_APPLY, now, sizeof *now);
            return;
        }
        apply(rules, in, now, sign, run);
        sg_show(run, PHASE_APPLY, now, sizeof *now);
        if (now->sum.placed == in->count - 1)
            show_result(now, run);
    }
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    world now;
    memset(&now, 0, sizeof now);
    now.refused = OPERATORS;
    begin_arrangement(rules, in, &now);
    sg_note_if(run, in->operators[MULTIPLY] != in->operators[DIVIDE], MET_UNEVEN_COUNTS);
    sg_show(run, PHASE_START, &now, sizeof now);

    sg_line_of_play best = {.choice_count = OPERATORS};
    if (sg_must_search(run))
        search(rules, in, &now, &best, run);
    show_line(rules, in, &now, sg_line_to_show(run, &best), run);
}

static const rulebook right_rules = {.first_largest = INT64_MIN, .first_smallest = INT64_MAX};
