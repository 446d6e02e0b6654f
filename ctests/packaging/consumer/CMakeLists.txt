# A project that uses irmeta: from a SUBDIRECTORY, from a git REPOSITORY, or else as installed.
cmake_minimum_required(VERSION 3.20)
project(consumer LANGUAGES C)

if(SUBDIRECTORY)
  add_subdirectory("${SUBDIRECTORY}" irmeta)
elseif(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(irmeta GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(irmeta)
else()
  find_package(irmeta ${VERSION} CONFIG REQUIRED)
endif()

add_executable(shared ../../acceptance/first.c)
target_link_libraries(shared PRIVATE irmeta::irmeta ${ALSO_LINK})

add_executable(static ../../acceptance/first.c)
target_link_libraries(static PRIVATE irmeta::static)

add_executable(drop-in drop-in.c)
target_link_libraries(drop-in PRIVATE irmeta::llvm-c)
