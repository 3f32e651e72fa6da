# The Godot add-on. It is put together where the editor looks for it, beside its own folder.
set(addon "${PROJECT_BINARY_DIR}/share/upstage/godot/addons/upstage")

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(upstage_godot MODULE ${sources})
target_link_libraries(upstage_godot PRIVATE sortcore_api sortcore)
string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
string(REPLACE darwin macos system "${system}")
string(REGEX REPLACE "^(AMD64|amd64)$" x86_64 processor "${CMAKE_SYSTEM_PROCESSOR}")
string(REGEX REPLACE "^(aarch64|ARM64)$" arm64 processor "${processor}")
# The generator expression keeps a build of several configurations from adding a folder.
set_target_properties(upstage_godot PROPERTIES
  PREFIX "" OUTPUT_NAME "upstage.${system}.${processor}"
  LIBRARY_OUTPUT_DIRECTORY "$<1:${addon}/bin>")
target_compile_definitions(upstage_godot PRIVATE
  "UPSTAGE_EXPORT=$<$<BOOL:${WIN32}>:__declspec(dllexport)>")
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # A shipped game must not depend on the player's C++ library, or clash with Godot's.
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: upstageStart; local: *; };\n")
  target_link_options(upstage_godot PRIVATE -static-libstdc++ $<$<CONFIG:Release>:-s>
    "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map")
elseif(MINGW)
  target_link_options(upstage_godot PRIVATE -static $<$<CONFIG:Release>:-s>)
endif()

file(GLOB_RECURSE files CONFIGURE_DEPENDS addons/upstage/*)
set(terms "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/NOTICE")
add_custom_command(OUTPUT addon.copied
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/addons/upstage" "${addon}"
  COMMAND "${CMAKE_COMMAND}" -E copy ${terms} "${addon}"
  COMMAND "${CMAKE_COMMAND}" -E touch addon.copied
  DEPENDS ${files} ${terms}
  COMMENT "Copying the Godot add-on"
  VERBATIM)
add_custom_target(upstage_godot_addon ALL DEPENDS addon.copied)
add_dependencies(upstage_godot_addon upstage_godot)
