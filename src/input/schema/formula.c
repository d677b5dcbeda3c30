#include "input/schema/formula.h"

#include "text/ascii.h"

#include <string.h>

typedef struct {
    const sg_formula_scope *scope;
    const char *at;
} parser;

/* A symbol in a formula is one letter, and stands for an int. */
static const int *find_symbol(const sg_input_part *parts, size_t count, const char *input,
                              size_t shift, char letter)
{
    for (const sg_input_part *part = parts; part < parts + count; part++) {
        for (size_t i = 0; i < part->value_count; i++) {
            const char *symbol = part->values[i].symbol;
            if (symbol && symbol[0] == letter && !symbol[1])
                return (const int *)(input + part->values[i].offset);
        }
        const int *nested =
            part->parts ? find_symbol(part->parts, part->part_count, input + shift, 0, letter)
                        : NULL;
        if (nested)
            return nested;
    }
    return NULL;
}

static int parse_sum(parser *p);

static int parse_factor(parser *p)
{
    char first = *p->at++;
    if (first == '(') {
        int inside = parse_sum(p);
        p->at++;
        return inside;
    }
    if (!sg_is_digit(first)) {
        const sg_formula_scope *scope = p->scope;
        return *find_symbol(scope->format->parts, scope->format->part_count, scope->input,
                            scope->shift, first);
    }
    int number = first - '0';
    while (sg_is_digit(*p->at))
        number = 10 * number + (*p->at++ - '0');
    if (*p->at != '^')
        return number;
    p->at++;
    return 1 << parse_factor(p);
}

static int parse_product(parser *p)
{
    int product = parse_factor(p);
    while (*p->at == '*' || *p->at == '/')
        product = *p->at++ == '*' ? product * parse_factor(p) : product / parse_factor(p);
    return product;
}

static int parse_sum(parser *p)
{
    int sum = parse_product(p);
    while (*p->at == '+' || *p->at == '-')
        sum = *p->at++ == '+' ? sum + parse_product(p) : sum - parse_product(p);
    return sum;
}

int sg_formula_value(const sg_formula_scope *scope, const char *formula)
{
    return formula ? parse_sum(&(parser){scope, formula}) : 1;
}

bool sg_formula_mentions(const char *formula, const char *symbol)
{
    return formula && strstr(formula, symbol);
}
