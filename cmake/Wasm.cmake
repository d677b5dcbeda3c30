# sangeo.wasm: the library's public interface as a module, and sangeo.mjs, which loads it.

# The stack is a thread's on Linux. It comes first, so that an overflow traps.
add_executable(sangeo_wasm "${src}/host/wasm/exports.c")
set_target_properties(sangeo_wasm PROPERTIES OUTPUT_NAME sangeo SUFFIX .wasm)
target_link_libraries(sangeo_wasm PRIVATE sangeo_library)
target_link_options(sangeo_wasm PRIVATE
    -mexec-model=reactor "LINKER:-z,stack-size=8388608,--stack-first,--strip-all")

set(exported malloc free sangeo_find sangeo_open sangeo_close sangeo_use_model sangeo_solve
    sangeo_generate sangeo_output sangeo_error sangeo_judgement_free sangeo_judgement_text
    sangeo_judgement_json)
list(TRANSFORM exported PREPEND "LINKER:--export=")
target_link_options(sangeo_wasm PRIVATE ${exported})

configure_file("${src}/host/wasm/sangeo.js" sangeo.mjs COPYONLY)
