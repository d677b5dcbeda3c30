/* Shows what a program writes on its two streams, line by line, as text that no terminal obeys. */
#ifndef CLI_JUDGE_ECHO_H
#define CLI_JUDGE_ECHO_H

#include "host/run_result.h"

/* Set `color`, and leave the rest zero. */
typedef struct {
    bool color;
    sg_buffer unfinished[2]; /* the last line of each stream, by sg_stream */
    size_t output_size;      /* of standard output so far */
    int failure;             /* errno, once printing has failed */
} cli_echo;

/* A listener's `hear`. */
bool cli_echo_bytes(void *echo, sg_stream stream, const char *bytes, size_t size);
/* Prints the lines that have no end, and frees them. */
void cli_finish_echo(cli_echo *echo);

#endif
