# The native builders and operations against LLVM's C++ classes, in one process.

add_executable(against-llvm twins.cpp types.cpp composites.cpp scopes.cpp records.cpp
               expressions.cpp hints.cpp parsed.cpp combined.cpp locations.cpp mapped.cpp found.cpp)
target_link_libraries(against-llvm PRIVATE irmeta::irmeta llvm22)
# Nearly all the time goes to LLVM's headers, so they are read once.
set_target_properties(against-llvm PROPERTIES UNITY_BUILD ON)
target_compile_options(against-llvm PRIVATE -O0 -g0)
irmeta_add_test(against-llvm COMMAND against-llvm)
irmeta_add_test(every-method COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/uses-every-method"
                "${LLVM22_INCLUDE_DIR}/llvm/IR/DIBuilder.h" "${CMAKE_CURRENT_SOURCE_DIR}")

irmeta_test(without-traps SOURCES without-traps.c)
irmeta_test(drop-in-rules SOURCES drop-in-rules.c LIBRARY irmeta::llvm-c)

add_executable(hinted hinted.c)
target_link_libraries(hinted PRIVATE irmeta::irmeta)
irmeta_add_test(optimiser COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/optimise" $<TARGET_FILE:hinted>)
