# The library that games get: include/sortcore.h over the sorter.
find_package(nlohmann_json 3.10 CONFIG REQUIRED)
include(GNUInstallDirs)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sortcore_api OBJECT ${sources})
target_include_directories(sortcore_api PUBLIC include PRIVATE ../src)
target_link_libraries(sortcore_api PUBLIC sortcore PRIVATE nlohmann_json::nlohmann_json)

# What a C compiler leaves out when it links C++.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+.*|m)$")
list(REMOVE_DUPLICATES cxx_runtime)

# A shared library exports the header's functions alone. Hidden visibility would not do: it leaves
# the instances of the standard library's templates in view.
file(STRINGS include/sortcore.h functions REGEX "^[a-z].* sortcore_[a-z_]+\\(")
list(TRANSFORM functions REPLACE "^[^(]* (sortcore_[a-z_]+)\\(.*" "\\1")
list(FILTER functions INCLUDE REGEX "^sortcore_[a-z_]+$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/sortcore.h)
set_property(TARGET sortcore_api PROPERTY SORTCORE_FUNCTIONS ${functions})

function(sortcore_library name type)
  add_library(${name} ${type} ${ARGN} $<TARGET_OBJECTS:sortcore_api> $<TARGET_OBJECTS:sortcore>)
  target_include_directories(${name} INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  set_target_properties(${name} PROPERTIES
    OUTPUT_NAME sortcore EXPORT_NAME sortcore LINKER_LANGUAGE CXX
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(type STREQUAL STATIC)
    list(TRANSFORM cxx_runtime REPLACE ".+" "$<$<LINK_LANGUAGE:C>:\\0>" OUTPUT_VARIABLE from_c)
    target_link_libraries(${name} INTERFACE ${from_c})
  elseif(WIN32)
    list(JOIN functions "\n" names)
    file(CONFIGURE OUTPUT sortcore.def CONTENT "LIBRARY sortcore.dll\nEXPORTS\n${names}\n")
    target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/sortcore.def")
    # A game ships this one file, under the name that other languages look for.
    set_property(TARGET ${name} PROPERTY PREFIX "")
    target_link_options(${name} PRIVATE "$<$<BOOL:${MINGW}>:-static;$<$<CONFIG:Release>:-s>>")
  elseif(APPLE)
    target_link_options(${name} PRIVATE "LINKER:-exported_symbol,_sortcore_*")
  else()
    file(CONFIGURE OUTPUT sortcore.map CONTENT "{ global: ${functions}; local: *; };\n")
    set(script "${CMAKE_CURRENT_BINARY_DIR}/sortcore.map")
    target_link_options(${name} PRIVATE "LINKER:--version-script=${script}")
    set_property(TARGET ${name} PROPERTY LINK_DEPENDS "${script}")
  endif()
endfunction()

list(TRANSFORM cxx_runtime PREPEND -l OUTPUT_VARIABLE flags)
list(JOIN flags " " flags)
# sortcore_shared is there in either case, for languages that load the library as they run.
if(EMSCRIPTEN)
  sortcore_library(sortcore_static STATIC)
  set(library sortcore_static)
elseif(BUILD_SHARED_LIBS)
  sortcore_library(sortcore_shared SHARED)
  set(library sortcore_shared)
  set(pc_private_libs "${flags}")
else()
  sortcore_library(sortcore_static STATIC)
  sortcore_library(sortcore_shared SHARED EXCLUDE_FROM_ALL)
  # On Windows its import library would have the name of the static one.
  set_property(TARGET sortcore_shared PROPERTY ARCHIVE_OUTPUT_NAME sortcore_import)
  set(library sortcore_static)
  set(pc_libs "${flags}")
endif()
add_library(Upstage::sortcore ALIAS ${library})

option(UPSTAGE_INSTALL_SORTCORE "Install the library for games" ${PROJECT_IS_TOP_LEVEL})
if(UPSTAGE_INSTALL_SORTCORE)
  include(CMakePackageConfigHelpers)
  set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Upstage")
  install(TARGETS ${library} EXPORT Upstage
    RUNTIME COMPONENT sortcore LIBRARY COMPONENT sortcore ARCHIVE COMPONENT sortcore)
  install(FILES include/sortcore.h TYPE INCLUDE COMPONENT sortcore)
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/NOTICE"
          DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/upstage" COMPONENT sortcore)
  install(EXPORT Upstage NAMESPACE Upstage:: FILE UpstageConfig.cmake DESTINATION "${package}"
          COMPONENT sortcore)
  write_basic_package_version_file(UpstageConfigVersion.cmake COMPATIBILITY SameMajorVersion)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/UpstageConfigVersion.cmake" DESTINATION "${package}"
          COMPONENT sortcore)

  # Its paths count from the file itself, so that `cmake --install --prefix` can put it anywhere.
  file(RELATIVE_PATH pc_includedir
       "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  configure_file(sortcore.pc.in sortcore.pc @ONLY)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/sortcore.pc"
          DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT sortcore)
endif()
