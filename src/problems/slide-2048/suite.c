#include "internal.h"
static const sg_case suite[] = {{"tiny", .size = SG_TINY, .seed = 100, .repeat = 6}};
const sg_cases sg_slide_2048_cases = {sg_slide_2048_generate, suite, SG_COUNT(suite)};
