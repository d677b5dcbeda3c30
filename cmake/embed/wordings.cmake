# Turns the .msg files into one sorted table. src/text/message.h describes their format.
cmake_minimum_required(VERSION 3.18)

file(READ "${LIST}" files)
string(STRIP "${files}" files)
set(rows "")
foreach(file IN LISTS files)
    file(RELATIVE_PATH path "${ROOT}" "${file}")
    set(scope "")
    if(path MATCHES "^problems/([^/]+)/")
        set(scope "${CMAKE_MATCH_1}")
    endif()

    file(READ "${file}" text)
    string(REGEX REPLACE "\n#[^\n]*" "" text "\n${text}\n")
    # After \n, a continued line keeps what it is indented by beyond four spaces.
    string(REPLACE "\\n\n    " "\\n" text "${text}")
    string(REGEX REPLACE "\n    +" " " text "${text}")
    string(REGEX REPLACE "\n\\[([a-z0-9.-]+)\\]\n" "\nkey: \\1\n" text "${text}")
    # C would read the first two, and CMake's lists the rest.
    string(REPLACE "\"" "\\\"" text "${text}")
    string(REPLACE "?" "\\?" text "${text}")
    string(REPLACE ";" "\\073" text "${text}")
    string(REPLACE "[" "\\133" text "${text}")
    string(REPLACE "]" "\\135" text "${text}")

    set(entry "\nkey: ([^\n]+)\nen: ([^\n]+)\nko: ([^\n]+)")
    # Each pass makes the first part of every block an entry, which the next part then follows.
    set(part "\nkey: ([^\n|]+)[^\n]*\nen: [^\n]+\nko: [^\n]+")
    set(wording "\n([a-z0-9-]+) en: ([^\n]+)\n[a-z0-9-]+ ko: ")
    while(text MATCHES "${part}${wording}")
        string(REGEX REPLACE "(${part})${wording}" "\\1\nkey: \\2|\\3\nen: \\4\nko: " text "${text}")
    endwhile()
    string(REGEX REPLACE "(\nkey: [^\n|]+)\\|" "\\1." text "${text}")
    string(REGEX REPLACE "${entry}" "" rest "${text}")
    string(STRIP "${rest}" rest)
    if(NOT rest STREQUAL "")
        message(FATAL_ERROR "${path}: expected [key], en: and ko: lines, but found:\n${rest}")
    endif()
    string(REGEX MATCHALL "${entry}" entries "${text}")
    list(TRANSFORM entries REPLACE "${entry}" "\"${scope}\", \"\\1\", \"\\2\", \"\\3\")")
    list(APPEND rows ${entries})
endforeach()

# A quote sorts before every character of a key, so this is the order of strcmp.
list(SORT rows)
set(table "")
set(number 0)
foreach(row IN LISTS rows)
    math(EXPR number "${number} + 1")
    string(APPEND table "    X(w${number}, ${row} \\\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n"
     "#define WORDINGS(X) \\\n${table}\nSG_DEFINE_WORDINGS(WORDINGS);\n")
