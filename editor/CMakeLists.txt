find_package(nlohmann_json 3.10 CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
# Not every build of Zstandard comes with files for CMake or for pkg-config.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)
add_library(zstd UNKNOWN IMPORTED GLOBAL)
set_target_properties(zstd PROPERTIES
  IMPORTED_LOCATION "${ZSTD_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${ZSTD_INCLUDE_DIR}")

# upstage_library(FOLDER [LIBRARY...]) makes the target upstage_FOLDER from all sources under FOLDER.
# They may include headers of their own folder, and of the folders that they link, directly or not.
function(upstage_library folder)
  set(target upstage_${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)

  cmake_path(ABSOLUTE_PATH folder OUTPUT_VARIABLE path)
  cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}"
             OUTPUT_VARIABLE allowed)
  foreach(library ${ARGN})
    if(library MATCHES "^upstage_")
      get_property(inherited TARGET ${library} PROPERTY UPSTAGE_ALLOWED_FOLDERS)
      list(APPEND allowed ${inherited})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set(check "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake")
  add_custom_command(OUTPUT ${target}.checked
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${path}" "-DALLOWED=${allowed}" -P "${check}"
    COMMAND "${CMAKE_COMMAND}" -E touch ${target}.checked
    DEPENDS ${sources} "${check}"
    COMMENT "Checking the includes of ${folder}/"
    VERBATIM)

  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources} ${target}.checked)
  set_target_properties(${target} PROPERTIES AUTOMOC ON UPSTAGE_ALLOWED_FOLDERS "${allowed}")
  target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

upstage_library(model sortcore Qt6::Gui)
upstage_library(formats upstage_model)
upstage_library(scene upstage_formats)
upstage_library(collision upstage_scene)
upstage_library(problems upstage_scene)
upstage_library(authoring upstage_scene)
upstage_library(walk upstage_collision)
upstage_library(audit upstage_collision upstage_problems upstage_authoring)
upstage_library(import upstage_problems upstage_authoring)
upstage_library(export upstage_problems)
upstage_library(project upstage_import upstage_export)
upstage_library(cli upstage_audit upstage_project)

target_include_directories(upstage_model PUBLIC .)
target_compile_definitions(upstage_model PUBLIC UPSTAGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(upstage_formats PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(upstage_import PRIVATE ZLIB::ZLIB zstd)
target_link_libraries(upstage_export PRIVATE zstd)

target_precompile_headers(upstage_model PRIVATE
  <QDir> <QImage> <QPainter> <QSet> <QUndoStack> <algorithm> <functional> <map> <variant>)
foreach(folder formats scene collision problems authoring walk audit import export project cli)
  target_precompile_headers(upstage_${folder} REUSE_FROM upstage_model)
endforeach()

# The audit spends its time in these loops, which GCC unrolls and vectorises only at -O3.
set_source_files_properties(audit/detect/marked_pixels.cpp audit/reach/reach.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)

# The header of Windows would define plain words as macros for the rest of a batch.
if(WIN32)
  set_property(SOURCE cli/console.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
endif()

add_executable(upstage-cli cli/main.cpp)
target_link_libraries(upstage-cli PRIVATE upstage_cli)

add_subdirectory(ui)

add_executable(upstage WIN32 app/main.cpp)
target_link_libraries(upstage PRIVATE upstage_window)

if(WIN32)
  # The readers recurse as deeply as their limits allow, and Windows gives a stack of 1 or 2 MB.
  if(MSVC)
    set(stack /STACK:8388608)
  else()
    set(stack LINKER:--stack=8388608)
  endif()
  set_property(TARGET upstage upstage-cli APPEND PROPERTY LINK_OPTIONS ${stack})

  # Explorer shows the icon that is in the program. Without the tools for it, it shows a plain one.
  find_program(RSVG_CONVERT rsvg-convert)
  find_program(ICOTOOL icotool)
  if(RSVG_CONVERT AND ICOTOOL)
    enable_language(RC)
    set(icon "${PROJECT_SOURCE_DIR}/resources/icons/upstage.svg")
    add_custom_command(OUTPUT upstage.ico DEPENDS "${icon}" VERBATIM
      COMMAND "${RSVG_CONVERT}" --width 32 --output small.png "${icon}"
      COMMAND "${RSVG_CONVERT}" --width 256 --output large.png "${icon}"
      COMMAND "${ICOTOOL}" --create --output upstage.ico small.png --raw large.png)
    set(script "${CMAKE_CURRENT_BINARY_DIR}/upstage.rc")
    file(CONFIGURE OUTPUT "${script}" CONTENT "IDI_ICON1 ICON \"upstage.ico\"\n")
    set_property(SOURCE "${script}" PROPERTY OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/upstage.ico")
    target_sources(upstage PRIVATE "${script}")
  endif()
endif()

if(EXISTS "${UPSTAGE_WEB_PLAYER}")
  configure_file("${UPSTAGE_WEB_PLAYER}" "${PROJECT_BINARY_DIR}/share/upstage/web/player.js" COPYONLY)
endif()

if(UPSTAGE_BUILD_GODOT)
  # The export for Godot copies the add-on.
  add_dependencies(upstage upstage_godot_addon)
  add_dependencies(upstage-cli upstage_godot_addon)
endif()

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
