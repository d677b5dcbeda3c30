/* The kinds of edit. Each function proposes those of its file for one node, if it has any. */
#ifndef SG_LOCATE_FIX_KINDS_KINDS_H
#define SG_LOCATE_FIX_KINDS_KINDS_H

#include "locate/fix/kinds/pieces.h"

/* `stock` is what can be used before the node's statement. */
void sg_edit_operators(sg_proposer *p, const sg_node *node);
void sg_edit_numbers(sg_proposer *p, const sg_node *node, const sg_stock *stock);
void sg_edit_names(sg_proposer *p, const sg_node *node, const sg_stock *stock);
void sg_edit_scopes(sg_proposer *p, const sg_node *node);
void sg_edit_collections(sg_proposer *p, const sg_node *node);
void sg_edit_conditions(sg_proposer *p, const sg_node *node, const sg_stock *stock);
void sg_edit_control(sg_proposer *p, const sg_node *node);
void sg_edit_updates(sg_proposer *p, const sg_node *node);
void sg_move_statement(sg_proposer *p, const sg_node *node);

/* At the stock's position. */
void sg_add_missing_statements(sg_proposer *p, const sg_stock *stock);
void sg_add_missing_branches(sg_proposer *p, const sg_stock *stock);

#endif
