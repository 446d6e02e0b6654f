# Each way of getting irmeta into a program, and what the installed files must be.

get_filename_component(prefix "${irmeta_DIR}/../../.." ABSOLUTE)
set(IRMETA_CARGO_TARGET_DIR "${CMAKE_CURRENT_BINARY_DIR}/cargo" CACHE PATH
    "Where cargo works for the tests that build irmeta from source")

function(irmeta_packaging_tests script)
  foreach(case IN LISTS ARGN)
    irmeta_add_test(${case} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${case})
    set_property(TEST ${IRMETA_SUITE}.${case} PROPERTY ENVIRONMENT
      "IRMETA_PREFIX=${prefix}" "IRMETA_SOURCE=${IRMETA_SOURCE_DIR}"
      "IRMETA_VERSION=${irmeta_VERSION}" "IRMETA_CARGO_TARGET_DIR=${IRMETA_CARGO_TARGET_DIR}"
      "LLVM22_LIBRARY=${LLVM22_LIBRARY}")
  endforeach()
endfunction()

irmeta_packaging_tests(check-files
  headers_compile_strictly dwarf_constants_are_optional headers_declare_the_exports
  headers_mix_with_llvms only_the_drop_in_can_load_llvm
  native_libraries_have_no_llvm_names shared_libraries_stand_alone)
irmeta_packaging_tests(check-consumers
  find_package_after_a_move pkg_config_after_a_move add_subdirectory fetch_content
  rules_for_macos rules_for_msvc rules_for_mingw
  two_libraries_are_refused a_later_major_version_is_refused loads_beside_llvm preloads_over_llvm)
set_tests_properties(${IRMETA_SUITE}.add_subdirectory ${IRMETA_SUITE}.fetch_content
                     PROPERTIES RESOURCE_LOCK cargo)
