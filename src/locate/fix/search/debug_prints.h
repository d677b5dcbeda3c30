/* Finds the prints that are no part of a program's answer, so that edits can be judged without. */
#ifndef SG_LOCATE_FIX_SEARCH_DEBUG_PRINTS_H
#define SG_LOCATE_FIX_SEARCH_DEBUG_PRINTS_H

#include "locate/fix/search/survey.h"

/* Mutes the fewest prints with which every output has as many tokens as its answer. False if none
 * needs to be, or if that would not help. */
bool sg_mute_debug_prints(sg_edit_tool *tool, sg_tree *outline, const sg_edit_survey *survey);

#endif
