/* The part that a node plays in its program. */
#ifndef SG_LOCATE_FIX_KINDS_ROLES_H
#define SG_LOCATE_FIX_KINDS_ROLES_H

#include "locate/fix/source/variables.h"

static inline bool sg_is_int(const sg_node *node)
{
    return sg_same(node->type, "int");
}

bool sg_is_array_type(const char *type);
/* An array of C or C++ cannot be. */
bool sg_is_assignable_type(const sg_tree *outline, const char *type);
/* An array, a list, a set or the like. */
bool sg_is_collection_type(const char *type);

bool sg_is_constant_variable(const sg_source_variable *variable);
/* Of the class that `type` names, and not static. */
bool sg_is_field_of(const sg_source_variable *variable, const char *type);

/* A whole number with its sign, such as -1. The digits in that are not one. */
bool sg_read_integer(const sg_node *node, long *value);
bool sg_is_constant(const sg_node *node);

/* An expression whose value is read: no target, and no name of a member or of what is called. */
bool sg_is_value(const sg_node *node);
bool sg_is_comparison(const sg_node *node);
bool sg_is_arithmetic(const sg_node *node);
/* What an `if`, a loop or a choice tests, or a `bool` that is returned or kept. */
bool sg_is_condition(const sg_tree *outline, const sg_node *node);
/* A condition, or an operand of `and`, `or` or `not`. */
bool sg_is_clause(const sg_tree *outline, const sg_node *node);
/* One line without effects, so that it can be repeated elsewhere. */
bool sg_is_pure(const sg_node *node);

/* The name of the function or method that a `call` calls; empty for any other node. */
const char *sg_callee_name(const sg_node *node);
bool sg_reads_input(const sg_node *node);
/* Such as `cin.tie(0)`, which has no bearing on the answer. */
bool sg_is_setup(const sg_node *statement);
bool sg_is_print(const sg_node *statement);

/* What an `action` changes by assignment or a step; or NULL. */
const sg_node *sg_target_of(const sg_node *statement);
/* Of a body, whether or not it is a block. NULL for an empty one. */
const sg_node *sg_first_statement(const sg_node *body);
const sg_node *sg_last_statement(const sg_node *body);

/* Names such as x and y, nx and ny, or x and nx. */
bool sg_look_alike(const char *a, const char *b);

/* From 0 for the same line, to 24 for another function: what it costs to borrow from there. */
int sg_distance_cost(const sg_node *from, const sg_node *to);

#endif
