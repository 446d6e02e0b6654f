# The target llvm22: LLVM 22's headers and libLLVM, which the tests take their answers from.

find_program(LLVM_CONFIG llvm-config-22 REQUIRED)
execute_process(COMMAND "${LLVM_CONFIG}" --includedir OUTPUT_VARIABLE LLVM22_INCLUDE_DIR
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${LLVM_CONFIG}" --libdir OUTPUT_VARIABLE LLVM22_LIBRARY_DIR
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_library(LLVM22_LIBRARY LLVM PATHS "${LLVM22_LIBRARY_DIR}" NO_DEFAULT_PATH REQUIRED)

add_library(llvm22 SHARED IMPORTED)
set_target_properties(llvm22 PROPERTIES
  IMPORTED_LOCATION "${LLVM22_LIBRARY}"
  INTERFACE_INCLUDE_DIRECTORIES "${LLVM22_INCLUDE_DIR}")

# LIBLLVM_N: the library of release N, for the drop-in to load.
foreach(release 16 19 22)
  find_program(LLVM_CONFIG_${release} llvm-config-${release} REQUIRED)
  execute_process(COMMAND "${LLVM_CONFIG_${release}}" --libdir OUTPUT_VARIABLE folder
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  find_library(LIBLLVM_${release} LLVM-${release} PATHS "${folder}" NO_DEFAULT_PATH REQUIRED)
endforeach()
