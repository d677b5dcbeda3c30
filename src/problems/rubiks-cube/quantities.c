#include "model.h"

/* A colour is its letter's code. Programs agree on how the top lies, but not on the other faces. */
SG_READ_GRID(up_of, SIDE, SIDE, (unsigned char)now->stickers[UP][cell])
SG_READ_GRID(down_of, SIDE, SIDE, (unsigned char)now->stickers[DOWN][cell])
SG_READ_GRID(front_of, SIDE, SIDE, (unsigned char)now->stickers[FRONT][cell])
SG_READ_GRID(back_of, SIDE, SIDE, (unsigned char)now->stickers[BACK][cell])
SG_READ_GRID(left_of, SIDE, SIDE, (unsigned char)now->stickers[LEFT][cell])
SG_READ_GRID(right_of, SIDE, SIDE, (unsigned char)now->stickers[RIGHT][cell])

static const sg_quantity quantities[] = {
    {"up", up_of, SG_AMOUNT, SG_SYMMETRIC, 0},
    {"down", down_of, SG_AMOUNT, SG_SYMMETRIC, 0},
    {"front", front_of, SG_AMOUNT, SG_SYMMETRIC, 0},
    {"back", back_of, SG_AMOUNT, SG_SYMMETRIC, 0},
    {"left", left_of, SG_AMOUNT, SG_SYMMETRIC, 0},
    {"right", right_of, SG_AMOUNT, SG_SYMMETRIC, 0},
};
