add_executable(sortcore-hashes hashes.cpp)
target_link_libraries(sortcore-hashes PRIVATE sortcore_api test_fights)
add_test(NAME sortcore-hashes COMMAND sortcore-hashes)
