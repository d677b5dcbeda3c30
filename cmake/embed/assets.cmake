# Turns text files into a table of strings, by their paths below ROOT.
cmake_minimum_required(VERSION 3.18)

file(READ "${LIST}" files)
string(STRIP "${files}" files)
set(table "")
foreach(file IN LISTS files)
    file(RELATIVE_PATH path "${ROOT}" "${file}")
    file(READ "${file}" text)
    string(LENGTH "${text}" size)
    string(REPLACE "\\" "\\\\" text "${text}")
    string(REPLACE "\"" "\\\"" text "${text}")
    string(REPLACE "?" "\\?" text "${text}")
    string(REPLACE "\n" "\\n\"\n     \"" text "${text}")
    string(APPEND table "    {\"${path}\",\n     \"${text}\", ${size}},\n")
endforeach()
list(LENGTH files count)
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n"
     "const sg_asset sg_assets[] = {\n${table}    {NULL, NULL, 0}};\n"
     "const size_t sg_asset_count = ${count};\n")
