#include "languages/names.h"

#include "host/posix/run/language.h"

const sg_language_descriptor *const sg_languages[] = {NULL};

const sg_language_terms *sg_language_at(size_t index)
{
    return index < SG_LANGUAGE_COUNT ? sg_terms_of((sg_language)index) : NULL;
}

const sg_language_terms *sg_language_of_file(const char *path)
{
    return sg_language_at(sg_language_of_path(path));
}
