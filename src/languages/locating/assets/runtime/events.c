#include "events.h"

typedef struct {
    size_t complete;
    char text[];
} event_log;

static event_log *events;
static size_t written, budget;

void sg_open_events(size_t byte_budget)
{
    budget = byte_budget;
    events = sg_shared_memory(sizeof *events + budget);
}

void sg_clear_events(void)
{
    events->complete = 0;
}

sg_text sg_events(void)
{
    return (sg_text){events->text, sg_least(events->complete, budget)};
}

void sg_put(const char *text)
{
    for (; *text; text++) {
        if (written == budget)
            sg_stop_run(0);
        events->text[written++] = *text;
    }
}

void sg_put_number(const char *before, int64_t number)
{
    char room[24] = "";
    char *digits = room + sizeof room - 1;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        *--digits = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--digits = '-';
    sg_put(before);
    sg_put(digits);
}

void sg_end_event(void)
{
    sg_put("\n");
    events->complete = written;
}

const char *sg_escape(unsigned char byte, char room[4])
{
    static const char hex[] = "0123456789ABCDEF";
    bool plain = byte >= '!' && byte <= '~' && byte != '%';
    room[0] = plain ? (char)byte : '%';
    room[1] = plain ? '\0' : hex[byte >> 4];
    room[2] = hex[byte & 15];
    room[3] = '\0';
    return room;
}
