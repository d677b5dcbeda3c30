#include "locate/lines/suspicion.h"

enum { MAX_ROUNDS = 12, TABLE_NUMBERS = 4 };

/* What is passed on along each kind of dependence. */
static const double by_value = 0.85;
static const double by_condition = 0.95;
static const double by_jump = 0.92;
/* For a line that merely ran, and for those outside the stretch that made a value which it used. */
static const double for_running = 0.42;
static const double for_skipped = 0.25;
static const double for_table = 0.5;
static const double for_leftover = 0.8;
static const double for_earlier_change = 0.4;
static const double for_own_evidence = 1.3;
static const double for_neighbour = 0.2;
/* How often a line of each kind is at fault, beside a condition. */
static const double for_statement = 0.85;
static const double for_loop = 0.7;
static const double for_continuation = 0.7;
static const double for_header = 0.3;
static const double for_reading = 0.25;

typedef struct {
    const sg_stretch *stretch;
    const sg_outline_line *lines;
    int last_line;
    double *reach, *outside; /* by line */
    bool has_grown;
} spread;

bool sg_new_stretch(const sg_source_outline *outline, sg_arena *arena, sg_stretch *stretch)
{
    *stretch = (sg_stretch){outline,
                            .lines = SG_NEW(arena, sg_line_facts, (size_t)outline->last_line + 1)};
    for (int line = 0; stretch->lines && line <= outline->last_line; line++)
        stretch->lines[line].contrast = 1;
    return stretch->lines != NULL;
}

static bool was_decided(const sg_stretch *stretch, int line)
{
    const sg_outline_line *lines = stretch->outline->lines;
    int parent = lines[line].parent;
    return stretch->lines[line].presence > 0 ||
           (lines[parent].traits & SG_LINE_TESTS && stretch->lines[parent].presence > 0);
}

void sg_involve_lines(sg_stretch *stretch, unsigned traits, double involvement)
{
    for (int line = 1; line <= stretch->outline->last_line; line++)
        if (stretch->outline->lines[line].traits & traits && was_decided(stretch, line))
            stretch->lines[line].involvement =
                SG_MAX(stretch->lines[line].involvement, involvement);
}

static void reach(spread *s, int line, double amount)
{
    if (line && amount > s->reach[line]) {
        s->reach[line] = amount;
        s->has_grown = true;
    }
}

static bool is_header(const spread *s, int line)
{
    return s->stretch->lines[line].function == line;
}

static uint32_t function_name(const spread *s, int header)
{
    for (int i = 0; i < s->lines[header].name_count; i++)
        if (s->lines[header].names[i].is_called)
            return s->lines[header].names[i].hash;
    return 0;
}

static int function_of(const spread *s, int line)
{
    while (line && !is_header(s, line))
        line = s->lines[line].parent;
    return line;
}

static bool changes(const spread *s, int line, uint32_t name)
{
    const sg_outline_line *text = &s->lines[line];
    bool names_its_variable = is_header(s, line) || text->traits & SG_LINE_READS;
    for (int i = 0; i < text->name_count; i++)
        if (text->names[i].hash == name && !text->names[i].is_called &&
            (text->names[i].is_changed || names_its_variable ||
             (i == 0 && text->traits & SG_LINE_LOOPS)))
            return true;
    return false;
}

static bool provides(const spread *s, int line, sg_line_name name)
{
    if (!name.is_called)
        return changes(s, line, name.hash);
    return s->lines[line].traits & SG_LINE_RETURNS &&
           function_name(s, function_of(s, line)) == name.hash;
}

static bool may_skip(const spread *s, int jump, int line)
{
    unsigned traits = s->lines[jump].traits;
    int scope = traits & SG_LINE_JUMPS ? sg_enclosing_loop(s->stretch->outline, jump)
                                       : function_of(s, jump);
    bool is_conditional = traits & SG_LINE_TESTS || s->lines[jump].parent != scope;
    return traits & (SG_LINE_JUMPS | SG_LINE_RETURNS) && scope && is_conditional &&
           sg_is_within(s->stretch->outline, line, scope);
}

static void spread_from(spread *s, int from)
{
    const sg_outline_line *text = &s->lines[from];
    double amount = s->reach[from];
    if (s->stretch->lines[text->parent].presence > 0)
        reach(s, text->parent, amount * by_condition);
    uint32_t own_name = is_header(s, from) ? function_name(s, from) : 0;
    for (int line = 1; line <= s->last_line; line++) {
        if (!was_decided(s->stretch, line))
            continue;
        if (may_skip(s, line, from))
            reach(s, line, amount * by_jump);
        if (own_name && sg_find_line_name(&s->lines[line], own_name))
            reach(s, line, amount * by_condition);
        for (int i = 0; i < text->name_count && !own_name; i++)
            if (provides(s, line, text->names[i]))
                reach(s, line, amount * by_value);
    }
}

static void spread_inside(spread *s)
{
    s->has_grown = true;
    for (int round = 0; round < MAX_ROUNDS && s->has_grown; round++) {
        s->has_grown = false;
        for (int line = s->last_line; line > 0; line--)
            if (s->reach[line] > 0)
                spread_from(s, line);
    }
}

static bool is_right(const sg_stretch *stretch, uint32_t name)
{
    for (size_t i = 0; i < stretch->right_name_count; i++)
        if (stretch->right_names[i] == name)
            return true;
    return false;
}

/* How the stretch treats a variable. */
typedef struct {
    double use; /* the most that any line which names it was reached */
    bool is_changed;
    bool is_made; /* its first mention there gives it a whole new value */
} usage;

static bool makes(const spread *s, int line, uint32_t name)
{
    const sg_outline_line *text = &s->lines[line];
    int mentions = 0;
    for (int i = 0; i < text->name_count; i++)
        mentions += text->names[i].hash == name;
    return changes(s, line, name) && (is_header(s, line) || text->traits & SG_LINE_LOOPS ||
                                      (mentions == 1 && sg_find_line_name(text, name)->is_whole));
}

static usage usage_of(const spread *s, uint32_t name)
{
    usage found = {0};
    for (int line = 1; line <= s->last_line; line++) {
        if (s->stretch->lines[line].presence < 1 || !sg_find_line_name(&s->lines[line], name))
            continue;
        found.is_made |= found.use == 0 && makes(s, line, name);
        found.is_changed |= changes(s, line, name);
        found.use = SG_MAX(found.use, SG_MAX(s->reach[line], 0.01));
    }
    return found;
}

static double outside_reach(const spread *s, int line, sg_line_name name)
{
    const sg_outline_line *text = &s->lines[line];
    if (!name.is_changed || text->traits & SG_LINE_READS || is_right(s->stretch, name.hash))
        return 0;
    usage used = usage_of(s, name.hash);
    if (used.is_made)
        return 0;
    bool is_carried = !name.is_whole || used.is_changed || text->parent;
    if (is_carried && s->stretch->fails_only_later)
        return used.use * for_leftover;
    return used.use *
           (name.is_whole && text->number_count >= TABLE_NUMBERS ? for_table : for_earlier_change);
}

static void spread_outside(const spread *s)
{
    for (int line = 1; line <= s->last_line; line++) {
        const sg_outline_line *text = &s->lines[line];
        for (int i = 0; s->stretch->lines[line].presence < 1 && i < text->name_count; i++) {
            double amount = outside_reach(s, line, text->names[i]);
            s->outside[line] = SG_MAX(s->outside[line], amount);
        }
        if (s->lines[text->parent].traits & SG_LINE_TESTS)
            s->outside[text->parent] =
                SG_MAX(s->outside[text->parent], s->outside[line] * by_condition);
    }
}

static double kind_weight(const spread *s, int line)
{
    unsigned traits = s->lines[line].traits;
    if (is_header(s, line))
        return for_header;
    if (traits & SG_LINE_READS || !traits)
        return for_reading;
    return traits & SG_LINE_TESTS && !(traits & SG_LINE_LOOPS) ? 1
           : traits & SG_LINE_LOOPS                            ? for_loop
                                                               : for_statement;
}

static double score_of(const spread *s, int line)
{
    const sg_line_facts *facts = &s->stretch->lines[line];
    double amount = facts->presence * SG_MAX(s->reach[line], for_running) * facts->contrast;
    if (facts->presence == 0)
        amount = s->reach[line] * for_skipped;
    amount = SG_MAX(amount, s->outside[line]);
    return facts->is_singled_out ? for_own_evidence : amount * amount * kind_weight(s, line);
}

/* What is missing from a program belongs beside the lines that are suspect. */
static void share_with_neighbours(const spread *s, double *scores)
{
    int previous = 0;
    double before = 0;
    for (int line = 1; line <= s->last_line; line++) {
        double own = scores[line];
        if (!s->lines[line].statement)
            continue;
        if (previous && !is_header(s, line)) {
            scores[line] = SG_MAX(own, before * for_neighbour);
            scores[previous] = SG_MAX(scores[previous], own * for_neighbour);
        }
        previous = line;
        before = own;
    }
}

double *sg_weigh_lines(const sg_stretch *stretch, sg_arena *arena)
{
    size_t count = (size_t)stretch->outline->last_line + 1;
    spread s = {stretch, stretch->outline->lines, stretch->outline->last_line,
                .reach = SG_NEW(arena, double, count), .outside = SG_NEW(arena, double, count)};
    double *scores = SG_NEW(arena, double, count);
    if (arena->failed)
        return NULL;
    for (int line = 1; line <= s.last_line; line++)
        reach(&s, s.lines[line].statement, stretch->lines[line].involvement);
    spread_inside(&s);
    spread_outside(&s);
    for (int line = 1; line <= s.last_line; line++) {
        int statement = s.lines[line].statement;
        scores[line] =
            statement == line ? score_of(&s, line) : scores[statement] * for_continuation;
    }
    share_with_neighbours(&s, scores);
    double highest = 0;
    for (int line = 1; line <= s.last_line; line++)
        highest = SG_MAX(highest, scores[line]);
    for (int line = 1; line <= s.last_line && highest > 0; line++)
        scores[line] /= highest;
    return scores;
}
