# The native C API and the C++ header.

find_package(Threads REQUIRED)

# One part for each point of the model.
file(GLOB parts CONFIGURE_DEPENDS model/*.c)
add_executable(native-model main.c ${parts})
target_link_libraries(native-model PRIVATE irmeta::irmeta Threads::Threads)
foreach(file IN LISTS parts)
  get_filename_component(part "${file}" NAME_WE)
  irmeta_add_test(${part} COMMAND native-model ${part})
endforeach()
irmeta_valgrind(model COMMAND native-model)

# The sweep takes its list of functions from the installed header, so none can be left out.
get_target_property(include irmeta::irmeta INTERFACE_INCLUDE_DIRECTORIES)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${include}/irmeta.h")
file(READ "${include}/irmeta.h" header)
string(REGEX MATCHALL "\n[A-Za-z][A-Za-z0-9_ ]* \\**[A-Za-z0-9_]+\\(" functions "${header}")
list(TRANSFORM functions REPLACE ".*[ *]([A-Za-z0-9_]+)\\($" "SWEEP(\\1)")
list(JOIN functions "\n" functions)
file(CONFIGURE OUTPUT functions.inc CONTENT "${functions}\n")
irmeta_test(bad-handles SOURCES bad_handles.cpp NO_VALGRIND)
target_include_directories(bad-handles PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(bad-handles PRIVATE -O0)

# The same seeded operations, on irmeta and on LLVM's C++ classes.
add_executable(operations-irmeta operations/main.cpp operations/on_irmeta.cpp)
target_link_libraries(operations-irmeta PRIVATE irmeta::irmeta)
add_executable(operations-llvm operations/main.cpp operations/on_llvm.cpp)
target_link_libraries(operations-llvm PRIVATE llvm22)
target_compile_options(operations-llvm PRIVATE -O0 -g0)
irmeta_same_output(operations TWINS operations ARGS 0 200)
irmeta_valgrind(operations COMMAND operations-irmeta 0 1)

irmeta_test(cpp SOURCES cpp.cpp)
irmeta_test(cpp-no-exceptions SOURCES cpp.cpp NO_VALGRIND)
target_compile_options(cpp PRIVATE -O0 -Wpedantic -Wshadow -Wconversion)
target_compile_options(cpp-no-exceptions PRIVATE -fno-exceptions -fno-rtti)
irmeta_test(cpp-tools SOURCES cpp_tools.cpp)
target_compile_options(cpp-tools PRIVATE -O0 -Wpedantic -Wshadow -Wconversion -fno-exceptions)

# Debian's package of cffi is for Debian's Python, which need not be the first on the PATH.
find_program(PYTHON_WITH_CFFI python3 HINTS /usr/bin REQUIRED)
irmeta_add_test(cffi COMMAND "${PYTHON_WITH_CFFI}" -B "${CMAKE_CURRENT_SOURCE_DIR}/through_cffi.py"
                "${include}/irmeta.h" $<TARGET_FILE:irmeta::irmeta>)

irmeta_test(demo SOURCES "${IRMETA_SOURCE_DIR}/examples/demo.c" EXPECT demo.expected)
