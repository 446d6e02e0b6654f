# What irmeta's files are called on each platform, alike for building, installing and importing.

# Sets these variables for the library NAME, which is irmeta or irmeta-llvm-c:
#   shared_file   the shared library
#   shared_links  the links that lead to it, each to the one before
#   shared_id     the name by which a program asks the loader for it, where that is not the file's
#   import_file   what a program links to on Windows
#   static_file   the archive
#   static_needs  the system's libraries that the archive needs
function(_irmeta_file_names name version)
  string(REGEX MATCH "^[0-9]+" major "${version}")
  foreach(variable shared_links shared_id import_file)
    set(${variable} "")
  endforeach()
  set(static_file lib${name}.a)
  if(WIN32)
    set(shared_file ${name}.dll)
    set(import_file lib${name}.dll.a)
    set(static_needs kernel32 ntdll userenv ws2_32 dbghelp)
    if(NOT MINGW)
      set(import_file ${name}.dll.lib)
      set(static_file ${name}.lib)
      list(APPEND static_needs legacy_stdio_definitions)
    endif()
  elseif(APPLE)
    set(shared_file lib${name}.${version}.dylib)
    set(shared_links lib${name}.${major}.dylib lib${name}.dylib)
    set(shared_id @rpath/lib${name}.${major}.dylib)
    set(static_needs iconv)
  else()
    set(shared_file lib${name}.so.${version})
    set(shared_links lib${name}.so.${major} lib${name}.so)
    set(shared_id lib${name}.so.${major})
    set(static_needs pthread ${CMAKE_DL_LIBS} m)
  endif()
  foreach(variable shared_file shared_links shared_id import_file static_file static_needs)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endforeach()
endfunction()
