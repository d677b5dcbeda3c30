#include "host/posix/run/language.h"

#include "host/posix/os/files.h"

#include <string.h>
#include <strings.h>

#define PYTHON_TOOLS "languages/python/assets/"

static const sg_language_terms languages[] = {
    [SG_C] = {"c", "C", {1, 0}, {1, 0}, false, 150, 1200, NULL},
    [SG_CPP] = {"cpp", "C++", {1, 0}, {1, 0}, false, 150, 1200, NULL},
    [SG_JAVA] = {"java", "Java", {2, 1000}, {2, 16}, true, 400, 600, NULL},
    [SG_PYTHON] = {"python", "Python", {3, 2000}, {2, 32}, false, 150, 300, PYTHON_TOOLS},
    [SG_PYPY] = {"pypy", "PyPy", {3, 2000}, {2, 128}, false, 150, 150, PYTHON_TOOLS},
    [SG_KOTLIN] = {"kotlin", "Kotlin", {2, 1000}, {2, 16}, true, 400, 400, NULL},
    [SG_NODE] = {"node", "Node.js", {3, 2000}, {2, 0}, true, 150, 150, NULL},
    [SG_NO_LANGUAGE] = {"command", "", {1, 0}, {1, 0}, false, 150, 1000, NULL},
};

const sg_language_terms *sg_terms_of(sg_language language)
{
    return &languages[language];
}

typedef struct {
    const char *text;
    sg_language language;
} clue;

const char *sg_language_id(sg_language language)
{
    return languages[language].id;
}

const char *sg_language_title(sg_language language)
{
    return languages[language].title;
}

sg_language sg_language_of_path(const char *path)
{
    static const clue extensions[] = {
        {".c", SG_C},     {".cpp", SG_CPP},   {".cc", SG_CPP},    {".cxx", SG_CPP},
        {".c++", SG_CPP}, {".java", SG_JAVA}, {".py", SG_PYTHON}, {".kt", SG_KOTLIN},
        {".js", SG_NODE}, {".mjs", SG_NODE},  {".cjs", SG_NODE},
    };
    const char *dot = strrchr(sg_base_name(path), '.');
    for (size_t i = 0; dot && i < SG_COUNT(extensions); i++)
        if (strcasecmp(dot, extensions[i].text) == 0)
            return extensions[i].language;
    return SG_NO_LANGUAGE;
}

/* The name, perhaps with a version: python3.12. */
static bool is_runtime(const char *word, const char *name)
{
    size_t size = strlen(name);
    return strncmp(word, name, size) == 0 && word[size + strspn(word + size, "0123456789.")] == 0;
}

sg_language sg_language_of_command(char *const *command)
{
    static const clue runtimes[] = {
        {"python", SG_PYTHON}, {"pypy", SG_PYPY}, {"java", SG_JAVA},
        {"kotlin", SG_KOTLIN}, {"node", SG_NODE}, {"nodejs", SG_NODE},
    };
    command += command[1] && strcmp(sg_base_name(command[0]), "env") == 0;
    for (size_t i = 0; i < SG_COUNT(runtimes); i++)
        if (is_runtime(sg_base_name(command[0]), runtimes[i].text))
            return runtimes[i].language;
    return sg_language_of_path(command[0]);
}

sg_allowance sg_allowance_for(sg_language language, const sg_limits *limits, double time_scale)
{
    return sg_allowance_under(&languages[language], limits, time_scale);
}
