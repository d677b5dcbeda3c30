#include "base/embedded.h"

#include <string.h>

const sg_asset *sg_find_asset(const char *path)
{
    for (size_t i = 0; i < sg_asset_count; i++)
        if (strcmp(sg_assets[i].path, path) == 0)
            return &sg_assets[i];
    return NULL;
}
