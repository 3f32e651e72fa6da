find_package(nlohmann_json 3.10 CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# A library of all the sources under one folder. Each uses only those made before it.
function(upstage_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(upstage_${folder} STATIC ${sources})
  set_target_properties(upstage_${folder} PROPERTIES AUTOMOC ON)
  target_link_libraries(upstage_${folder} PUBLIC ${ARGN})
endfunction()

upstage_library(model sortcore Qt6::Gui)
target_include_directories(upstage_model PUBLIC .)
target_compile_definitions(upstage_model PUBLIC UPSTAGE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(upstage_model PRIVATE
  <QDir> <QImage> <QPainter> <QSet> <QUndoStack> <algorithm> <functional> <map> <variant>)

upstage_library(formats upstage_model)
target_link_libraries(upstage_formats PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd)
upstage_library(scene upstage_formats)
# The audit spends its time in these loops, which GCC unrolls and vectorises only at -O3.
set_source_files_properties(scene/audit/evidence.cpp scene/audit/reach.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
upstage_library(cli upstage_scene)
foreach(library upstage_formats upstage_scene upstage_cli)
  target_precompile_headers(${library} REUSE_FROM upstage_model)
endforeach()

add_executable(upstage-cli cli/main.cpp)
target_link_libraries(upstage-cli PRIVATE upstage_cli)

add_subdirectory(ui)

add_executable(upstage WIN32 app/main.cpp)
target_link_libraries(upstage PRIVATE upstage_window)

# The editor looks for its examples and its manual beside its own folder.
function(upstage_share folder destination)
  cmake_path(GET folder FILENAME name)
  set(share "${PROJECT_BINARY_DIR}/share/${destination}")
  file(MAKE_DIRECTORY "${share}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${share}/${name}" SYMBOLIC RESULT linked)
  if(NOT linked EQUAL 0)
    file(COPY "${PROJECT_SOURCE_DIR}/${folder}" DESTINATION "${share}")
  endif()
endfunction()
upstage_share(resources/examples upstage)
upstage_share(docs doc/upstage)
