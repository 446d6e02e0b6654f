# What the suites declare their tests with. A test is named SUITE.NAME; target names are global.

set(IRMETA_SUPPORT_DIR "${CMAKE_CURRENT_LIST_DIR}")
find_program(VALGRIND valgrind REQUIRED)

# irmeta_add_test(NAME COMMAND program arguments...)
# The test passes if the command succeeds.
function(irmeta_add_test name)
  add_test(NAME ${IRMETA_SUITE}.${name} ${ARGN})
endfunction()

# irmeta_valgrind(NAME COMMAND target arguments...)
# The test NAME.valgrind passes if the program succeeds without a memory error or a leak.
function(irmeta_valgrind name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" COMMAND)
  list(POP_FRONT arg_COMMAND target)
  irmeta_add_test(${name}.valgrind
    COMMAND "${VALGRIND}" --quiet --error-exitcode=99 --leak-check=full
            "--suppressions=${IRMETA_SUPPORT_DIR}/valgrind.supp"
            --errors-for-leak-kinds=definite,indirect --show-leak-kinds=definite,indirect
            $<TARGET_FILE:${target}> ${arg_COMMAND})
endfunction()

# irmeta_test(NAME SOURCES files... [LIBRARY targets...] [ARGS arguments...] [EXPECT file]
#             [NO_VALGRIND])
# Builds the program NAME, on irmeta::irmeta by default. It has to succeed, and to print the file
# EXPECT if there is one. It runs again under valgrind.
function(irmeta_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg NO_VALGRIND EXPECT "SOURCES;LIBRARY;ARGS")
  if(NOT arg_LIBRARY)
    set(arg_LIBRARY irmeta::irmeta)
  endif()
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARY})
  set(command $<TARGET_FILE:${name}> ${arg_ARGS})
  if(arg_EXPECT)
    get_filename_component(expected "${arg_EXPECT}" ABSOLUTE)
    list(PREPEND command "${IRMETA_SUPPORT_DIR}/expect-output" "${expected}")
  endif()
  irmeta_add_test(${name} COMMAND ${command})
  if(NOT arg_NO_VALGRIND)
    irmeta_valgrind(${name} COMMAND ${name} ${arg_ARGS})
  endif()
endfunction()

# irmeta_twins(NAME SOURCES files...)
# Compiles once, against LLVM's own headers. Links NAME-irmeta to the drop-in, and NAME-llvm to
# libLLVM.
function(irmeta_twins name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" SOURCES)
  add_library(${name}-objects OBJECT ${arg_SOURCES})
  target_link_libraries(${name}-objects PRIVATE llvm22)
  add_executable(${name}-irmeta $<TARGET_OBJECTS:${name}-objects>)
  target_link_libraries(${name}-irmeta PRIVATE irmeta::llvm-c)
  add_executable(${name}-llvm $<TARGET_OBJECTS:${name}-objects>)
  target_link_libraries(${name}-llvm PRIVATE llvm22)
endfunction()

# irmeta_same_output(NAME TWINS twins [ARGS arguments...] [IGNORE regex])
# Both twins have to succeed and print the same, but for lines that match IGNORE. Ours must write
# nothing to stderr.
function(irmeta_same_output name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TWINS;IGNORE" ARGS)
  irmeta_add_test(${name}
    COMMAND "${IRMETA_SUPPORT_DIR}/same-output" "--ignore=${arg_IGNORE}"
            $<TARGET_FILE:${arg_TWINS}-llvm> $<TARGET_FILE:${arg_TWINS}-irmeta> ${arg_ARGS})
endfunction()
