/* Memory for the tools. A tool that runs out of it, or whose system call fails, ends, and so gives
 * no evidence. */
#ifndef SG_MEMORY_H
#define SG_MEMORY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define SG_LIST(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#define SG_RESERVE(list, more)                                                                     \
    ((list).items =                                                                                \
         sg_grow((list).items, &(list).capacity, (list).count + (more), sizeof *(list).items))

/* The value must not itself add to the list. */
#define SG_PUSH(list, ...) (SG_RESERVE(list, 1), (list).items[(list).count++] = (__VA_ARGS__))

#define SG_LAST(list) ((list).items[(list).count - 1])

typedef SG_LIST(char) sg_bytes;

static inline void sg_check(bool succeeded)
{
    if (!succeeded)
        _Exit(EXIT_FAILURE);
}

static inline void *sg_need(void *memory)
{
    sg_check(memory != NULL);
    return memory;
}

static inline void *sg_grow(void *items, size_t *capacity, size_t count, size_t size)
{
    if (items && count <= *capacity)
        return items;
    *capacity = 2 * count + 2;
    return sg_need(realloc(items, *capacity * size));
}

static inline void sg_add_bytes(sg_bytes *bytes, const void *more, size_t size)
{
    memcpy(SG_RESERVE(*bytes, size) + bytes->count, more, size);
    bytes->count += size;
}

static inline size_t sg_least(size_t a, size_t b)
{
    return a < b ? a : b;
}

#endif
