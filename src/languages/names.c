#include "languages/names.h"

#include <string.h>

/* The descriptor sg_ID is defined in the folder ID. */
#define EACH_LANGUAGE(X) X(c) X(cpp) X(java) X(python) X(pypy) X(kotlin) X(node)
#define DECLARATION(id) extern const sg_language sg_##id;
#define ADDRESS(id) &sg_##id,
#define NAME(id) #id,

EACH_LANGUAGE(DECLARATION)
const sg_language *const sg_languages[] = {EACH_LANGUAGE(ADDRESS) NULL};
const char *const sg_language_ids[] = {EACH_LANGUAGE(NAME) NULL};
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
