cmake_minimum_required(VERSION 3.18)
project(sangeo VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "An offline judge that explains wrong answers to grid simulation problems")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" SANGEO_IS_TOP_LEVEL)
option(SANGEO_PROGRAM "Build the program, which needs jansson and ncursesw" ${SANGEO_IS_TOP_LEVEL})
option(SANGEO_TESTS "Build the tests, which need cmocka" OFF)
option(SANGEO_WERROR "Make warnings errors" OFF)
set(SANGEO_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(SANGEO_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Flags.cmake)
include(cmake/Library.cmake)
if(SANGEO_PROGRAM)
    include(cmake/Program.cmake)
endif()
if(SANGEO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
