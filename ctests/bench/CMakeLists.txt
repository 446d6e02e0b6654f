# What `make bench` runs besides acceptance/workloads.c, and the tests of memory and size.

find_package(Threads REQUIRED)

irmeta_twins(extra SOURCES extra.c)
target_link_libraries(extra-irmeta PRIVATE Threads::Threads)
target_link_libraries(extra-llvm PRIVATE Threads::Threads)

irmeta_twins(code-workloads SOURCES code-workloads.c)
foreach(workload operands walk)
  irmeta_same_output(${workload} TWINS code-workloads
    ARGS ${workload} "${IRMETA_SOURCE_DIR}/tests/command/inputs/list.ll" --print)
endforeach()

# About 2 MB is the library's own pages, so a leak of three bytes each would show.
foreach(owner contexts modules)
  irmeta_add_test(${owner}.leak-nothing
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/grows-less-than" 4096 $<TARGET_FILE:extra-irmeta> ${owner} 1)
  irmeta_valgrind(${owner} COMMAND extra-irmeta ${owner} 0.001)
endforeach()
