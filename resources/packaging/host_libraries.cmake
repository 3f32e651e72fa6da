# Gives a build for another system those of this system's libraries that are headers or sources.

# Makes find_package() accept the targets that are defined here.
function(upstage_provide package)
  set(redirect "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}")
  file(CONFIGURE OUTPUT "${redirect}Config.cmake" CONTENT "")
  file(CONFIGURE OUTPUT "${redirect}ConfigVersion.cmake" CONTENT "set(PACKAGE_VERSION_COMPATIBLE ON)")
endfunction()

# The headers get a folder of their own, because /usr/include also holds this system's C library.
function(upstage_provide_headers package target folder)
  set(headers "${PROJECT_BINARY_DIR}/host-headers")
  file(MAKE_DIRECTORY "${headers}")
  file(CREATE_LINK "/usr/include/${folder}" "${headers}/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE "${headers}")
  upstage_provide(${package})
endfunction()

upstage_provide_headers(Boost Boost::headers boost)
upstage_provide_headers(nlohmann_json nlohmann_json::nlohmann_json nlohmann)
if(WIN32)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
  upstage_provide(GTest)
endif()
