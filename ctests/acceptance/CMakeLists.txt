# Whole programs, as users write them.

irmeta_test(first SOURCES first.c EXPECT first.expected)

irmeta_twins(frontend SOURCES frontend.c)
irmeta_same_output(frontend TWINS frontend ARGS -)
irmeta_valgrind(frontend COMMAND frontend-irmeta -)
irmeta_add_test(frontend.gdb
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/debug-frontend" $<TARGET_FILE:frontend-irmeta>)

irmeta_twins(workloads SOURCES workloads.c)
foreach(workload strings tuples locations types replace frontend)
  irmeta_same_output(workloads.${workload} TWINS workloads ARGS ${workload} 0.01 --print)
endforeach()

# This one takes the drop-in's own headers.
irmeta_test(misuse SOURCES misuse.c LIBRARY irmeta::llvm-c NO_VALGRIND)

irmeta_twins(shapes SOURCES shapes.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS shapes.expected)
file(STRINGS shapes.expected rows REGEX "^[a-z]")
foreach(row IN LISTS rows)
  separate_arguments(row UNIX_COMMAND "${row}")
  list(POP_FRONT row shape size checksum)
  # relay asks for the square of its size in replacements.
  if(shape STREQUAL "relay")
    set(tested_size 1000)
  else()
    set(tested_size 100000)
  endif()
  if(size EQUAL tested_size)
    irmeta_same_output(shapes.${shape}.text TWINS shapes ARGS ${shape} 50 --text
                       IGNORE "^${shape} 50 ")
    irmeta_add_test(shapes.${shape}.small-stack
      COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run-shape" $<TARGET_FILE:shapes-irmeta>
              $<TARGET_FILE:irmeta::cli> ${shape} ${size} ${checksum})
  endif()
endforeach()

foreach(compiler clang rustc)
  irmeta_add_test(roundtrip.${compiler}
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/roundtrip" $<TARGET_FILE:irmeta::cli> ${compiler})
endforeach()
