#include "languages/names.h"

#include <string.h>

/* Each is defined in the folder of its name. */
extern const sg_language sg_c, sg_cpp, sg_java, sg_python, sg_pypy, sg_kotlin, sg_node;

const sg_language *const sg_languages[] = {&sg_c,    &sg_cpp,    &sg_java, &sg_python,
                                           &sg_pypy, &sg_kotlin, &sg_node, NULL};
_Static_assert(SG_COUNT(sg_languages) == SG_LANGUAGE_COUNT + 1, "count every language");

const sg_language_terms *sg_language_at(size_t index)
{
    return index < SG_LANGUAGE_COUNT ? &sg_languages[index]->terms : NULL;
}

const sg_language_terms *sg_language_of_file(const char *path)
{
    const sg_language *language = sg_language_of_path(sg_languages, path);
    return language ? &language->terms : NULL;
}

bool sg_runs_sources_of(const char *id, const sg_language_terms *language)
{
    const char *other = sg_language_with_id(sg_languages, language->id)->other_runtime;
    return strcmp(id, language->id) == 0 || (other && strcmp(id, other) == 0);
}
