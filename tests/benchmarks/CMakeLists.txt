find_package(benchmark CONFIG REQUIRED)

add_executable(upstage-bench brawl_bench.cpp graph_bench.cpp point_bench.cpp)
target_link_libraries(upstage-bench PRIVATE
  sortcore_api test_fights heap_counter benchmark::benchmark_main)
if(UPSTAGE_BUILD_EDITOR)
  target_sources(upstage-bench PRIVATE
    audit_bench.cpp editor_bench.cpp editor_window.cpp project_bench.cpp)
  target_link_libraries(upstage-bench PRIVATE upstage_cli upstage_window)
endif()

add_executable(native-frames native_frames.cpp)
target_link_libraries(native-frames PRIVATE sortcore_api sortcore)
