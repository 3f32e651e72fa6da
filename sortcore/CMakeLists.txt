find_package(Boost 1.74 CONFIG REQUIRED)

# The C++ sorter, for the editor. Games get capi/.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(sortcore STATIC ${sources})
set_property(TARGET sortcore PROPERTY OUTPUT_NAME sortcore_cxx)
# Larger batches save nothing here, and Clang 14 then fails to find Boost's property maps.
set_property(TARGET sortcore PROPERTY UNITY_BUILD_BATCH_SIZE 16)
target_include_directories(sortcore PUBLIC include PRIVATE src)
target_compile_features(sortcore PUBLIC cxx_std_20)
target_compile_options(sortcore PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
target_link_libraries(sortcore PUBLIC Boost::headers)

add_subdirectory(capi)
if(UPSTAGE_BUILD_GODOT)
  add_subdirectory(bindings/godot)
endif()
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bindings/web)
endif()
