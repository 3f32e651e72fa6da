add_library(fuzz_calls OBJECT calls.cpp)
target_link_libraries(fuzz_calls PUBLIC sortcore_api)

add_library(fuzz_readers OBJECT folder.cpp readers.cpp)
target_link_libraries(fuzz_readers PUBLIC upstage_import)
target_compile_definitions(fuzz_readers PRIVATE UPSTAGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(library fuzz_calls fuzz_readers)
  target_include_directories(${library} PUBLIC ..)
  # Only the product's branches should guide a fuzzer.
  target_compile_options(${library} PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
endforeach()

add_custom_target(fuzzers)

# A fuzzer that calls `function`, and a test that replays its seeds and its past findings.
function(upstage_fuzzer name function)
  add_executable(fuzz-${name} entry.cpp)
  target_compile_definitions(fuzz-${name} PRIVATE FUZZED=${function})
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${name})
  file(GLOB inputs CONFIGURE_DEPENDS seeds/${name}/*)
  add_test(NAME fuzz-${name} COMMAND fuzz-${name} -runs=1 -timeout=60 -rss_limit_mb=4096 ${inputs})
endfunction()

upstage_fuzzer(capi tryCalls fuzz_calls sortcore_api)
upstage_fuzzer(levels tryLevel fuzz_readers)
upstage_fuzzer(tiled tryImport fuzz_readers)
upstage_fuzzer(ldtk-aseprite tryImport fuzz_readers)
upstage_fuzzer(binary tryBinary fuzz_readers)
