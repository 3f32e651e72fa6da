cmake_minimum_required(VERSION 3.22)
project(UpstageSample LANGUAGES C)

find_package(Upstage REQUIRED)
add_executable(upstage-sample main.c stage.c body.c fighter.c brawl.c)
target_link_libraries(upstage-sample PRIVATE Upstage::sortcore)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2 SDL2_image)
target_link_libraries(upstage-sample PRIVATE PkgConfig::sdl)
set_target_properties(upstage-sample PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
