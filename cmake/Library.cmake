# libsangeo: the core, the explainer, and every folder found under src/problems/.

set(src "${PROJECT_SOURCE_DIR}/src")
set(generated "${PROJECT_BINARY_DIR}/generated")

# Writes generated/NAME.c from the files after NAME, with the script cmake/embed/NAME.cmake.
function(sangeo_generate name)
    set(script "${PROJECT_SOURCE_DIR}/cmake/embed/${name}.cmake")
    # The list is a file so that the output is also remade when one of them is removed.
    file(CONFIGURE OUTPUT "${generated}/${name}.list" CONTENT "${ARGN}")
    add_custom_command(
        OUTPUT "${generated}/${name}.c"
        COMMAND "${CMAKE_COMMAND}" "-DROOT=${src}" "-DLIST=${generated}/${name}.list"
                "-DOUTPUT=${generated}/${name}.c" -P "${script}"
        DEPENDS ${ARGN} "${script}" "${generated}/${name}.list"
        VERBATIM)
endfunction()

file(GLOB descriptors CONFIGURE_DEPENDS "${src}/problems/*/problem.c")
file(GLOB_RECURSE wordings CONFIGURE_DEPENDS "${src}/*.msg")
file(GLOB assets CONFIGURE_DEPENDS
     "${src}/*/assets/*" "${src}/problems/*/assets/*" "${src}/problems/*/solution.c")
# An exported validator is pasted together from these.
file(GLOB validator_parts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.h" "${src}/core/*.[ch]"
     "${src}/problems/*/*.h" "${src}/problems/*/input.c" "${src}/problems/*/fast.c")
sangeo_generate(problems ${descriptors})
sangeo_generate(wordings ${wordings})
sangeo_generate(assets ${assets} ${validator_parts})

file(GLOB sources CONFIGURE_DEPENDS "${src}/core/*.c" "${src}/explain/*.c" "${src}/problems/*/*.c")
list(FILTER sources EXCLUDE REGEX "/solution\\.c$")
add_library(sangeo_library STATIC ${sources}
            "${generated}/problems.c" "${generated}/wordings.c" "${generated}/assets.c")
add_library(sangeo::sangeo ALIAS sangeo_library)
set_target_properties(sangeo_library PROPERTIES
    OUTPUT_NAME sangeo EXPORT_NAME sangeo POSITION_INDEPENDENT_CODE ON)
target_include_directories(sangeo_library INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_definitions(sangeo_library PRIVATE SG_VERSION="${PROJECT_VERSION}")
target_compile_options(sangeo_library PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

file(GLOB tuned CONFIGURE_DEPENDS "${src}/problems/*/fast.c")
set_source_files_properties(${tuned} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-Wno-psabi")

# A second copy of each tuned solver, which sg_best_path chooses at run time.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" SANGEO_X86_64)
if(SANGEO_X86_64 AND tuned)
    add_library(sangeo_avx2 OBJECT ${tuned})
    set_target_properties(sangeo_avx2 PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(sangeo_avx2 PRIVATE -mavx2 -mbmi -mbmi2 -mpopcnt)
    target_compile_definitions(sangeo_avx2 PRIVATE SG_HAS_AVX2 SG_COMPILING_AVX2)
    target_compile_definitions(sangeo_library PRIVATE SG_HAS_AVX2)
    target_sources(sangeo_library PRIVATE $<TARGET_OBJECTS:sangeo_avx2>)
endif()
