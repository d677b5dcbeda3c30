#include "host/posix/run/environment.h"

#include "host/posix/run/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define APT "sudo apt-get install "
#define BREW "brew install "

static const struct {
    const char *names[3]; /* by preference */
    const char *with_apt, *with_brew;
} toolchains[SG_LANGUAGE_COUNT] = {
    [SG_C] = {{"gcc", "clang", "cc"}, APT "gcc libc6-dev", "xcode-select --install"},
    [SG_CPP] = {{"g++", "clang++", "c++"}, APT "g++", "xcode-select --install"},
    [SG_JAVA] = {{"javac"}, APT "default-jdk-headless", BREW "openjdk"},
    [SG_PYTHON] = {{"python3"}, APT "python3", BREW "python"},
    [SG_PYPY] = {{"pypy3", "pypy"}, APT "pypy3", BREW "pypy3"},
    [SG_KOTLIN] = {{"kotlinc"}, APT "kotlin", BREW "kotlin"},
    [SG_NODE] = {{"node", "nodejs"}, APT "nodejs", BREW "node"},
};

static void add_fixed_variables(sg_strings *environment, const char *scratch)
{
    sg_add_string(environment, "LC_ALL=%s", sg_system.utf8_locale);
    sg_add_string(environment, "TMPDIR=%s", scratch);
    SG_ADD_STRINGS(environment, "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1");
}

static bool changes_what_tools_do(const char *variable)
{
    static const char *const starts[] = {
        "LC_",
        "LANG",
        "TMPDIR=",
        "PYTHON",
        "CLASSPATH=",
        "JAVA_TOOL_OPTIONS=",
        "_JAVA_OPTIONS=",
        "JDK_JAVA",
        "NODE_OPTIONS=",
        "FORCE_COLOR=",
        "LD_PRELOAD=",
        "ASAN_",
        "UBSAN_",
    };
    for (size_t i = 0; i < SG_COUNT(starts); i++)
        if (strncmp(variable, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

void sg_add_tool_environment(sg_strings *environment, const char *scratch)
{
    for (char *const *variable = sg_own_environment(); *variable; variable++)
        if (!changes_what_tools_do(*variable))
            SG_ADD_STRINGS(environment, *variable);
    add_fixed_variables(environment, scratch);
}

void sg_add_environment(sg_strings *environment, const char *scratch)
{
    /* Only what says where tools are. PYTHONUNBUFFERED alone makes right programs too slow. */
    static const char *const kept[] = {
        "PATH",       "HOME",          "JAVA_HOME",     "LD_LIBRARY_PATH", "CONDA_PREFIX",
        "PYENV_ROOT", "PYENV_VERSION", "ASDF_DATA_DIR", "VOLTA_HOME",
    };
    for (size_t i = 0; i < SG_COUNT(kept); i++) {
        const char *value = getenv(kept[i]);
        if (value)
            sg_add_string(environment, "%s=%s", kept[i], value);
    }
    add_fixed_variables(environment, scratch);
}

/* Links stay as they are: some tools go by the name that they were called by. */
static bool is_executable(const char *found, char path[SG_PATH_SIZE])
{
    char here[SG_PATH_SIZE] = "";
    struct stat status;
    sg_error ignored;
    if (stat(found, &status) != 0 || access(found, X_OK) != 0)
        return false;
    errno = EISDIR;
    return !S_ISDIR(status.st_mode) && (*found == '/' || getcwd(here, sizeof here)) &&
           sg_join_path(path, here, found, &ignored);
}

bool sg_find_tool(const char *name, char path[SG_PATH_SIZE])
{
    if (strchr(name, '/'))
        return is_executable(name, path);
    const char *folders = getenv("PATH");
    for (const char *at = folders ? folders : "/usr/local/bin:/usr/bin:/bin"; *at;) {
        char found[SG_PATH_SIZE];
        int size = (int)strcspn(at, ":");
        if (size > 0 && snprintf(found, sizeof found, "%.*s/%s", size, at, name) < SG_PATH_SIZE &&
            is_executable(found, path))
            return true;
        at += size + (at[size] == ':');
    }
    errno = ENOENT;
    return false;
}

const char *sg_install_line(sg_language language)
{
    return sg_system.installs_with_brew ? toolchains[language].with_brew
                                        : toolchains[language].with_apt;
}

bool sg_find_toolchain(sg_language language, char path[SG_PATH_SIZE], sg_error *error)
{
    const char *const *names = toolchains[language].names;
    for (size_t i = 0; i < SG_COUNT(toolchains->names) && names[i]; i++)
        if (sg_find_tool(names[i], path))
            return true;
    return sg_fail(error, SANGEO_IO_ERROR,
                   SG_MSG("run.no-toolchain", sg_language_title(language), names[0],
                          sg_install_line(language)));
}
