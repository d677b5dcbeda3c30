/* 11723, a set of the numbers 1 to 20: bit x of one integer says whether x is in it.
 * The input can be far larger than the memory limit, so each command is done as it is read. */
#include <stdio.h>
#include <string.h>

#define LARGEST 20
#define EVERYTHING ((1u << (LARGEST + 1)) - 2) /* bits 1 to LARGEST */

/* Reads x, and gives its bit. */
static unsigned read_bit(void)
{
    int x;
    return scanf("%d", &x) == 1 ? 1u << x : 0;
}

int main(void)
{
    int m;
    if (scanf("%d", &m) != 1)
        return 1;

    unsigned set = 0;
    for (int i = 0; i < m; i++) {
        char command[8];
        if (scanf("%7s", command) != 1)
            return 1;

        if (strcmp(command, "add") == 0)
            set |= read_bit();
        else if (strcmp(command, "remove") == 0)
            set &= ~read_bit();
        else if (strcmp(command, "toggle") == 0)
            set ^= read_bit();
        else if (strcmp(command, "check") == 0)
            fputs((set & read_bit()) != 0 ? "1\n" : "0\n", stdout);
        else if (strcmp(command, "all") == 0)
            set = EVERYTHING;
        else
            set = 0;
    }
    return 0;
}
