# Builds one product with cargo, and copies it out under its final name.
# usage: cmake -Dsettings=FILE -Dproduct=native|llvm-c|cli -P run-cargo.cmake
cmake_minimum_required(VERSION 3.20)
include("${settings}")

set(options --locked --profile ${profile} --target-dir "${target_dir}")
set(built "${target_dir}")
if(triple)
  list(APPEND options --target ${triple})
  string(APPEND built "/${triple}")
endif()
string(REGEX REPLACE "^dev$" debug profile_dir ${profile})
string(APPEND built "/${profile_dir}")

function(run_cargo subcommand)
  execute_process(COMMAND "${cargo}" ${subcommand} ${options} ${ARGN}
                  WORKING_DIRECTORY "${source_dir}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# By renaming, so that an interrupted build leaves no half of a file that looks up to date.
function(copy_out from to)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E copy "${built}/${from}" "${out}/${to}.new"
                  COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME "${out}/${to}.new" "${out}/${to}")
endfunction()

# `cargo rustc --crate-type` keeps LTO, which an rlib among the crate types would turn off. There
# is no version script: a symbol version on the drop-in would defeat LD_PRELOAD.
function(build_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" RUSTC)
  run_cargo(rustc --lib --no-default-features ${arg_UNPARSED_ARGUMENTS}
            -- ${arg_RUSTC} -Clink-arg=-Wl,-soname,${name}.so.${soversion})
  copy_out(libirmeta.so ${name}.so.${version})
  file(CREATE_LINK ${name}.so.${version} "${out}/${name}.so.${soversion}" SYMBOLIC)
  file(CREATE_LINK ${name}.so.${soversion} "${out}/${name}.so" SYMBOLIC)
endfunction()

# Make names its job server here, but does not pass it down to this script.
unset(ENV{MAKEFLAGS})
unset(ENV{MFLAGS})
# Cargo's own lock ends before the copy, when another product could take the file's place.
file(MAKE_DIRECTORY "${out}" "${built}")
file(LOCK "${built}/irmeta-cmake.lock")

if(product STREQUAL "native")
  # Never with the llvm-c feature: an archive with LLVM's names would silently override libLLVM.
  # Inlining little besides what is marked for it saves 200 KB.
  build_library(libirmeta --crate-type cdylib,staticlib RUSTC -Cllvm-args=-inline-threshold=60)
  copy_out(libirmeta.a libirmeta.a)
elseif(product STREQUAL "llvm-c")
  build_library(libirmeta-llvm-c --crate-type cdylib --features llvm-c)
else()
  run_cargo(build --bin irmeta)
  copy_out(irmeta irmeta)
endif()
