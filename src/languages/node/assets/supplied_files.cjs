// Redirects the files that a program opens, as host/posix/run/supplied_files.h agrees. It is loaded
// by --require, and keeps to what Node.js 12 has.
"use strict";

const fs = require("fs");
const paths = require("path");
const { fileURLToPath } = require("url");

const SUPPLIED = paths.join(process.env.TMPDIR, ".supplied");
const WORKSPACE = paths.dirname(process.env.TMPDIR) + "/";
const LEFT_ALONE = ["/dev/", "/proc/", "/sys/", "/etc/", "/usr/lib", "/usr/share/", SUPPLIED];

/** @param {string} path */
function recordRequest(path) {
    const asked = paths.join(SUPPLIED, "asked");
    if (!fs.existsSync(asked)) {
        fs.writeFileSync(asked, path);
    }
}

/**
 * @param {unknown} file a path, a URL or a descriptor
 * @param {boolean} writes
 */
function redirect(file, writes) {
    const path = file instanceof URL ? fileURLToPath(file) : file;
    if (typeof path !== "string" || LEFT_ALONE.some((folder) => path.startsWith(folder))) {
        return file;
    }
    const written = paths.join(SUPPLIED, "written", paths.win32.basename(path));
    if (writes || fs.existsSync(written)) {
        return written;
    }
    const input = paths.join(SUPPLIED, "input");
    const isOwn = fs.existsSync(path) && paths.resolve(path).startsWith(WORKSPACE);
    if (isOwn || !fs.existsSync(input)) {
        return file;
    }
    recordRequest(path);
    return input;
}

/** @param {unknown} flags what follows the path in a call of open */
function opensToWrite(flags) {
    const writing = fs.constants.O_WRONLY | fs.constants.O_CREAT;
    return typeof flags === "string" ? /[wa]/.test(flags) : (Number(flags) & writing) !== 0;
}

/**
 * @param {string[]} names of functions that take a file first
 * @param {(second: unknown) => boolean} writes
 */
function hook(names, writes) {
    for (const api of [fs, fs.promises]) {
        for (const name of names.filter((each) => api[each])) {
            const plain = api[name];
            api[name] = (file, ...rest) => plain(redirect(file, writes(rest[0])), ...rest);
        }
    }
}

hook(["readFile", "readFileSync", "createReadStream"], () => false);
hook(["writeFile", "writeFileSync", "appendFile", "appendFileSync", "createWriteStream"],
    () => true);
hook(["open", "openSync"], opensToWrite);
require("module").syncBuiltinESMExports();
