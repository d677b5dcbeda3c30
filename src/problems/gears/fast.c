/* All four gears are one word: gear g is byte g, and its tooth t is bit t of that byte. A clockwise
 * turn rotates a byte left. A set of gears, or of the contacts on their right, is a word with bit 0
 * of each member's byte set. A command is then a few operations on words, with no branch. */
#include "input.h"

#define ALL_GEARS UINT32_C(0x01010101)
#define ODD_GEARS UINT32_C(0x01000100)
#define ALL_CONTACTS UINT32_C(0x00010101)

static uint32_t pack(const puzzle *in)
{
    uint32_t gears = 0;
    for (int i = 0; i < GEARS * TEETH; i++)
        gears |= (uint32_t)in->teeth[i / TEETH][i % TEETH] << i;
    return gears;
}

/* Tooth 2 of each gear against tooth 6 of the next, all at once. */
static uint32_t differing_contacts(uint32_t gears)
{
    return (gears >> RIGHT_TOOTH ^ gears >> (TEETH + LEFT_TOOTH)) & ALL_CONTACTS;
}

/* The gears that turn with each commanded one, for each set of contacts that differ. */
#define BETWEEN(g, h) (((1 << (g)) - 1) ^ ((1 << (h)) - 1))
#define BYTE_IF_JOINED(set, g, h) (BETWEEN(g, h) & ~(set) ? 0 : UINT32_C(0xFF) << 8 * (h))
#define TRAIN(set, g)                                                                              \
    (BYTE_IF_JOINED(set, g, 0) | BYTE_IF_JOINED(set, g, 1) | BYTE_IF_JOINED(set, g, 2) |           \
     BYTE_IF_JOINED(set, g, 3))
/* clang-format off */
#define TRAINS(set) {TRAIN(set, 0), TRAIN(set, 1), TRAIN(set, 2), TRAIN(set, 3)}
/* clang-format on */
static const uint32_t trains[8][GEARS] = {TRAINS(0), TRAINS(1), TRAINS(2), TRAINS(3),
                                          TRAINS(4), TRAINS(5), TRAINS(6), TRAINS(7)};

/* The multiplication gathers bit 0 of each byte into the top byte, in order. */
static uint32_t gather(uint32_t set)
{
    return set * UINT32_C(0x01020408) >> 24;
}

static uint32_t apply(uint32_t gears, command order)
{
    uint32_t turning = trains[gather(differing_contacts(gears))][order.gear];
    uint32_t rotated_left = (gears << 1 & ~ALL_GEARS) | (gears >> 7 & ALL_GEARS);
    uint32_t rotated_right = (gears >> 1 & ~(ALL_GEARS << 7)) | (gears & ALL_GEARS) << 7;
    /* Neighbours turn opposite ways, so either the odd gears go clockwise or the even ones do. */
    bool odd_go_clockwise = (order.gear & 1) == (order.direction == CLOCKWISE);
    uint32_t clockwise = (odd_go_clockwise ? ODD_GEARS : ODD_GEARS >> TEETH) * 0xFF;
    uint32_t turned = (rotated_left & clockwise) | (rotated_right & ~clockwise);
    return (turned & turning) | (gears & ~turning);
}

static void solve(const void *input, sg_buffer *answer)
{
    const puzzle *in = input;
    uint32_t gears = pack(in);
    for (int i = 0; i < in->command_count; i++)
        gears = apply(gears, in->commands[i]);
    SG_APPEND_LINE(answer, (int)gather(gears & ALL_GEARS));
}

const sg_solver SG_TUNED(sg_gears_tuned) = {.solve = solve};
