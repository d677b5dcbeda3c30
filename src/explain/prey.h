/* The former names of explain/hunt_inputs.h, until their callers have moved. */
#ifndef SG_EXPLAIN_PREY_H
#define SG_EXPLAIN_PREY_H

#include "explain/hunt_inputs.h"

typedef sg_hunt_options sg_habitat;
typedef sg_hunt_inputs sg_prey;
#define sg_prey_open sg_hunt_inputs_open
#define sg_prey_close sg_hunt_inputs_close
#define sg_draw_prey sg_hunt_input

#endif
