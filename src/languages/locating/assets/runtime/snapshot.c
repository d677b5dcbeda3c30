#include "snapshot.h"

#include "blocks.h"

#include <limits.h>

enum { MAX_ITEMS = 4096, MAX_SNAPSHOT_BYTES = 256 << 10, DEQUE_BLOCK_BYTES = 512 };

typedef struct {
    const char *begin, *end;
} vector;

typedef struct {
    const char *bytes;
    size_t size;
} string;

typedef struct {
    struct {
        const unsigned long *word;
        unsigned bit;
    } begin, end;
} bit_vector;

typedef struct {
    const void *map;
    size_t map_size;
    struct {
        const char *item, *block_begin, *block_end;
        const char *const *block;
    } begin, end;
} deque;

typedef struct list_node {
    const struct list_node *next, *previous;
} list_node;

typedef struct tree_node {
    int colour;
    const struct tree_node *parent, *left, *right;
} tree_node;

typedef struct {
    char comparison;
    tree_node header; /* whose left is the least item */
    size_t count;
} tree;

typedef struct hash_node {
    const struct hash_node *next;
} hash_node;

typedef struct {
    const void *buckets;
    size_t bucket_count;
    const hash_node *first;
} hash_table;

typedef struct {
    sg_bytes *snapshot;
    const size_t *sizes;
    const sg_type *item;
    size_t count; /* taken so far */
} collector;

/* False, with nothing taken, once the container is to be cut off. */
static bool take_item(collector *into, const void *item)
{
    if (into->count == MAX_ITEMS || into->snapshot->count > MAX_SNAPSHOT_BYTES)
        return false;
    sg_take_snapshot(into->snapshot, into->item, item, into->sizes);
    into->count++;
    return true;
}

static void take_row(collector *into, const char *items, size_t count, size_t stride)
{
    if (into->item->flat && count > 0) {
        into->count = sg_least(count, sg_least(MAX_ITEMS, MAX_SNAPSHOT_BYTES / stride));
        sg_add_bytes(into->snapshot, items, into->count * stride);
        return;
    }
    for (size_t i = 0; i < count && take_item(into, items + i * stride);)
        i++;
}

static void take_span(collector *into, const char *items, size_t bytes, size_t stride)
{
    if (stride > 0)
        take_row(into, items, bytes / stride, stride);
}

static void take_bits(collector *into, const unsigned long *words, size_t count)
{
    const size_t width = sizeof *words * CHAR_BIT;
    for (size_t i = 0; i < count && take_item(into, &(char){words[i / width] >> i % width & 1});)
        i++;
}

static void take_bit_vector(collector *into, const bit_vector *bits)
{
    size_t words = (size_t)(bits->end.word - bits->begin.word);
    take_bits(into, bits->begin.word, words * sizeof(unsigned long) * CHAR_BIT + bits->end.bit);
}

static void take_deque(collector *into, const deque *queue)
{
    size_t size = into->item->size;
    size_t block_bytes = size < DEQUE_BLOCK_BYTES ? DEQUE_BLOCK_BYTES / size * size : size;
    const char *const *block = queue->begin.block;
    for (const char *item = queue->begin.item; item != queue->end.item && take_item(into, item);) {
        item += size;
        if (item == *block + block_bytes)
            item = *++block;
    }
}

/* A node's item follows its links. */
static bool take_node(collector *into, const void *node, size_t link_bytes)
{
    size_t alignment = into->item->alignment;
    return take_item(into,
                     (const char *)node + (link_bytes + alignment - 1) / alignment * alignment);
}

static void take_list(collector *into, const list_node *head)
{
    const list_node *node = head->next;
    while (node && node != head && take_node(into, node, sizeof *node))
        node = node->next;
}

static const tree_node *successor(const tree_node *node)
{
    if (node->right) {
        for (node = node->right; node->left;)
            node = node->left;
        return node;
    }
    while (node == node->parent->right)
        node = node->parent;
    return node->parent;
}

static void take_tree(collector *into, const tree *items)
{
    const tree_node *node = items->header.left;
    for (size_t left = items->count; left > 0 && take_node(into, node, sizeof *node);)
        if (--left > 0)
            node = successor(node);
}

static void take_hash_table(collector *into, const hash_table *table)
{
    for (const hash_node *node = table->first; node && take_node(into, node, sizeof *node);)
        node = node->next;
}

static void take_items(collector *into, const sg_type *type, const void *at)
{
    const vector *span = at;
    const string *text = at;
    size_t stride = into->item->size;
    switch (type->kind) {
    case SG_ARRAY:
        take_row(into, at, type->count, stride);
        break;
    case SG_VLA:
        take_span(into, at, into->sizes[type->count], into->sizes[type->count + 1]);
        break;
    case SG_POINTER:
        take_span(into, span->begin, sg_block_size(span->begin), stride);
        break;
    case SG_BITSET:
        take_bits(into, at, type->count);
        break;
    case SG_STRING:
        take_row(into, text->bytes, text->size, 1);
        break;
    case SG_VECTOR:
        take_span(into, span->begin, (size_t)(span->end - span->begin), stride);
        break;
    case SG_BIT_VECTOR:
        take_bit_vector(into, at);
        break;
    case SG_DEQUE:
        take_deque(into, at);
        break;
    case SG_LINKED_LIST:
        take_list(into, at);
        break;
    case SG_TREE_SET:
    case SG_TREE_MAP:
        take_tree(into, at);
        break;
    default:
        take_hash_table(into, at);
    }
}

static void take_fields(collector *into, const sg_type *type, const char *address)
{
    for (; into->count < type->count; into->count++) {
        const sg_field *field = &sg_fields[(size_t)type->item + into->count];
        sg_take_snapshot(into->snapshot, &sg_types[field->type], address + field->offset,
                         into->sizes);
    }
}

void sg_take_snapshot(sg_bytes *snapshot, const sg_type *type, const void *address,
                      const size_t sizes[SG_MAX_VLA_LEVELS])
{
    if (type->flat) {
        sg_add_bytes(snapshot, address, type->size);
        return;
    }
    size_t start = snapshot->count;
    sg_snapshot_header header = {0};
    collector into = {.snapshot = snapshot, .sizes = sizes};
    sg_add_bytes(snapshot, &header, sizeof header);
    if (type->kind == SG_STRUCT || type->kind == SG_TUPLE) {
        take_fields(&into, type, address);
    } else if (type->kind != SG_OPAQUE) {
        into.item = &sg_types[type->item];
        take_items(&into, type, address);
    }
    header = (sg_snapshot_header){(uint32_t)into.count, (uint32_t)(snapshot->count - start)};
    memcpy(snapshot->items + start, &header, sizeof header);
}
