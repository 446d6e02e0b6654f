# Rules that run cargo, and the irmeta:: targets over what it makes.

include("${CMAKE_CURRENT_LIST_DIR}/irmeta-targets.cmake")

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

# Where cargo leaves a product. Each has a folder of its own, so that they can be built side by side.
function(irmeta_cargo_folder product variable)
  string(REGEX REPLACE "^dev$" debug profile ${IRMETA_CARGO_PROFILE})
  cmake_path(APPEND IRMETA_CARGO_TARGET_DIR ${product} ${IRMETA_RUST_TARGET} ${profile}
             OUTPUT_VARIABLE folder)
  set(${variable} "${folder}" PARENT_SCOPE)
endfunction()

# Runs `cargo rustc` with OPTIONS, and copies each file that was MADE to one of the OUTPUTS.
function(irmeta_cargo_rule product)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OPTIONS;MADE;OUTPUTS;LINKS;SOURCES")
  set(command "${IRMETA_CARGO}" rustc --locked --profile ${IRMETA_CARGO_PROFILE}
              --target-dir "${IRMETA_CARGO_TARGET_DIR}/${product}")
  if(IRMETA_RUST_TARGET)
    list(APPEND command --target ${IRMETA_RUST_TARGET})
  endif()
  irmeta_cargo_folder(${product} built)
  set(script "${PROJECT_SOURCE_DIR}/cmake/run-cargo.cmake")
  # It changes only when a setting does, so the rule can depend on it.
  set(settings "${PROJECT_BINARY_DIR}/cargo-${product}.cmake")
  file(CONFIGURE OUTPUT "${settings}" @ONLY CONTENT [[
set(command "@command@;@arg_OPTIONS@")
set(source_dir "@PROJECT_SOURCE_DIR@")
set(built "@built@")
set(made "@arg_MADE@")
set(out "@irmeta_out@")
set(outputs "@arg_OUTPUTS@")
set(links "@arg_LINKS@")
]])
  list(TRANSFORM arg_OUTPUTS PREPEND "${irmeta_out}/")
  add_custom_command(
    OUTPUT ${arg_OUTPUTS}
    COMMAND "${CMAKE_COMMAND}" "-Dsettings=${settings}" -P "${script}"
    DEPENDS ${arg_SOURCES} build.rs Cargo.toml Cargo.lock "${script}" "${settings}"
    COMMENT "Building irmeta (${product}, ${IRMETA_CARGO_PROFILE})"
    VERBATIM)
  # Inside another project, only what that project links is built.
  if(IRMETA_INSTALL)
    set(all ALL)
  endif()
  add_custom_target(irmeta-build-${product} ${all} DEPENDS ${arg_OUTPUTS})
endfunction()

# `cargo rustc --crate-type` keeps LTO, which an rlib among the crate types would turn off. There
# is no version script: a symbol version on the drop-in would defeat LD_PRELOAD.
function(irmeta_library_rule product name)
  cmake_parse_arguments(PARSE_ARGV 2 arg STATIC "" "OPTIONS;RUSTC")
  _irmeta_file_names(${name} ${PROJECT_VERSION})
  set(types cdylib)
  set(outputs ${shared_file} ${import_file})
  if(WIN32)
    set(made ${outputs})
    # An import library holds the name of its DLL, so that cannot be renamed afterwards.
    if(NOT name STREQUAL "irmeta")
      irmeta_cargo_folder(${product} built)
      list(APPEND arg_RUSTC "--emit=link=${built}/${shared_file}")
    endif()
  elseif(APPLE)
    set(made libirmeta.dylib)
    list(APPEND arg_RUSTC -Clink-arg=-Wl,-install_name,${shared_id})
  else()
    set(made libirmeta.so)
    list(APPEND arg_RUSTC -Clink-arg=-Wl,-soname,${shared_id})
  endif()
  if(arg_STATIC)
    set(types cdylib,staticlib)
    list(APPEND made ${static_file})
    list(APPEND outputs ${static_file})
  endif()
  irmeta_cargo_rule(${product}
    OPTIONS --lib --no-default-features --crate-type ${types} ${arg_OPTIONS} -- ${arg_RUSTC}
    MADE ${made} OUTPUTS ${outputs} LINKS ${shared_links} SOURCES ${irmeta_library_sources})
endfunction()

irmeta_library_rule(llvm-c irmeta-llvm-c OPTIONS --features llvm-c)
# Never with the llvm-c feature: an archive with LLVM's names would silently override libLLVM.
# Unrolling less, and inlining little besides what is marked for it, saves 250 KB.
irmeta_library_rule(native irmeta STATIC RUSTC -Cllvm-args=-inline-threshold=60
                    -Cllvm-args=-inline-cold-callsite-threshold=0 -Cllvm-args=-unroll-runtime=false
                    -Cllvm-args=-unroll-allow-partial=false)
set(irmeta_command irmeta${CMAKE_EXECUTABLE_SUFFIX})
irmeta_cargo_rule(cli OPTIONS --bin irmeta --no-default-features --features cli
                  MADE ${irmeta_command} OUTPUTS ${irmeta_command} SOURCES ${irmeta_command_sources})

_irmeta_import_targets(GLOBAL VERSION ${PROJECT_VERSION} BIN "${irmeta_out}" LIB "${irmeta_out}"
                       INCLUDE "${PROJECT_SOURCE_DIR}/include")
add_dependencies(irmeta::irmeta irmeta-build-native)
add_dependencies(irmeta::static irmeta-build-native)
add_dependencies(irmeta::llvm-c irmeta-build-llvm-c)
add_dependencies(irmeta::cli irmeta-build-cli)
