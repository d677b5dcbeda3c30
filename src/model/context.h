/* For the program's own use: the state behind a sangeo_context. */
#ifndef SG_MODEL_CONTEXT_H
#define SG_MODEL_CONTEXT_H

#include "text/error.h"

/* The last call's failure. */
const sg_error *sg_context_error(const sangeo_context *context);
/* Like sangeo_validate_stream, but keeps the input in room from sg_new_input. */
sangeo_status sg_context_load(sangeo_context *context, sangeo_source source, void *input);

#endif
