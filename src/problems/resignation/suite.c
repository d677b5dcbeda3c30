#include "model.h"

/* Every day offers a job of one length. */
static void build_equal_lengths(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int length = with[0], least_pay = with[1];
    in->days = MAX_DAYS;
    for (int day = 0; day < MAX_DAYS; day++)
        in->jobs[day] = (job){length, sg_random_int(choices, least_pay, MAX_PAY)};
}

static const sg_case suite[] = {
    {"example-1", .text = "6\n3 25\n1 15\n3 40\n1 20\n2 30\n2 90\n", .example = true},
    {"example-2", .text = "8\n2 12\n4 31\n1 7\n3 22\n5 60\n1 9\n3 45\n1 4\n", .example = true},
    SG_LIMIT_CASE("one-least-job", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("one-job-too-long", SG_LEAST, SG_MOST),
    SG_LIMIT_CASE("all-least", SG_MOST, SG_LEAST),
    SG_LIMIT_CASE("all-most", SG_MOST, SG_MOST),
    {"none-fits", .text = "4\n5 10\n4 20\n3 30\n2 40\n"},
    {"each-just-fits", .text = "5\n5 50\n4 40\n3 30\n2 20\n1 10\n"},
    {"only-the-last-fits", .text = "3\n4 100\n3 100\n1 1\n"},
    {"only-the-first-fits", .text = "4\n1 7\n4 100\n5 100\n2 100\n"},
    {"long-wait", .text = "9\n1 500\n5 1\n5 1\n5 1\n5 1\n5 900\n5 900\n5 900\n1 400\n"},
    {"two-beat-the-best-paid", .text = "4\n2 6\n2 10\n2 6\n2 1\n"},
    {"long-beats-the-best-rate", .text = "3\n3 12\n1 9\n2 50\n"},
    {"wait-for-a-better-job", .text = "4\n2 1\n3 100\n1 1\n1 1\n"},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 5},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 10},
    {"large", .size = SG_LARGE, .seed = 300, .repeat = 5},
    {"max", .size = SG_FULL, .seed = 400, .repeat = 6},
    {"all-two-days", build_equal_lengths, {2, 1}},
    {"all-five-days", build_equal_lengths, {MAX_LENGTH, 1}},
    {"all-one-day", build_equal_lengths, {1, 1}},
    {"most-pay", build_equal_lengths, {1, MAX_PAY}},
};
