/* Generates an input of a problem and solves it, with libsangeo.
 *
 *     cc solve.c $(pkg-config --cflags --libs sangeo) -o solve && ./solve gears 7 */
#include <sangeo.h>

#include <stdio.h>
#include <stdlib.h>

static bool generate_and_solve(sangeo_context *context, uint64_t seed)
{
    if (sangeo_generate(context, seed, SANGEO_TINY) != SANGEO_OK)
        return false;
    size_t size = 0;
    const char *input = sangeo_output(context, &size);
    fputs(input, stdout);
    if (sangeo_solve(context, input, size) != SANGEO_OK)
        return false;
    printf("=> %s", sangeo_output(context, NULL));
    return true;
}

int main(int argc, char **argv)
{
    const sangeo_problem *problem = sangeo_find(argc > 1 ? argv[1] : "23290");
    if (!problem) {
        fputs("usage: solve [PROBLEM [SEED]]\n", stderr);
        return EXIT_FAILURE;
    }
    sangeo_context *context = sangeo_open(problem, SANGEO_ENGLISH);
    if (!context) {
        fputs("out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    bool ok = generate_and_solve(context, argc > 2 ? strtoull(argv[2], NULL, 10) : 1);
    if (!ok)
        fprintf(stderr, "%s\n", sangeo_error(context));
    sangeo_close(context);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
