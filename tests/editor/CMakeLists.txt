find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(editor_test_support OBJECT ${sources})
target_link_libraries(editor_test_support PUBLIC upstage_problems test_support Qt6::Widgets Qt6::Test GTest::gmock)
target_compile_definitions(editor_test_support PUBLIC UPSTAGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Checking code gains nothing from being optimised, and builds in half the time without.
target_compile_options(editor_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

# upstage_tests(NAME LIBRARY FOLDER...) makes one program of all tests under the folders.
function(upstage_tests name library)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name}-tests ${sources})
  target_link_libraries(${name}-tests PRIVATE editor_test_support ${library})
  # Compiling these files one by one takes ten minutes, so every preset joins them.
  set_target_properties(${name}-tests PROPERTIES UNITY_BUILD ON)
  target_precompile_headers(${name}-tests PRIVATE
    <QApplication> <QPainter> <QTemporaryDir> <QTest> <QUndoStack> <gmock/gmock.h>)
  add_test(NAME ${name} COMMAND ${name}-tests)
endfunction()

upstage_tests(editor upstage_cli
  model formats scene collision problems authoring walk audit import export project cli ../samples)
target_link_libraries(editor-tests PRIVATE upstage_walk sortcore_api)
add_dependencies(editor-tests upstage-cli upstage-sample-sdl sortcore_shared)
target_compile_definitions(editor-tests PRIVATE
  UPSTAGE_CLI="$<TARGET_FILE:upstage-cli>"
  UPSTAGE_SDL_SAMPLE="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/upstage-sample"
  UPSTAGE_SHARED_SORTCORE="$<TARGET_FILE:sortcore_shared>")
upstage_tests(ui upstage_window ui)
target_link_libraries(ui-tests PRIVATE upstage_cli)

add_test(NAME wrong-include
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/editor/scene" "-DALLOWED=scene;model"
          -P "${PROJECT_SOURCE_DIR}/editor/check_includes.cmake")
set_property(TEST wrong-include PROPERTY PASS_REGULAR_EXPRESSION "CMake Error.*formats/images.hpp")
