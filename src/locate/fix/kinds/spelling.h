/* Spells new code in the program's language and style. The texts last as long as the edits. */
#ifndef SG_LOCATE_FIX_KINDS_SPELLING_H
#define SG_LOCATE_FIX_KINDS_SPELLING_H

#include "locate/fix/kinds/proposer.h"

const char *sg_source_between(sg_proposer *p, int start, int end);
/* With the parentheses that it has. */
const char *sg_outer_text(sg_proposer *p, const sg_node *node);
/* In parentheses, unless it binds tighter than any operator. */
const char *sg_as_operand(sg_proposer *p, const sg_node *node);
/* In parentheses if it is a chain of `and` or `or`. */
const char *sg_as_clause(sg_proposer *p, const sg_node *node);
/* A clause that holds just when the condition does not. */
const char *sg_negation_of(sg_proposer *p, const sg_node *condition);
/* `node` with other names for two variables. The second may be NULL. */
const char *sg_renamed(sg_proposer *p, const sg_node *node, const sg_source_variable *const old[2],
                       const char *const names[2]);

/* The statements below are at no indentation. */

/* Siblings from `first` to `last`. */
const char *sg_statements_text(sg_proposer *p, const sg_node *first, const sg_node *last);
const char *sg_assignment(sg_proposer *p, const char *target, const char *value);
/* `header` is "else" or "while (x)", without a colon or a brace. */
const char *sg_compound(sg_proposer *p, const char *header, const char *body);
const char *sg_guarded(sg_proposer *p, const char *condition, const char *body);
/* What `sg_compound` takes for an `if` or a loop. */
const char *sg_header_of(sg_proposer *p, const sg_node *statement);

#endif
