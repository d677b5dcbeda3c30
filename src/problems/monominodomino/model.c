#include "model.h"

/* A block as one board meets it: the same tiles in each of its lines. */
typedef struct {
    unsigned tiles;
    int length;
} piece;

static piece piece_for(int colour, block placed)
{
    int wide_type = colour == GREEN ? ACROSS : UPRIGHT;
    int place = colour == GREEN ? placed.column : placed.row;
    if (placed.type == wide_type)
        return (piece){3U << place, 1};
    return (piece){1U << place, placed.type == SINGLE ? 1 : 2};
}

static bool fits(const board *on, piece moving, int top)
{
    return !((on->lines[top] | on->lines[top + moving.length - 1]) & moving.tiles);
}

/* The line on which the piece's first tile comes to rest. */
static int landing(const board *on, piece moving, bool passes_through)
{
    int rest = 0;
    for (int top = 1; top + moving.length <= LINES; top++)
        if (fits(on, moving, top))
            rest = top;
        else if (!passes_through)
            break;
    return rest;
}

static void land(const rulebook *rules, board *on, piece moving)
{
    int top = landing(on, moving, rules->passes_through);
    for (int line = top; line < top + moving.length; line++) {
        on->lines[line] |= moving.tiles;
        on->landed[line] |= moving.tiles;
    }
}

static void slide(const rulebook *rules, board *on, piece moving)
{
    memset(on->landed, 0, sizeof on->landed);
    on->cleared = on->pushed_out = 0;
    unsigned first = rules->block_breaks ? (unsigned)sg_set_first(moving.tiles) : moving.tiles;
    land(rules, on, (piece){first, moving.length});
    if (first != moving.tiles)
        land(rules, on, (piece){moving.tiles & ~first, moving.length});
}

/* The lines from `first` move on by one, over the removed one. */
static void remove_line(board *on, int removed, int first)
{
    for (int line = removed; line > first; line--)
        on->lines[line] = on->lines[line - 1];
    on->lines[SG_MIN(first, removed)] = 0;
}

static int tiles_in(const board *on, int line_count)
{
    int tiles = 0;
    for (int line = 0; line < line_count; line++)
        tiles += sg_set_size(on->lines[line]);
    return tiles;
}

static int pale_lines_in_use(const board *on)
{
    return (on->lines[0] != 0) + (on->lines[1] != 0);
}

/* Returns the points, as clearing does. */
static int overflow(const rulebook *rules, board *on)
{
    int count = rules->pale_counts_tiles ? tiles_in(on, PALE_LINES) : pale_lines_in_use(on);
    on->pushed_out = (uint8_t)SG_MIN(count, rules->most_pushed_out);
    if (rules->pale_is_only_erased)
        on->lines[0] = on->lines[1] = on->pushed_out = 0;
    for (int i = 0; i < on->pushed_out; i++)
        remove_line(on, LINES - 1, 0);
    return on->pushed_out * rules->overflow_points;
}

static int clear_full_lines(const rulebook *rules, board *on)
{
    int count = 0;
    for (int line = LINES - 1; line >= 0 && count < rules->most_cleared; line--)
        while (on->lines[line] == FULL && count < rules->most_cleared) {
            on->cleared |= 1U << SG_MAX(line - count, 0);
            count++;
            remove_line(on, line, rules->first_moved);
        }
    return count;
}

static void settle(board *on)
{
    for (int pass = 1; pass < LINES; pass++)
        for (int line = LINES - 1; line > 0; line--) {
            unsigned falling = on->lines[line - 1] & ~on->lines[line];
            on->lines[line] |= falling;
            on->lines[line - 1] &= ~falling;
        }
}

static int clear(const rulebook *rules, board *on)
{
    int points = rules->overflows_first ? overflow(rules, on) : 0;
    int lines = clear_full_lines(rules, on);
    for (int more = lines; more > 0 && rules->tiles_settle; lines += more) {
        settle(on);
        more = clear_full_lines(rules, on);
    }
    return points + SG_MIN(lines, rules->most_points);
}

static void note_slide(sg_run *run, const board *on, piece moving)
{
    int top = landing(on, moving, false), below = top + moving.length;
    sg_note_if(run, below < LINES && moving.tiles & ~on->lines[below], MET_OVERHANG);
    sg_note_if(run, landing(on, moving, true) > top, MET_GAP_BENEATH);
}

static void note_clear(sg_run *run, int colour, const board *before, const board *after)
{
    if (!after->cleared)
        return;
    sg_note(run, colour == GREEN ? MET_GREEN_LINE : MET_BLUE_LINE);
    sg_note_if(run, sg_set_size(after->cleared) > 1, MET_TWO_LINES);
    sg_note_if(run, pale_lines_in_use(before), MET_CLEAR_WITH_PALE);
    for (int line = 0; line + 1 < LINES; line++) {
        bool moves =
            before->lines[line] && before->lines[line] != FULL && after->cleared >> line > 1;
        sg_note_if(run, moves, MET_LINES_MOVE);
        sg_note_if(run, after->lines[line] & ~after->lines[line + 1], MET_TILE_HANGS);
    }
}

static void note_overflow(sg_run *run, const board *on)
{
    sg_note_if(run, pale_lines_in_use(on) == 1, MET_ONE_PALE_LINE);
    sg_note_if(run, pale_lines_in_use(on) == 2, MET_TWO_PALE_LINES);
    sg_note_if(run, sg_set_size(on->lines[1]) > 1, MET_TWO_TILES_IN_LINE);
}

static void play_block(const rulebook *rules, world *now, block placed, sg_run *run)
{
    for (int colour = GREEN; colour < BOARDS; colour++) {
        note_slide(run, &now->boards[colour], piece_for(colour, placed));
        slide(rules, &now->boards[colour], piece_for(colour, placed));
    }
    sg_show(run, PHASE_SLIDE, now, sizeof *now);
    for (int colour = GREEN; colour < BOARDS; colour++) {
        board before = now->boards[colour];
        now->score += clear(rules, &now->boards[colour]);
        note_clear(run, colour, &before, &now->boards[colour]);
    }
    sg_show(run, PHASE_CLEAR, now, sizeof *now);
    for (int colour = GREEN; colour < BOARDS; colour++) {
        note_overflow(run, &now->boards[colour]);
        now->score += overflow(rules, &now->boards[colour]);
    }
    sg_show(run, PHASE_OVERFLOW, now, sizeof *now);
}

static int tiles_left(const world *now)
{
    return tiles_in(&now->boards[GREEN], LINES) + tiles_in(&now->boards[BLUE], LINES);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    world now = {0};
    sg_show(run, PHASE_START, &now, sizeof now);
    for (int i = 0; i < in->block_count && sg_next_step(run); i++)
        play_block(rules, &now, in->blocks[i], run);
    sg_print(run, now.score);
    sg_print(run, tiles_left(&now));
    sg_show(run, PHASE_COUNT, &now, sizeof now);
}

static const rulebook right_rules = {
    .most_cleared = LINES, .most_points = LINES, .most_pushed_out = PALE_LINES};
