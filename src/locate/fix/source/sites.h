/* The parts of a source that a switch must choose between, for an edit to be on or off. */
#ifndef SG_LOCATE_FIX_SOURCE_SITES_H
#define SG_LOCATE_FIX_SOURCE_SITES_H

#include "locate/fix/source/edit.h"

typedef enum {
    SG_SITE_VALUE,
    SG_SITE_CONDITION,
    SG_SITE_STATEMENT,
    SG_SITE_REST, /* a statement and all after it in its block, which a declaration reaches */
    SG_SITE_BEFORE,
    SG_SITE_AFTER,
    SG_SITE_FORMS
} sg_site_form;

typedef struct {
    const sg_node *node;
    sg_site_form form;
    uint32_t changes; /* a bit for each of the edit's that lies here */
} sg_site;

/* How many it has: none if it can only be compiled alone. */
size_t sg_find_edit_sites(const sg_tree *outline, const sg_edit *edit,
                          sg_site sites[SG_MAX_CHANGES]);

/* Appends what stands at the site when the edit is on, at no indentation. */
void sg_append_alternative(sg_buffer *out, const sg_tree *outline, const sg_edit *edit,
                           sg_site site);

#endif
