# Seeded scenes for the tests and the benchmarks, which may also look inside sortcore.
add_library(test_support STATIC
  benchmarks/linked_point_sorter.cpp
  support/solids.cpp
  support/town.cpp)
target_include_directories(test_support PUBLIC . ../sortcore/src)
target_link_libraries(test_support PUBLIC sortcore)

# Staged fights, which go through the C API.
add_library(test_fights STATIC support/brawl.cpp)
target_link_libraries(test_fights PUBLIC test_support)
target_include_directories(test_fights PUBLIC ../sortcore/capi/include)

add_subdirectory(determinism)
if(CMAKE_CROSSCOMPILING AND NOT WIN32)
  # GoogleTest is not at hand for WebAssembly and ARM.
  return()
endif()

find_package(GTest CONFIG REQUIRED)

add_library(heap_counter OBJECT support/heap.cpp)
target_include_directories(heap_counter PUBLIC .)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
  # The thread sanitizer brings its own operator new, which then takes the counter's place.
  target_link_options(heap_counter INTERFACE LINKER:--allow-multiple-definition)
elseif(MINGW)
  # The C++ library's DLL would go on using its own operator new.
  target_link_options(heap_counter INTERFACE -static)
endif()

add_subdirectory(sortcore)
if(UPSTAGE_BUILD_EDITOR AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(editor)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT BUILD_SHARED_LIBS)
    add_test(NAME package
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/package/package_test.sh" "${PROJECT_BINARY_DIR}")
  endif()
endif()
if(UPSTAGE_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(UPSTAGE_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()
