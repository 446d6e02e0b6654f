# The drop-in against the real libLLVM. README.md says what each program does.

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(drop_in $<TARGET_FILE:irmeta::llvm-c>)

foreach(program calls random sweep)
  file(GLOB sources CONFIGURE_DEPENDS ${program}/*.c)
  irmeta_twins(${program} SOURCES ${sources})
endforeach()

irmeta_add_test(calls
  COMMAND "${here}/compare-sections" $<TARGET_FILE:calls-llvm> $<TARGET_FILE:calls-irmeta>)
irmeta_add_test(calls.complete
  COMMAND "${here}/uses-every-export" ${drop_in} $<TARGET_FILE:calls-irmeta>)
irmeta_valgrind(calls COMMAND calls-irmeta)

set(compare_seeds "${here}/compare-seeds" $<TARGET_FILE:random-llvm> $<TARGET_FILE:random-irmeta>)
irmeta_add_test(random COMMAND ${compare_seeds} 0 5000)
irmeta_valgrind(random COMMAND random-irmeta 0 50)
add_custom_target(random-long COMMAND ${compare_seeds} 0 200000 USES_TERMINAL)

irmeta_add_test(sweep COMMAND sweep-irmeta)
irmeta_add_test(sweep.table COMMAND sweep-llvm --valid)
irmeta_add_test(sweep.complete
  COMMAND "${here}/uses-every-export" ${drop_in} $<TARGET_FILE:sweep-irmeta>)

irmeta_test(refusals SOURCES refusals.c LIBRARY irmeta::llvm-c EXPECT refusals.expected)
irmeta_test(mixed SOURCES mixed.c LIBRARY irmeta::llvm-c EXPECT mixed.expected)

irmeta_test(advice SOURCES advice.c LIBRARY irmeta::llvm-c)
irmeta_add_test(advice.destination
  COMMAND "${IRMETA_SUPPORT_DIR}/expect-output" "${here}/advice.expected"
          "${here}/follow-advice" $<TARGET_FILE:advice>)

irmeta_add_test(headers
  COMMAND "${here}/compare-headers" "${LLVM22_INCLUDE_DIR}" "${IRMETA_SOURCE_DIR}/include/irmeta"
          ${drop_in})
