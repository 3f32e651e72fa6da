find_package(Boost 1.74 CONFIG REQUIRED)

# The C++ sorter, for the editor. Games get capi/.
add_library(sortcore STATIC
  src/components.cpp
  src/components_boost.cpp
  src/crowding.cpp
  src/cycle_breaker.cpp
  src/cycle_report.cpp
  src/depth_buffer.cpp
  src/feedback/cycle_packing.cpp
  src/feedback/exact_order.cpp
  src/feedback/feedback_solver.cpp
  src/feedback/sifting.cpp
  src/full_sort.cpp
  src/kernels.cpp
  src/look.cpp
  src/mask.cpp
  src/object_store.cpp
  src/order_repair.cpp
  src/overlap_graph.cpp
  src/pair_rule.cpp
  src/pin_graph.cpp
  src/point_sorter.cpp
  src/radix_sort.cpp
  src/ranked_list.cpp
  src/ranking.cpp
  src/scene.cpp
  src/scene_state.cpp
  src/shape.cpp
  src/shared_ground.cpp
  src/silhouette.cpp
  src/spatial_grid.cpp)
set_property(TARGET sortcore PROPERTY OUTPUT_NAME sortcore_cxx)
target_include_directories(sortcore PUBLIC include PRIVATE src)
target_compile_features(sortcore PUBLIC cxx_std_20)
target_compile_options(sortcore PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
target_link_libraries(sortcore PRIVATE Boost::headers)

add_subdirectory(capi)
