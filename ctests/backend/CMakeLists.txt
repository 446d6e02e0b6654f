# The back end and the linker. ../llvm-c has a call of each function, and the sweep of bad arguments.

find_package(Threads REQUIRED)
set(here "${CMAKE_CURRENT_SOURCE_DIR}")

irmeta_twins(link SOURCES link.c)
irmeta_same_output(link TWINS link ARGS "${here}/links.txt")
irmeta_add_test(link.messages
  COMMAND "${IRMETA_SUPPORT_DIR}/expect-output" "${here}/links.expected"
          $<TARGET_FILE:link-irmeta> --explain "${here}/links.txt")
irmeta_valgrind(link COMMAND link-irmeta "${here}/links.txt")

irmeta_twins(compile SOURCES compile.c)
irmeta_add_test(passes.same_as_libllvm
  COMMAND "${here}/compare-passes" $<TARGET_FILE:compile-llvm> $<TARGET_FILE:compile-irmeta>)

add_executable(cases cases.c failures.c library.c passes.c)
target_link_libraries(cases PRIVATE irmeta::llvm-c Threads::Threads ${CMAKE_DL_LIBS})
add_library(spy MODULE spy.c)
target_link_options(spy PRIVATE LINKER:--no-as-needed)
target_link_libraries(spy PRIVATE llvm22 Threads::Threads ${CMAKE_DL_LIBS})

# cases(RELEASES releases... NAMES names...) runs each case with each of those libraries.
function(cases)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "RELEASES;NAMES")
  foreach(release IN LISTS arg_RELEASES)
    foreach(name IN LISTS arg_NAMES)
      irmeta_add_test(${name}.${release}
        COMMAND env "IRMETA_LIBLLVM=${LIBLLVM_${release}}" $<TARGET_FILE:cases> ${name})
    endforeach()
  endforeach()
endfunction()

cases(RELEASES 16 19 22 NAMES
  handles_that_last handles_that_go_stale a_failure_changes_nothing debug_info_needs_no_version
  handles_from_an_outline
  building_goes_on an_edit_of_a_node_is_not_lost a_fault_that_only_llvm_finds a_fatal_error
  diagnostics_of_llvm one_part_initialises_a_back_end)
cases(RELEASES 22 NAMES
  one_function_at_a_time linking_keeps_the_destinations_handles a_block_without_an_end
  a_call_with_an_argument_too_many a_location_of_another_function slips_that_leave_the_program_whole
  metadata_among_variable_arguments
  a_triple_of_another_target types_without_a_size loads_on_first_need without_a_library the_search)
cases(RELEASES 16 NAMES functions_that_a_release_lacks)

# These calls have no context, so their reports go to standard error.
set_tests_properties(${IRMETA_SUITE}.a_triple_of_another_target.22 PROPERTIES
  PASS_REGULAR_EXPRESSION "^[^\n]*'aarch64-linux' is for the target 'aarch64', not for 'x86-64'\n$")
set_tests_properties(${IRMETA_SUITE}.functions_that_a_release_lacks.16 PROPERTIES
  PASS_REGULAR_EXPRESSION
  "^[^\n]*lacks LLVMSetTargetMachineFastISel[^\n]*\n[^\n]*lacks LLVMCreateTargetMachineWithOptions[^\n]*\n$")

irmeta_valgrind(borrowed_text_lasts COMMAND cases borrowed_text_lasts)

set(spied env IRMETA_LIBLLVM=$<TARGET_FILE:spy>)
irmeta_add_test(trips
  COMMAND "${IRMETA_SUPPORT_DIR}/expect-output" "${here}/trips.expected" ${spied} $<TARGET_FILE:cases> trips)
irmeta_add_test(threads_emit_side_by_side
  COMMAND ${spied} SPY_MEETS=2 $<TARGET_FILE:cases> threads_emit_side_by_side)
