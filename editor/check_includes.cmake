# Fails if a source under FOLDER includes a header of the editor from outside the ALLOWED folders.
# Usage: cmake -DFOLDER=/path/to/editor/scene "-DALLOWED=scene;formats;model" -P check_includes.cmake
list(JOIN ALLOWED "|" any_allowed)
list(JOIN ALLOWED ", " allowed_text)
file(GLOB_RECURSE sources "${FOLDER}/*.cpp" "${FOLDER}/*.hpp")
foreach(source IN LISTS sources)
  file(STRINGS "${source}" includes REGEX "^#include \"")
  foreach(include IN LISTS includes)
    if(NOT include MATCHES "\"(${any_allowed})/" OR include MATCHES "\\.\\./")
      message(SEND_ERROR "${source}: ${include} points the wrong way. "
                         "This folder may include only: ${allowed_text}.")
    endif()
  endforeach()
endforeach()
