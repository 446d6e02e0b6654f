# Builds one product with cargo, and copies its files out under their final names.
# usage: cmake -Dsettings=FILE -P run-cargo.cmake, where build.cmake has written FILE
cmake_minimum_required(VERSION 3.20)
include("${settings}")

# Make names its job server here, but does not pass it down to this script.
unset(ENV{MAKEFLAGS})
unset(ENV{MFLAGS})
file(MAKE_DIRECTORY "${out}" "${built}")
execute_process(COMMAND ${command} WORKING_DIRECTORY "${source_dir}" COMMAND_ERROR_IS_FATAL ANY)

# By renaming, so that an interrupted build leaves no half of a file that looks up to date.
foreach(from to IN ZIP_LISTS made outputs)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E copy "${built}/${from}" "${out}/${to}.new"
                  COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME "${out}/${to}.new" "${out}/${to}")
endforeach()

list(GET outputs 0 previous)
foreach(link IN LISTS links)
  file(CREATE_LINK ${previous} "${out}/${link}" SYMBOLIC)
  set(previous ${link})
endforeach()
