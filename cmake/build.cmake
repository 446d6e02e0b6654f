# Rules that run cargo, and the irmeta:: targets over what it makes.

if(APPLE OR NOT UNIX)
  message(FATAL_ERROR "irmeta's CMake build makes ELF libraries, which ${CMAKE_SYSTEM_NAME} does "
                      "not use. docs/building.md shows how to build an archive with cargo alone.")
endif()
if(NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
  message(FATAL_ERROR "irmeta needs a 64-bit target: its handles are 64 bits wide.")
endif()
if(CMAKE_CROSSCOMPILING AND NOT IRMETA_RUST_TARGET)
  message(FATAL_ERROR "To cross-compile irmeta, set IRMETA_RUST_TARGET to Rust's target triple.")
endif()
find_program(IRMETA_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
             NO_CMAKE_FIND_ROOT_PATH)
if(NOT IRMETA_CARGO)
  message(FATAL_ERROR "irmeta is built with cargo, which was not found. "
                      "Install Rust, or set IRMETA_CARGO to cargo's path.")
endif()

set(irmeta_out "${PROJECT_BINARY_DIR}/out")
file(GLOB_RECURSE irmeta_library_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*")
set(irmeta_command_sources ${irmeta_library_sources} docs/rules.md)
file(GLOB_RECURSE irmeta_command_only "${PROJECT_SOURCE_DIR}/src/bin/*")
list(REMOVE_ITEM irmeta_library_sources ${irmeta_command_only})

# Changes only when a setting does, so that the rules below can depend on the settings.
file(CONFIGURE OUTPUT cargo-settings.cmake @ONLY CONTENT [[
set(cargo "@IRMETA_CARGO@")
set(source_dir "@PROJECT_SOURCE_DIR@")
set(target_dir "@IRMETA_CARGO_TARGET_DIR@")
set(profile "@IRMETA_CARGO_PROFILE@")
set(triple "@IRMETA_RUST_TARGET@")
set(out "@irmeta_out@")
set(version "@PROJECT_VERSION@")
set(soversion "@PROJECT_VERSION_MAJOR@")
]])

# The libraries share one file name in cargo's folder, so cargo would rebuild each in turn for
# ever. It is therefore CMake that decides what is out of date.
function(irmeta_cargo_rule product)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OUTPUTS;SOURCES")
  list(TRANSFORM arg_OUTPUTS PREPEND "${irmeta_out}/")
  set(script "${PROJECT_SOURCE_DIR}/cmake/run-cargo.cmake")
  set(settings "${PROJECT_BINARY_DIR}/cargo-settings.cmake")
  add_custom_command(
    OUTPUT ${arg_OUTPUTS}
    COMMAND "${CMAKE_COMMAND}" "-Dsettings=${settings}" -Dproduct=${product} -P "${script}"
    DEPENDS ${arg_SOURCES} Cargo.toml Cargo.lock "${script}" "${settings}"
    COMMENT "Building irmeta (${product}, ${IRMETA_CARGO_PROFILE})"
    USES_TERMINAL VERBATIM)
  # Inside another project, only what that project links is built.
  if(IRMETA_INSTALL)
    set(all ALL)
  endif()
  add_custom_target(irmeta-build-${product} ${all} DEPENDS ${arg_OUTPUTS})
endfunction()

irmeta_cargo_rule(native OUTPUTS libirmeta.so.${PROJECT_VERSION} libirmeta.a
                  SOURCES ${irmeta_library_sources})
irmeta_cargo_rule(llvm-c OUTPUTS libirmeta-llvm-c.so.${PROJECT_VERSION}
                  SOURCES ${irmeta_library_sources})
irmeta_cargo_rule(cli OUTPUTS irmeta SOURCES ${irmeta_command_sources})

include("${CMAKE_CURRENT_LIST_DIR}/irmeta-targets.cmake")
_irmeta_import_targets(GLOBAL VERSION ${PROJECT_VERSION} BIN "${irmeta_out}" LIB "${irmeta_out}"
                       INCLUDE "${PROJECT_SOURCE_DIR}/include")
add_dependencies(irmeta::irmeta irmeta-build-native)
add_dependencies(irmeta::static irmeta-build-native)
add_dependencies(irmeta::llvm-c irmeta-build-llvm-c)
add_dependencies(irmeta::cli irmeta-build-cli)
