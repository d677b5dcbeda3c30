#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("camera-blocks", PHASE_WATCH, SG_SET(cameras_block, true)),
    SG_MISTAKE("through-walls", PHASE_WATCH, SG_SET(walls_block, false)),
    SG_MISTAKE("watched-blocks", PHASE_WATCH, SG_SET(watched_cells_block, true)),
    SG_MISTAKE("watched-camera-lost", PHASE_WATCH, SG_SET(watched_camera_is_lost, true)),
    SG_MISTAKE("one-cell-view", PHASE_WATCH, SG_SET(reach, 1)),
    SG_MISTAKE("near-edges-unseen", PHASE_WATCH, SG_SET(near_margin, 1)),
    SG_MISTAKE("greedy", PHASE_WATCH, SG_SET(turns_greedily, true)),
    SG_MISTAKE("three-turns", PHASE_WATCH, SG_SET(turns_tried, 3)),
    SG_MISTAKE("never-turned", PHASE_WATCH, SG_SET(turns_tried, 1)),
    SG_MISTAKE("turn-together", PHASE_WATCH, SG_SET(turns_together, true),
               SG_SET(turns_greedily, false)),
    SG_MISTAKE("never-undone", PHASE_WATCH, SG_SET(watches_all_sides, true)),
    SG_MISTAKE("cameras-can-be-blind", PHASE_COUNT, SG_SET(cameras_can_be_blind, true)),
    SG_MISTAKE("walls-are-blind", PHASE_COUNT, SG_SET(walls_are_blind, true)),
};
