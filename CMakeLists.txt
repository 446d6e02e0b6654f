# Builds irmeta with cargo. docs/building.md describes the targets and options.
cmake_minimum_required(VERSION 3.20)

file(STRINGS Cargo.toml irmeta_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" irmeta_version "${irmeta_version}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)
project(irmeta VERSION ${irmeta_version} DESCRIPTION "LLVM's metadata system without LLVM"
        LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" irmeta_is_top_level)
option(IRMETA_INSTALL "Build all of irmeta, and install it" ${irmeta_is_top_level})
set(IRMETA_CARGO_PROFILE release CACHE STRING "Cargo's profile: release, quick or dev")
set(IRMETA_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo keeps its work")
set(IRMETA_RUST_TARGET "" CACHE STRING "Rust's target triple, when cross-compiling")

include(cmake/build.cmake)
if(IRMETA_INSTALL)
  include(cmake/install.cmake)
endif()
