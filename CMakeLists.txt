cmake_minimum_required(VERSION 3.22)
project(Upstage VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "A level editor for 2.5D sprite games with a live, correct draw order")

option(UPSTAGE_BUILD_EDITOR "Build the editor and the command line, which need Qt"
       ${PROJECT_IS_TOP_LEVEL})
option(UPSTAGE_BUILD_GODOT "Build the add-on for Godot, which needs no Godot"
       ${UPSTAGE_BUILD_EDITOR})
option(UPSTAGE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(UPSTAGE_BUILD_BENCHMARKS "Build upstage-bench with the tests" ON)
option(UPSTAGE_BUILD_FUZZERS "Build the fuzzers with the tests, which needs Clang and the editor" OFF)
option(UPSTAGE_WARNINGS_AS_ERRORS "Stop at a compiler warning" ${PROJECT_IS_TOP_LEVEL})
set(UPSTAGE_WEB_PLAYER "" CACHE FILEPATH "The script that the export for the web puts into its page")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  find_program(CCACHE_PROGRAM ccache)
  if(CCACHE_PROGRAM)
    # Without these settings ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE_PROGRAM}")
  endif()
endif()

if(MSVC)
  # MSVC's own warnings have not been gone through, so they do not stop a build.
  add_compile_options(/W3 /utf-8 /permissive- /bigobj)
else()
  add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers -Wnon-virtual-dtor
                      $<$<BOOL:${UPSTAGE_WARNINGS_AS_ERRORS}>:-Werror>)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # On Windows, GCC does not align the stack for AVX registers (GCC bug 54412).
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
elseif(EMSCRIPTEN)
  # The C API catches exceptions. Boost 1.74 would use a class that this C++ library has dropped.
  add_compile_options(-fwasm-exceptions -DBOOST_NO_CXX98_FUNCTION_BASE)
  # A link above -O1 runs Binaryen, and that of conda-forge is too old for its Emscripten.
  # Emscripten 3 also runs it without WASM_BIGINT, which later versions set by themselves.
  add_link_options(-fwasm-exceptions -O1 -sASSERTIONS=0 LINKER:--strip-all,--compress-relocations
                   -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sWASM_BIGINT)
endif()

add_subdirectory(sortcore)
if(UPSTAGE_BUILD_EDITOR)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent)
  find_package(Qt6Svg QUIET)
  add_subdirectory(editor)
  add_subdirectory(resources/samples)
  if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(resources/packaging)
  endif()
endif()
if(UPSTAGE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
