# Lists the problems' descriptors in order of number. The folder a-b defines sg_problem_a_b.
cmake_minimum_required(VERSION 3.18)

file(READ "${LIST}" descriptors)
string(STRIP "${descriptors}" descriptors)
set(entries "")
foreach(descriptor IN LISTS descriptors)
    file(READ "${descriptor}" code)
    if(NOT code MATCHES "\\.id = \"([0-9]+)\"")
        message(FATAL_ERROR "${descriptor}: expected .id = \"NUMBER\"")
    endif()
    get_filename_component(folder "${descriptor}" DIRECTORY)
    get_filename_component(name "${folder}" NAME)
    string(MAKE_C_IDENTIFIER "sg_problem_${name}" symbol)
    list(APPEND entries "${CMAKE_MATCH_1} ${symbol}")
endforeach()
list(SORT entries COMPARE NATURAL)

set(declarations "")
set(rows "")
foreach(entry IN LISTS entries)
    string(REGEX REPLACE "^[0-9]+ " "" symbol "${entry}")
    string(APPEND declarations "extern const sangeo_problem ${symbol};\n")
    string(APPEND rows "    &${symbol},\n")
endforeach()
list(LENGTH entries count)
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n${declarations}"
     "const sangeo_problem *const sg_problems[] = {\n${rows}    NULL};\n"
     "const size_t sg_problem_count = ${count};\n")
