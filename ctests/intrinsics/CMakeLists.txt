# The table of intrinsics against libLLVM, which it is generated from.

set(table "${IRMETA_SOURCE_DIR}/src/code/intrinsics/table.txt")

add_executable(generate-intrinsics generate.cpp)
target_link_libraries(generate-intrinsics PRIVATE llvm22)
target_compile_options(generate-intrinsics PRIVATE -O0 -g0)
irmeta_add_test(table
  COMMAND "${IRMETA_SUPPORT_DIR}/expect-output" "${table}" $<TARGET_FILE:generate-intrinsics>)

# Rewrites the table: `cmake --build build/release/ctests --target intrinsics-table`.
# A generator that fails leaves the old one in place.
add_custom_target(intrinsics-table
  COMMAND generate-intrinsics > table.txt
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different table.txt "${table}")

irmeta_twins(every-intrinsic SOURCES every.c)
irmeta_same_output(every TWINS every-intrinsic)
