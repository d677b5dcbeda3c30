#include "text/suggest.h"

#include "text/unicode.h"

#include <string.h>

enum { MAX_LETTERS = 40, SHORTEST_PART = 3, PART_DISTANCE = 2 };

typedef struct {
    uint32_t letters[MAX_LETTERS];
    size_t count;
} word;

static word spell(const char *text)
{
    word result = {{0}, 0};
    for (const char *end = text + strlen(text); text < end && result.count < MAX_LETTERS;) {
        uint32_t letter = sg_utf8_next(&text, end);
        result.letters[result.count++] =
            letter >= 'A' && letter <= 'Z' ? letter + 'a' - 'A' : letter;
    }
    return result;
}

/* Insertions, deletions, changes and swaps of neighbours. */
static size_t edit_distance(const word *a, const word *b)
{
    size_t cost[MAX_LETTERS + 1][MAX_LETTERS + 1];
    for (size_t i = 0; i <= a->count; i++) {
        for (size_t j = 0; j <= b->count; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = SG_MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = SG_MIN(best, cost[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
            }
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1])
                best = SG_MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a->count][b->count];
}

void sg_suggest(sg_suggestion *suggestion, const char *name)
{
    word typed = spell(suggestion->typed);
    word known = spell(name);
    size_t distance = edit_distance(&typed, &known);
    bool is_part = strlen(suggestion->typed) >= SHORTEST_PART && strstr(name, suggestion->typed);
    if (is_part)
        distance = SG_MIN(distance, PART_DISTANCE);
    else if (distance > (typed.count + 1) / 3)
        return;
    if (!suggestion->best || distance < suggestion->distance) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}
