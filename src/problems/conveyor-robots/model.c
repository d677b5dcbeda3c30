#include "model.h"
#include "kit/turn.h"

enum { LONG_RUN_STEPS = 1000 };

/* Loading alone wears a cell out in MAX_DURABILITY laps. Where mistakes let robots block the
 * loading, those robots have cost durability elsewhere, and runs are up to twice as long. */
enum { STEP_BUDGET = 3 * MAX_DURABILITY * MAX_CELLS };

/* True if this wears the cell out. */
static bool wear(world *now, int position, int amount)
{
    bool wears_out = amount > 0 && now->durability[position] == amount;
    now->durability[position] = (int16_t)SG_MAX(now->durability[position] - amount, 0);
    now->worn += wears_out;
    return wears_out;
}

static void unload_carried(simulation *sim)
{
    sim->now.robot[sim->now.exit] = false;
    sim->now.news.carried_off = true;
    sim->vacated = sim->now.exit;
    sg_note(sim->run, MET_CARRIED_OFF);
}

static void unload_walker(simulation *sim)
{
    sim->now.robot[sim->now.exit] = false;
    sim->now.news.walks[sim->now.exit - 1] = WALKED_OFF;
    sg_note(sim->run, MET_WALKS_OFF);
}

static void turn(simulation *sim)
{
    const rulebook *rules = sim->rules;
    world *now = &sim->now;
    now->news.cell_shift = (int8_t)rules->cell_shift;
    now->news.robot_shift = (int8_t)rules->robot_shift;
    now->news.robot_loop = (uint8_t)rules->robot_loop(sim);
    sg_turn_ring(now->durability, sizeof *now->durability, cell_count(sim), rules->cell_shift);
    sg_turn_ring(now->robot, sizeof *now->robot, now->news.robot_loop, rules->robot_shift);
    sim->vacated = -1;
    if (now->robot[now->exit])
        rules->carried_to_exit(sim);
    sg_note_if(sim->run, sim->run->step > cell_count(sim), MET_SECOND_LAP);
}

static void step_forward(simulation *sim, int from)
{
    world *now = &sim->now;
    int to = from + 1;
    bool to_exit = to == now->exit;
    sg_note_if(sim->run, to == sim->vacated, to_exit ? MET_FOLLOWS_OFF : MET_FOLLOWS_WALKER);
    sg_note_if(sim->run, now->durability[from] == 0, MET_LEAVES_WORN_CELL);
    now->robot[from] = false;
    now->robot[to] = true;
    now->news.walks[from] = WALKED;
    sim->vacated = from;
    if (wear(now, to, to_exit && !sim->rules->exit_wears ? 0 : sim->rules->walk_wear))
        sg_note(sim->run, to_exit ? MET_EXIT_WEARS_OUT : MET_WALK_WEARS_OUT);
    if (to_exit)
        sim->rules->walked_to_exit(sim);
}

static bool stay(simulation *sim, int from, walk_result why)
{
    sim->now.news.walks[from] = (uint8_t)why;
    sg_note(sim->run, why == BLOCKED_BY_ROBOT ? MET_ROBOT_BLOCKS : MET_WEAR_BLOCKS);
    return false;
}

/* True if the robot at `from` walked. */
static bool try_walking(simulation *sim, int from)
{
    const world *now = &sim->now;
    if (from + 1 == now->exit && !sim->rules->walks_to_exit)
        return false;
    if (now->robot[from + 1] && sim->rules->robots_block_walking)
        return stay(sim, from, BLOCKED_BY_ROBOT);
    if (now->durability[from + 1] < sim->rules->walk_needs)
        return stay(sim, from, BLOCKED_BY_WEAR);
    step_forward(sim, from);
    return true;
}

/* Robots never overtake, so the one that got on earliest is nearest to the exit. */
static void walk_oldest_first(simulation *sim)
{
    for (int from = sim->now.exit - 1; from >= 0; from--)
        if (sim->now.robot[from])
            try_walking(sim, from);
}

static void walk(simulation *sim)
{
    sim->rules->walk_in_order(sim);
}

static void load(simulation *sim)
{
    world *now = &sim->now;
    if (now->durability[0] < sim->rules->load_needs) {
        now->news.load = TOO_WORN;
        sg_note(sim->run, MET_LOAD_SKIPPED);
    } else if (now->robot[0] && sim->rules->robots_block_loading) {
        now->news.load = OCCUPIED;
    } else {
        now->news.load = LOADED;
        now->robot[0] = true;
        sg_note_if(sim->run, wear(now, 0, 1), MET_LOAD_WEARS_OUT);
    }
}

static int worn_from(const simulation *sim, int first)
{
    int worn = 0;
    for (int position = first; position < cell_count(sim); position++)
        worn += sim->now.durability[position] == 0;
    return worn;
}

/* Whether any count that is still possible would be enough. Worn cells never recover. */
static bool can_stop(const simulation *sim, int counted_cells)
{
    int fewest = SG_MAX(sim->now.worn - (cell_count(sim) - counted_cells), 0);
    for (int worn = counted_cells; worn >= fewest; worn--)
        if (sim->rules->enough(worn, sim->in->k))
            return true;
    return false;
}

static void stop(simulation *sim)
{
    world *now = &sim->now;
    sg_run *run = sim->run;
    now->verdict = STOPS;
    now->answer = (int)run->step + sim->rules->answer_offset;
    sg_note_if(run, run->step == 1, MET_FIRST_STEP_ENDS);
    sg_note_if(run, now->counted > sim->in->k, MET_COUNT_JUMPS);
    sg_note_if(run, worn_from(sim, sim->in->n) > 0, MET_WORN_UNDERNEATH);
    sg_note_if(run, now->worn == cell_count(sim), MET_ALL_WORN);
    sg_note_if(run, run->step > LONG_RUN_STEPS, MET_LONG_RUN);
    sg_note_if(run, run->step > INT16_MAX, MET_VERY_LONG_RUN);
}

static void count(simulation *sim)
{
    world *now = &sim->now;
    int counted_cells = sim->rules->counted_rows * sim->in->n;
    now->counted = now->worn - worn_from(sim, counted_cells);
    if (sim->rules->enough(now->counted, sim->in->k))
        stop(sim);
    else if (now->worn != sim->worn_at_count && !can_stop(sim, counted_cells))
        now->verdict = CANNOT_STOP;
    sim->worn_at_count = now->worn;
}

static void show(simulation *sim, int phase)
{
    if (!sg_watched(sim->run))
        return;
    sg_show(sim->run, phase, &sim->now, sizeof sim->now);
    memset(&sim->now.news, 0, sizeof sim->now.news);
}

static void start(simulation *sim)
{
    memset(&sim->now, 0, sizeof sim->now);
    sim->now.exit = sim->in->n - 1 + sim->rules->exit_offset;
    for (int position = 0; position < cell_count(sim); position++) {
        sim->now.durability[position] = (int16_t)sim->in->durability[position];
        sg_note_if(sim->run, sim->in->durability[position] > INT8_MAX, MET_STRONG_CELL);
    }
    sg_note_if(sim->run, sim->in->n == MIN_N, MET_SHORTEST_BELT);
    show(sim, PHASE_START);
}

static void play_step(simulation *sim)
{
    void (*const play_phase[])(simulation *) = {[PHASE_TURN] = turn,
                                                [PHASE_WALK] = sim->rules->walk,
                                                [PHASE_LOAD] = load,
                                                [PHASE_COUNT] = count};
    for (int i = 0; i < PHASES_A_STEP && sim->now.verdict == GOES_ON; i++) {
        int phase = sim->rules->order[i];
        play_phase[phase](sim);
        show(sim, phase);
    }
}

static void play(const void *input, const void *rules, sg_run *run)
{
    simulation sim = {.in = input, .rules = rules, .run = run, .vacated = -1, .worn_at_count = -1};
    start(&sim);
    while (sim.now.verdict == GOES_ON && sg_next_step(run))
        play_step(&sim);
    if (sim.now.verdict == CANNOT_STOP)
        sg_halt(run, SG_ENDLESS);
    sg_print(run, sim.now.answer);
}

static bool at_least(int worn, int k)
{
    return worn >= k;
}

static const rulebook right_rules = {
    .order = {PHASE_TURN, PHASE_WALK, PHASE_LOAD, PHASE_COUNT},
    .cell_shift = 1,
    .robot_shift = 1,
    .exit_offset = 0,
    .walk_needs = 1,
    .load_needs = 1,
    .walk_wear = 1,
    .walks_to_exit = true,
    .exit_wears = true,
    .robots_block_walking = true,
    .robots_block_loading = false, /* the turn always leaves position 1 free */
    .counted_rows = 2,
    .answer_offset = 0,
    .robot_loop = cell_count,
    .carried_to_exit = unload_carried,
    .walked_to_exit = unload_walker,
    .walk = walk,
    .walk_in_order = walk_oldest_first,
    .enough = at_least,
};
