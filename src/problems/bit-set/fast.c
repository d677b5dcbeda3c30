/* The set is one word, and the work is all in reading. The input streams through the reader's
 * window, a batch of whole lines at a time, and no branch depends on what a line says:
 *
 *   1. Vector compares find the line feeds. The eight bytes around each hold the tail of one line
 *      and the head of the next, so one load a line gathers all that tells the commands apart.
 *   2. A hash of head and tail guesses which of the known lines (lines.h) each one is.
 *   3. The guesses are obeyed and, on the way, spelled out again. If that spelling equals the
 *      input, byte for byte, then every line was valid and every guess right. So one memcmp is
 *      all the validation, and nothing rests on the hash.
 *
 * A batch that differs is forgotten, and read by the general reader. That takes every other way
 * of writing a command, and words the errors. */
#include "lines.h"

#include <string.h>

enum {
    BLOCK = 64,       /* bytes: a word has a bit for each */
    BATCH = 2048,     /* bytes: the working arrays stay in the first cache */
    USUAL_LINES = 10, /* in a block, at most */
    END_SIZE = 4,     /* of a head or a tail */
    SPELLING_SIZE = 16,
    MAX_LINES = BATCH / SHORTEST_LINE,
    OUTPUT_SIZE = 32 * 1024
};

typedef struct {
    uint32_t set;
    int commands_left;
    size_t output_size;
    char output[OUTPUT_SIZE];
} progress;

#ifdef __AVX2__
typedef char bytes __attribute__((vector_size(32)));
#else
typedef char bytes __attribute__((vector_size(16)));
#endif

/* A bit for each lane of a comparison. */
static inline uint64_t lane_bits(bytes matches)
{
#if defined(__AVX2__)
    return (uint32_t)__builtin_ia32_pmovmskb256(matches);
#elif defined(__SSE2__)
    return (uint32_t)__builtin_ia32_pmovmskb128(matches);
#else
    /* Each lane keeps a bit of its own, and the multiplication adds them up in the top byte. */
    typedef uint64_t words __attribute__((vector_size(16)));
    const uint64_t ones = UINT64_C(0x0101010101010101);
    words kept = (words)matches & UINT64_C(0x8040201008040201);
    return kept[0] * ones >> 56 | (kept[1] * ones >> 56) << 8;
#endif
}

static inline uint64_t find_line_feeds(const char *block)
{
    uint64_t found = 0;
    for (size_t i = 0; i < BLOCK; i += sizeof(bytes)) {
        bytes text;
        memcpy(&text, block + i, sizeof text);
        found |= lane_bits((bytes)(text == '\n')) << i;
    }
    return found;
}

/* The index of the lowest bit set. With none, it is some place in the block or just after. */
static inline size_t lowest(uint64_t bits)
{
#ifdef __BMI__
    return __builtin_ia32_tzcnt_u64(bits);
#else
    return (size_t)__builtin_ctzll(bits | UINT64_C(1) << (BLOCK - 1));
#endif
}

/* Copies the tail and the head around the lowest line feed, and returns the others. */
static inline uint64_t copy_seam(uint32_t *to, const char *block, uint64_t feeds)
{
    memcpy(to, block + lowest(feeds) + 1 - END_SIZE, 2 * END_SIZE);
    return feeds & (feeds - 1);
}

/* Always copies the usual number: the surplus is overwritten, and costs less than a loop whose end
 * cannot be predicted. Returns the place after the real ones. */
static inline uint32_t *copy_seams(uint32_t *to, const char *block, uint64_t feeds)
{
    uint32_t *end = to + 2 * __builtin_popcountll(feeds);
    for (int i = 0; i < USUAL_LINES; i++, to += 2)
        feeds = copy_seam(to, block, feeds);
    for (; feeds; to += 2)
        feeds = copy_seam(to, block, feeds);
    return end;
}

/* Stores the head and the tail of each line in turn, and returns how many lines there are. The
 * search starts where the shortest line would end, so that no tail starts before the text. */
static size_t gather_ends(const char *text, size_t size, uint32_t *ends)
{
    memcpy(ends, text, END_SIZE);
    uint32_t *to = ends + 1;
    const char *block = text + SHORTEST_LINE - 1;
    for (; text + size - block >= BLOCK; block += BLOCK)
        to = copy_seams(to, block, find_line_feeds(block));
    uint64_t inside = (UINT64_C(1) << (text + size - block)) - 1;
    to = copy_seams(to, block, find_line_feeds(block) & inside);
    return (size_t)(to - ends) / 2;
}

/* A loop of its own, which becomes vector code. Offsets are in bytes, ready for use. */
static void guess_lines(const uint32_t *ends, size_t count, uint32_t *offsets)
{
    for (size_t i = 0; i < count; i++)
        offsets[i] = SLOT(ends[2 * i] + ends[2 * i + 1]) * (uint32_t)sizeof(line);
}

/* What a batch comes to, before it is known to be valid. */
typedef struct {
    uint32_t set;
    uint32_t spelled_size, result_count;
    uint32_t results[MAX_LINES + 1]; /* of the checks: 0 for an absent number */
    char spelled[MAX_LINES * LINE_ROOM + SPELLING_SIZE];
} outcome;

/* Every line stores a result and a whole vector of text. What is not wanted is overwritten. */
static void obey_guesses(const uint32_t *offsets, size_t count, uint32_t set, outcome *out)
{
    uint32_t spelled_size = 0;
    uint32_t result_count = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        const line *guess = (const line *)((const char *)known_lines + offsets[i]);
        memcpy(out->spelled + spelled_size, guess, SPELLING_SIZE);
        spelled_size += guess->size;
        set = (set & guess->keep) ^ guess->flip;
        out->results[result_count] = set & guess->probe;
        result_count += guess->prints;
    }
    out->set = set;
    out->spelled_size = spelled_size;
    out->result_count = result_count;
}

static void print_results(progress *now, const uint32_t *restrict results, size_t count)
{
    char *restrict to = now->output + now->output_size;
    for (size_t i = 0; i < count; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): all were stored. */
        to[2 * i] = (char)('0' + (results[i] != 0));
        to[2 * i + 1] = '\n';
    }
    now->output_size += 2 * count;
}

/* The size of the whole lines at the window's start, up to a batch. */
static size_t batch_size(const sg_window *window)
{
    size_t size = SG_MIN((size_t)(window->end - window->at), (size_t)BATCH);
    while (size > 0 && window->at[size - 1] != '\n')
        size--;
    return size;
}

/* Does a batch of lines, if all are known ones. Otherwise it changes nothing. */
static bool take_batch(sg_window *window, size_t size, progress *now)
{
    uint32_t ends[2 * (BATCH + USUAL_LINES) + 1];
    size_t count = gather_ends(window->at, size, ends);
    if (count > MAX_LINES || count > (size_t)now->commands_left)
        return false;
    uint32_t offsets[MAX_LINES];
    guess_lines(ends, count, offsets);
    outcome out;
    obey_guesses(offsets, count, now->set, &out);
    if (out.spelled_size != size || memcmp(out.spelled, window->at, size) != 0)
        return false;
    now->set = out.set;
    now->commands_left -= (int)count;
    print_results(now, out.results, out.result_count);
    sg_window_skip_lines(window, window->at + size, (long)count);
    return true;
}

/* Known lines are in the exact layout too, unless they have a CR. */
static bool read_quickly(sg_reader *reader, progress *now)
{
    sg_window *window = &reader->window;
    if (reader->options.see_field)
        return false;
    sg_window_fill(window);
    if (reader->gap == '\n' && *window->at == '\n') {
        window->at++;
        reader->gap = 0;
    }
    size_t size = batch_size(window);
    bool strict = reader->options.layout == SANGEO_STRICT;
    if (size < SHORTEST_LINE || (strict && memchr(window->at, '\r', size)))
        return false;
    return take_batch(window, size, now);
}

/* At least a batch, so that a failed try is not repeated on the same text. */
static void read_generally(const sg_format *format, sg_reader *reader, progress *now)
{
    for (int i = 0; i < MAX_LINES && now->commands_left > 0 && !reader->failed; i++) {
        int values[2];
        sg_read_item(reader, &format->parts[COMMANDS_PART], values);
        line effect = line_for(command_of(values[0], values[1]));
        now->set = (now->set & effect.keep) ^ effect.flip;
        now->commands_left--;
        if (effect.prints)
            print_results(now, &(uint32_t){now->set & effect.probe}, 1);
    }
}

static bool flush(progress *now, sangeo_sink answer)
{
    size_t size = now->output_size;
    now->output_size = 0;
    return size == 0 || answer.write(answer.user, now->output, size);
}

static bool stream(const sg_format *format, sg_reader *reader, sangeo_sink answer)
{
    progress now;
    now.set = 0;
    now.output_size = 0;
    sg_read_item(reader, &format->parts[COUNT_PART], &now.commands_left);
    while (now.commands_left > 0 && !reader->failed) {
        if (now.output_size > OUTPUT_SIZE - 2 * MAX_LINES && !flush(&now, answer))
            return false;
        if (!read_quickly(reader, &now))
            read_generally(format, reader, &now);
    }
    return reader->failed || flush(&now, answer);
}

const sg_solver SG_TUNED(sg_bit_set_tuned) = {.stream = stream};
