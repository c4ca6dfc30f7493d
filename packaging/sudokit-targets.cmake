# Defines sudokit::sudokit and sudokit::static, for the installed package and a source build alike.
# `shared` and `static` name files in `library_dir`. Further arguments go to add_library.
function(_sudokit_add_targets include_dir library_dir shared static)
  # What Rust's standard library needs, less what every C compiler adds.
  if(WIN32)
    set(system_libraries ntdll userenv ws2_32 dbghelp bcrypt advapi32)
  elseif(APPLE)
    set(system_libraries "")
  elseif(ANDROID)
    set(system_libraries dl m)
  else()
    set(system_libraries util rt pthread m ${CMAKE_DL_LIBS})
  endif()

  add_library(sudokit::sudokit SHARED IMPORTED ${ARGN})
  set_target_properties(sudokit::sudokit PROPERTIES
    IMPORTED_LOCATION "${library_dir}/${shared}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
  if(APPLE)
    set_target_properties(sudokit::sudokit PROPERTIES IMPORTED_SONAME "@rpath/${shared}")
  elseif(NOT WIN32)
    set_target_properties(sudokit::sudokit PROPERTIES IMPORTED_SONAME "${shared}")
  endif()

  add_library(sudokit::static STATIC IMPORTED ${ARGN})
  set_target_properties(sudokit::static PROPERTIES
    IMPORTED_LOCATION "${library_dir}/${static}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
    INTERFACE_LINK_LIBRARIES "${system_libraries}")
endfunction()
