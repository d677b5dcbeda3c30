#include "cli/command.h"

int main(void)
{
    return CLI_BAD_CALL;
}
