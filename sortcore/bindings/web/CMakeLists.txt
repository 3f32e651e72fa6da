# sortcore.wasm has the C API and nothing of Emscripten's JavaScript. src/heap.ts loads it.
add_executable(sortcore_wasm entropy.cpp numbers.cpp)
target_link_libraries(sortcore_wasm PRIVATE sortcore_api sortcore)
set_target_properties(sortcore_wasm PROPERTIES OUTPUT_NAME sortcore SUFFIX .wasm)

get_property(functions TARGET sortcore_api PROPERTY SORTCORE_FUNCTIONS)
list(APPEND functions malloc free setTimeFromNumber)
list(TRANSFORM functions PREPEND _)
list(JOIN functions , functions)
target_link_options(sortcore_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sINITIAL_MEMORY=4MB
  "-sEXPORTED_FUNCTIONS=${functions}")

file(GLOB scripts CONFIGURE_DEPENDS src/*.ts player/*.ts *.json)
add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/upstage-sortcore-${PROJECT_VERSION}.tgz"
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/build.sh" "${PROJECT_BINARY_DIR}" ${PROJECT_VERSION}
  DEPENDS sortcore_wasm build.sh ${scripts} ../../../NOTICE ../../../docs/web.md
  COMMENT "Making the npm package and the player"
  VERBATIM)
add_custom_target(web_package DEPENDS "${PROJECT_BINARY_DIR}/upstage-sortcore-${PROJECT_VERSION}.tgz")
