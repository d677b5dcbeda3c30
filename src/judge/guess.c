/* People keep our problems among hundreds of others, whose titles often contain ours: a sequel adds
 * a digit, and a title of one short word turns up anywhere. A wrong guess would reject a right
 * program, so a title that is only part of a name gives way to any sign of another problem. */
#include "judge/guess.h"

#include "text/unicode.h"

#include <stdlib.h>
#include <string.h>

enum {
    PART_SIZE = 1024,
    TITLE_SIZE = 128,
    TITLES_A_PROBLEM = SG_LOCALE_COUNT + 1,
    MAX_MATCHES = 16,
    SHORT_TITLE_LETTERS = 3
};

enum { FIRST_NUMBER = 1000, LAST_NUMBER = 39999, FIRST_YEAR = 2015, LAST_YEAR = 2035 };

typedef enum { OTHER, DIGIT, LOWER, UPPER, WIDE } byte_kind;

/* One folder's or file's name. */
typedef struct {
    char raw[PART_SIZE];
    char folded[PART_SIZE];
    bool starts_word[PART_SIZE]; /* for each byte of `folded`, and its end */
} path_part;

typedef struct {
    const sangeo_problem *problem;
    size_t start, end;
} match;

typedef struct {
    match list[MAX_MATCHES];
    size_t count;
} matches;

static byte_kind kind_of(char c)
{
    if (c >= '0' && c <= '9')
        return DIGIT;
    if (c >= 'a' && c <= 'z')
        return LOWER;
    if (c >= 'A' && c <= 'Z')
        return UPPER;
    return c & 0x80 ? WIDE : OTHER;
}

static size_t word_size(const char *text)
{
    size_t size = 1;
    while (text[size] && (kind_of(text[size]) == kind_of(text[size - 1]) ||
                          (kind_of(text[size - 1]) == UPPER && kind_of(text[size]) == LOWER)))
        size++;
    return size;
}

static void read_part(path_part *part, const char *text, size_t size)
{
    *part = (path_part){0};
    memcpy(part->raw, text, SG_MIN(size, sizeof part->raw - 1));
    sg_buffer folded = sg_buffer_over(part->folded, sizeof part->folded);
    for (const char *at = part->raw; *at; at += word_size(at)) {
        char word[PART_SIZE] = "";
        memcpy(word, at, word_size(at));
        part->starts_word[folded.size] = true;
        sg_append_folded(&folded, word);
    }
    part->starts_word[folded.size] = true;
}

static void fold_title(const sangeo_problem *problem, int which, char title[TITLE_SIZE])
{
    sg_buffer folded = sg_buffer_over(title, TITLE_SIZE);
    sg_append_folded(&folded, which == SG_LOCALE_COUNT
                                  ? problem->name
                                  : sangeo_problem_title(problem, (sangeo_locale)which));
}

static void vote(sg_guess *guess, const sangeo_problem *problem)
{
    if (!guess->problem)
        guess->problem = problem;
    else if (guess->problem != problem)
        guess->rival = problem;
}

static bool is_in_a_title(const char *digits)
{
    for (size_t i = 0; i < sangeo_problem_count(); i++)
        if (strstr(sangeo_problem_title(sangeo_problem_at(i), SANGEO_ENGLISH), digits))
            return true;
    return false;
}

static bool looks_like_a_problem_number(const char *digits)
{
    long number = strtol(digits, NULL, 10);
    return digits[0] != '0' && number >= FIRST_NUMBER && number <= LAST_NUMBER &&
           (number < FIRST_YEAR || number > LAST_YEAR) && !is_in_a_title(digits);
}

static void weigh_number(sg_guess *guess, const char *digits)
{
    for (size_t i = 0; i < sangeo_problem_count(); i++) {
        if (strcmp(sangeo_problem_at(i)->id, digits + strspn(digits, "0")) == 0) {
            vote(guess, sangeo_problem_at(i));
            return;
        }
    }
    guess->foreign |= looks_like_a_problem_number(digits);
}

static sg_guess guess_by_numbers(const path_part *part)
{
    sg_guess guess = {0};
    for (const char *at = part->raw; *at; at += word_size(at)) {
        if (kind_of(*at) != DIGIT)
            continue;
        char digits[PART_SIZE] = "";
        memcpy(digits, at, word_size(at));
        weigh_number(&guess, digits);
    }
    guess.foreign &= !guess.problem;
    return guess;
}

/* Of the script that `sample` is in. */
static size_t count_letters(const char *folded, char sample)
{
    size_t count = 0;
    for (; *folded; folded++)
        count += kind_of(*folded) == kind_of(sample) && (*folded & 0xC0) != 0x80;
    return count;
}

/* Korean is often written without spaces, so only other titles must stand between words. */
static bool stands_alone(const path_part *part, const char *title, match found)
{
    size_t letters = count_letters(title, title[0]);
    if (letters <= SHORT_TITLE_LETTERS && kind_of(title[0]) != DIGIT &&
        count_letters(part->folded, title[0]) > letters)
        return false;
    if (kind_of(title[0]) != WIDE)
        return part->starts_word[found.start] && part->starts_word[found.end];
    char next = part->folded[found.end];
    bool sequel = next >= '2' && next <= '9' && part->starts_word[found.end + 1];
    return !sequel;
}

static void match_title(const path_part *part, const sangeo_problem *problem, const char *title,
                        matches *all)
{
    for (const char *at = part->folded; *title && (at = strstr(at, title)); at++) {
        size_t start = (size_t)(at - part->folded);
        match found = {problem, start, start + strlen(title)};
        if (all->count < MAX_MATCHES && stands_alone(part, title, found))
            all->list[all->count++] = found;
    }
}

static bool is_inside_a_longer(const matches *all, match inner)
{
    for (const match *outer = all->list; outer < all->list + all->count; outer++)
        if (outer->start <= inner.start && outer->end >= inner.end &&
            outer->end - outer->start > inner.end - inner.start)
            return true;
    return false;
}

static void weigh_titles(sg_guess *guess, const path_part *part, bool only_whole)
{
    matches all = {0};
    for (size_t i = 0; i < sangeo_problem_count(); i++) {
        for (int which = 0; which < TITLES_A_PROBLEM; which++) {
            char title[TITLE_SIZE];
            fold_title(sangeo_problem_at(i), which, title);
            if (!only_whole || strcmp(title, part->folded) == 0)
                match_title(part, sangeo_problem_at(i), title, &all);
        }
    }
    for (size_t i = 0; i < all.count; i++)
        if (!is_inside_a_longer(&all, all.list[i]))
            vote(guess, all.list[i].problem);
}

/* Reads the part that ends at `end`, and returns where the one above it ends. */
static const char *read_part_before(path_part *part, const char *path, const char *end)
{
    const char *start = end;
    while (start > path && start[-1] != '/')
        start--;
    read_part(part, start, (size_t)(end - start));
    return start > path ? start - 1 : path;
}

static const char *end_of_stem(const char *path)
{
    const char *dot = strrchr(path, '.');
    const char *end = path + strlen(path);
    return dot && !strchr(dot, '/') ? dot : end;
}

sg_guess sg_guess_problem(const char *path)
{
    sg_guess guess = {0};
    for (const char *end = end_of_stem(path); end > path && !guess.problem && !guess.foreign;) {
        path_part part, above;
        end = read_part_before(&part, path, end);
        (void)read_part_before(&above, path, end);
        guess = guess_by_numbers(&part);
        if (!guess.foreign)
            weigh_titles(&guess, &part, !guess.problem && guess_by_numbers(&above).foreign);
    }
    return guess;
}
