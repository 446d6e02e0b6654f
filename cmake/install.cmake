# The installed package. Its files find each other by relative paths, so the prefix can move.

if(irmeta_is_top_level)
  set(CMAKE_INSTALL_LIBDIR lib CACHE STRING "The folder for libraries, under the prefix")
endif()
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(PROGRAMS "${irmeta_out}/${irmeta_command}" TYPE BIN)
foreach(name irmeta irmeta-llvm-c)
  _irmeta_file_names(${name} ${PROJECT_VERSION})
  if(import_file)
    install(PROGRAMS "${irmeta_out}/${shared_file}" TYPE BIN)
    install(FILES "${irmeta_out}/${import_file}" TYPE LIB)
  else()
    list(TRANSFORM shared_links PREPEND "${irmeta_out}/")
    install(PROGRAMS "${irmeta_out}/${shared_file}" ${shared_links} TYPE LIB)
  endif()
endforeach()
_irmeta_file_names(irmeta ${PROJECT_VERSION})
install(FILES "${irmeta_out}/${static_file}" TYPE LIB)
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/irmeta")
set(generated "${PROJECT_BINARY_DIR}/package")
configure_package_config_file(
  cmake/irmeta-config.cmake.in "${generated}/irmeta-config.cmake"
  INSTALL_DESTINATION "${package_dir}"
  PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR
  NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file("${generated}/irmeta-config-version.cmake"
                                 COMPATIBILITY SameMajorVersion)
install(FILES "${generated}/irmeta-config.cmake" "${generated}/irmeta-config-version.cmake"
              cmake/irmeta-files.cmake cmake/irmeta-targets.cmake
        DESTINATION "${package_dir}")

file(RELATIVE_PATH pc_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
file(RELATIVE_PATH prefix_to_lib "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH prefix_to_include "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN static_needs " -l" static_flags)
foreach(name irmeta irmeta-llvm-c)
  configure_file(cmake/${name}.pc.in "${generated}/${name}.pc" @ONLY)
  install(FILES "${generated}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endforeach()
