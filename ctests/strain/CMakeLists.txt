# Threads, forks, lent pointers, buffered output and growth. `make tsan` runs the first under ThreadSanitizer.

find_package(Threads REQUIRED)

add_executable(threads threads.c)
target_link_libraries(threads PRIVATE irmeta::llvm-c Threads::Threads)
foreach(case takeover disposal late-sandbox forks first-forks)
  irmeta_add_test(${case} COMMAND threads ${case})
endforeach()

irmeta_test(lent SOURCES lent.c LIBRARY irmeta::llvm-c)

add_executable(pages pages.c)
target_link_libraries(pages PRIVATE irmeta::llvm-c)
irmeta_add_test(pages.huge COMMAND env -u IRMETA_HUGE_PAGES $<TARGET_FILE:pages>)
irmeta_add_test(pages.plain COMMAND env IRMETA_HUGE_PAGES=0 $<TARGET_FILE:pages>)
foreach(word huge plain)
  set_tests_properties(${IRMETA_SUITE}.pages.${word} PROPERTIES PASS_REGULAR_EXPRESSION "^${word}\n$")
endforeach()

add_executable(order order.c)
target_link_libraries(order PRIVATE irmeta::llvm-c)
foreach(path - /dev/stdout /proc/self/fd/1)
  irmeta_add_test(order.${path} COMMAND order ${path})
  set_tests_properties(${IRMETA_SUITE}.order.${path} PROPERTIES
                       PASS_REGULAR_EXPRESSION "^before !\"ours\"\nafter")
endforeach()

# Work is counted in instructions, which no other load on the machine changes.
irmeta_twins(growth SOURCES growth.c)
foreach(case callees edited-text wrapped-array shared-array wide-phi many-uses long-lists)
  irmeta_add_test(growth.${case}
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/grows-in-line" 1000 $<TARGET_FILE:growth-irmeta> ${case})
endforeach()
# Work that doubled with each level would never end.
irmeta_add_test(growth.doubled-constant COMMAND growth-irmeta doubled-constant 100)
foreach(case few-survivors few-instructions)
  irmeta_add_test(growth.${case} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/../bench/grows-less-than" 20000
                  $<TARGET_FILE:growth-irmeta> ${case} 100000)
endforeach()
