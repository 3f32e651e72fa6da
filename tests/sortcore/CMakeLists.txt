add_executable(sortcore-tests
  attachment_test.cpp
  capi/c_api_test.cpp
  components_test.cpp
  crowding_test.cpp
  feedback_test.cpp
  grid_test.cpp
  incremental_test.cpp
  pair_rule_test.cpp
  pin_test.cpp
  point_sorter_test.cpp
  scale_test.cpp
  scene_test.cpp
  shape_test.cpp)
target_link_libraries(sortcore-tests PRIVATE sortcore_api test_support heap_counter GTest::gmock_main)
target_precompile_headers(sortcore-tests PRIVATE <gmock/gmock.h>)
add_test(NAME sortcore COMMAND sortcore-tests)
