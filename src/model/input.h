/* Inputs of any problem: reading, generating and answering them. */
#ifndef SG_MODEL_INPUT_H
#define SG_MODEL_INPUT_H

#include "model/rules.h"

/* Room for one input, to reuse and then free(). NULL if memory ran out. */
void *sg_new_input(const sangeo_problem *problem, sg_error *error);

bool sg_read_input(const sangeo_problem *problem, const char *text, size_t size,
                   sg_read_options options, void *input, sg_error *error);
/* Reads leniently. */
bool sg_parse_input(const sangeo_problem *problem, const sg_buffer *text, void *input,
                    sg_error *error);
/* Replaces `text` with the exact layout of `input`. */
bool sg_write_input(const sangeo_problem *problem, const void *input, sg_buffer *text,
                    sg_error *error);
/* Fills `input`, and replaces `text` with its exact layout. */
bool sg_generate_input(const sangeo_problem *problem, sg_choices *choices, sg_size size,
                       void *input, sg_buffer *text, sg_error *error);

/* These take a reader that has just been opened, read all the data, and finish it. */

bool sg_read_from(const sangeo_problem *problem, sg_reader *reader, void *input);
/* In this one and the next, `input` is scratch: a solver that streams leaves it untouched. */
bool sg_validate_from(const sangeo_problem *problem, sg_reader *reader, void *input);
/* Writes the answer of the tuned solver, or of the model where there is none. */
bool sg_solve_from(const sangeo_problem *problem, sg_tuned_path path, sg_reader *reader,
                   void *input, sangeo_sink answer);
bool sg_model_from(const sg_rules *rules, sg_reader *reader, void *input, sangeo_sink answer);

/* Replaces `answer` with the answer to `text`, by the quickest means. */
bool sg_solve_text(const sangeo_problem *problem, const sg_buffer *text, sg_buffer *answer,
                   sg_error *error);

#endif
