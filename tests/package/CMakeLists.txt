# A game's project, which package_test.sh builds outside the checkout. It knows only C.
cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES C)

if(UPSTAGE_URL)
  include(FetchContent)
  FetchContent_Declare(Upstage GIT_REPOSITORY "${UPSTAGE_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Upstage)
else()
  find_package(Upstage 0.1 REQUIRED)
endif()

add_executable(game game.c)
target_link_libraries(game PRIVATE Upstage::sortcore)
set_target_properties(game PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
