# The C sample is built as a game would be: by a project of its own, against the installed library.
# So only those who ask for it need SDL.
set(prefix "${CMAKE_CURRENT_BINARY_DIR}/prefix")
set(program "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/upstage-sample${CMAKE_EXECUTABLE_SUFFIX}")
file(GLOB sources CONFIGURE_DEPENDS sdl/*)
if(NOT MSVC)
  set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes)
  if(UPSTAGE_WARNINGS_AS_ERRORS)
    list(APPEND warnings -Werror)
  endif()
  list(JOIN warnings " " warnings)
endif()
add_custom_command(OUTPUT "${program}"
  COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}/sortcore" --prefix "${prefix}"
  COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_SOURCE_DIR}/sdl" -B sdl -G "${CMAKE_GENERATOR}"
          "-DCMAKE_PREFIX_PATH=${prefix}" "-DCMAKE_C_FLAGS=${warnings}" -DCMAKE_BUILD_TYPE=Release
          "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
  COMMAND "${CMAKE_COMMAND}" --build sdl --clean-first
  DEPENDS Upstage::sortcore ${sources}
  VERBATIM)
add_custom_target(upstage-sample-sdl DEPENDS "${program}")
