/* Outlines expressions. */
#ifndef SG_EXPRESSIONS_H
#define SG_EXPRESSIONS_H

#include "nodes.h"

/* Writes the children of a lambda, whose body is made of statements. */
typedef void sg_lambda_writer(const sg_node *lambda);

void sg_outline_expression(const sg_node *node, sg_lambda_writer *write_lambda);
/* The arguments of a constructor, or the one value of `int x(1)`, as a list with this range. */
void sg_outline_arguments(const sg_node *value, sg_range range, sg_lambda_writer *write_lambda);

/* The expression that a macro's argument becomes under a node; or NULL. */
const sg_node *sg_find_argument(const sg_node *node, sg_range argument);

#endif
