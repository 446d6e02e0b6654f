# The C and C++ tests: a project of its own, so that it tests the package as it is installed.
# `make ctest` builds and runs it. Each folder with a CMakeLists.txt is a suite.
cmake_minimum_required(VERSION 3.20)
project(irmeta-tests LANGUAGES C CXX)

set(IRMETA_SUITES "" CACHE STRING "The suites to build, parted by spaces; empty for all")
get_filename_component(IRMETA_SOURCE_DIR .. ABSOLUTE)

enable_testing()
find_package(irmeta CONFIG REQUIRED)
include(support/llvm22.cmake)
include(support/helpers.cmake)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
add_compile_options(-O2 -g -Wall -Wextra -Werror)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt "${IRMETA_SOURCE_DIR}/examples/CMakeLists.txt")
separate_arguments(wanted UNIX_COMMAND "${IRMETA_SUITES}")
foreach(list IN LISTS lists)
  get_filename_component(folder "${list}" DIRECTORY)
  get_filename_component(IRMETA_SUITE "${folder}" NAME)
  if(NOT wanted OR IRMETA_SUITE IN_LIST wanted)
    add_subdirectory("${folder}" ${IRMETA_SUITE})
  endif()
endforeach()
