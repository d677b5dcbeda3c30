#include "internal.h"
static const sg_case suite[] = {{"tiny", .size = SG_TINY, .seed = 100, .repeat = 6}};
const sg_cases sg_teen_shark_cases = {sg_teen_shark_generate, suite, SG_COUNT(suite)};
