/* 14889: choose the members of one team in rising order; everyone else is the other team. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_PEOPLE 20

static int people, bonus[MAX_PEOPLE][MAX_PEOPLE];
static int chosen[MAX_PEOPLE];
static int best = INT_MAX;

static int difference(void)
{
    int strength[2] = {0, 0};
    for (int i = 0; i < people; i++)
        for (int j = i + 1; j < people; j++)
            if (chosen[i] == chosen[j])
                strength[chosen[i]] += bonus[i][j] + bonus[j][i];
    return abs(strength[0] - strength[1]);
}

static void choose(int members, int first)
{
    if (members == people / 2) {
        int gap = difference();
        if (gap < best)
            best = gap;
        return;
    }
    for (int person = first; person < people; person++) {
        chosen[person] = 1;
        choose(members + 1, person + 1);
        chosen[person] = 0;
    }
}

int main(void)
{
    if (scanf("%d", &people) != 1)
        return 1;
    for (int i = 0; i < people; i++)
        for (int j = 0; j < people; j++)
            if (scanf("%d", &bonus[i][j]) != 1)
                return 1;
    choose(0, 0);
    printf("%d\n", best);
    return 0;
}
