/* What the reader's files share: moving from token to token, and failing where it stands. */
#ifndef SG_INPUT_CURSOR_H
#define SG_INPUT_CURSOR_H

#include "input/reader.h"
#include "input/token.h"

static inline bool sg_is_strict(const sg_reader *reader)
{
    return reader->options.layout == SANGEO_STRICT;
}

/* Moves to the next token or the end, which becomes `reader->last`. In the exact layout only the
 * expected gap may be crossed. False if the reader has failed. */
bool sg_cross_gap(sg_reader *reader);
/* Crosses the gap and takes the token, which is empty at the end. */
bool sg_next_token(sg_reader *reader, sg_input_token *token);
/* Fails if the source did, or gave too much. False if the reader has failed. */
bool sg_check_source(sg_reader *reader);
/* Words what stands at `reader->last`. */
sg_arg sg_found(const sg_reader *reader, char room[SG_FOUND_SIZE]);

#endif
