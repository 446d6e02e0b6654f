# Defines the irmeta:: targets, alike for a build tree and for an installed package.

include("${CMAKE_CURRENT_LIST_DIR}/irmeta-files.cmake")

function(_irmeta_import_targets)
  cmake_parse_arguments(PARSE_ARGV 0 arg "GLOBAL" "VERSION;BIN;LIB;INCLUDE" "")
  set(scope "")
  if(arg_GLOBAL)
    set(scope GLOBAL)
  endif()
  set(targets llvm-c irmeta)
  set(names irmeta-llvm-c irmeta)
  foreach(target name IN ZIP_LISTS targets names)
    _irmeta_file_names(${name} ${arg_VERSION})
    add_library(irmeta::${target} SHARED IMPORTED ${scope})
    if(import_file)
      set_target_properties(irmeta::${target} PROPERTIES
        IMPORTED_LOCATION "${arg_BIN}/${shared_file}" IMPORTED_IMPLIB "${arg_LIB}/${import_file}")
    else()
      set_target_properties(irmeta::${target} PROPERTIES
        IMPORTED_LOCATION "${arg_LIB}/${shared_file}" IMPORTED_SONAME ${shared_id})
    endif()
  endforeach()

  _irmeta_file_names(irmeta ${arg_VERSION})
  add_library(irmeta::static STATIC IMPORTED ${scope})
  set_target_properties(irmeta::static PROPERTIES
    IMPORTED_LOCATION "${arg_LIB}/${static_file}" INTERFACE_LINK_LIBRARIES "${static_needs}")

  # Each library has contexts of its own, and a handle from one means nothing to another. This
  # makes linking two of them a configure error.
  foreach(library irmeta static llvm-c)
    set_target_properties(irmeta::${library} PROPERTIES
      INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE}"
      INTERFACE_IRMETA_LIBRARY ${library}
      COMPATIBLE_INTERFACE_STRING IRMETA_LIBRARY)
  endforeach()
  set_property(TARGET irmeta::llvm-c APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES
               "${arg_INCLUDE}/irmeta")

  add_executable(irmeta::cli IMPORTED ${scope})
  set_target_properties(irmeta::cli PROPERTIES
    IMPORTED_LOCATION "${arg_BIN}/irmeta${CMAKE_EXECUTABLE_SUFFIX}")
endfunction()
