# Defines the irmeta:: targets, alike for a build tree and for an installed package.

function(_irmeta_import_targets)
  cmake_parse_arguments(PARSE_ARGV 0 arg "GLOBAL" "VERSION;BIN;LIB;INCLUDE" "")
  set(scope "")
  if(arg_GLOBAL)
    set(scope GLOBAL)
  endif()
  string(REGEX MATCH "^[0-9]+" soversion "${arg_VERSION}")

  add_library(irmeta::irmeta SHARED IMPORTED ${scope})
  set_target_properties(irmeta::irmeta PROPERTIES
    IMPORTED_LOCATION "${arg_LIB}/libirmeta.so.${arg_VERSION}"
    IMPORTED_SONAME libirmeta.so.${soversion}
    INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE}")

  add_library(irmeta::static STATIC IMPORTED ${scope})
  set_target_properties(irmeta::static PROPERTIES
    IMPORTED_LOCATION "${arg_LIB}/libirmeta.a"
    INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE}"
    INTERFACE_LINK_LIBRARIES "pthread;${CMAKE_DL_LIBS};m")

  add_library(irmeta::llvm-c SHARED IMPORTED ${scope})
  set_target_properties(irmeta::llvm-c PROPERTIES
    IMPORTED_LOCATION "${arg_LIB}/libirmeta-llvm-c.so.${arg_VERSION}"
    IMPORTED_SONAME libirmeta-llvm-c.so.${soversion}
    INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE};${arg_INCLUDE}/irmeta")

  # Each library has contexts of its own, and a handle from one means nothing to another. This
  # makes linking two of them a configure error.
  foreach(library irmeta static llvm-c)
    set_target_properties(irmeta::${library} PROPERTIES
      INTERFACE_IRMETA_LIBRARY ${library}
      COMPATIBLE_INTERFACE_STRING IRMETA_LIBRARY)
  endforeach()

  add_executable(irmeta::cli IMPORTED ${scope})
  set_target_properties(irmeta::cli PROPERTIES IMPORTED_LOCATION "${arg_BIN}/irmeta")
endfunction()
