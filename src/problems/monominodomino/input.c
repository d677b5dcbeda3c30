#include "input.h"

static sg_message check_row(const void *input, sg_position at)
{
    block placed = ((const puzzle *)input)->blocks[at.row];
    return placed.row > last_row_for(placed.type) ? SG_MSG("input.over-bottom") : SG_NO_MESSAGE;
}

static sg_message check_column(const void *input, sg_position at)
{
    block placed = ((const puzzle *)input)->blocks[at.row];
    return placed.column > last_column_for(placed.type) ? SG_MSG("input.over-right")
                                                        : SG_NO_MESSAGE;
}

static void keep_on_board(void *input)
{
    puzzle *in = input;
    for (block *placed = in->blocks; placed < in->blocks + in->block_count; placed++) {
        placed->row = SG_MIN(placed->row, last_row_for(placed->type));
        placed->column = SG_MIN(placed->column, last_column_for(placed->type));
    }
}

static const sg_input_part parts[] = {
    SG_LINE(SG_STEPS(block_count, "blocks", "N", 1, MAX_BLOCKS)),
    SG_LIST(blocks, "N", SG_INT(blocks[0].type, "type", SINGLE, UPRIGHT),
            SG_INT(blocks[0].row, "row", 0, WIDTH - 1, .check = check_row),
            SG_INT(blocks[0].column, "column", 0, WIDTH - 1, .check = check_column)),
};

static const sg_format format = {SG_PARTS_OF(parts), .repair = keep_on_board};
