# What `cmake --install` puts beside the library, and the Debian package of it all.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)

install(TARGETS upstage upstage-cli)

# The editor looks for these beside its own folder, so that an installation can be moved.
cmake_path(SET data NORMALIZE "${CMAKE_INSTALL_BINDIR}/../share/upstage")
cmake_path(SET manual NORMALIZE "${CMAKE_INSTALL_BINDIR}/../share/doc/upstage")
install(DIRECTORY ../examples ../schemas ../samples DESTINATION "${data}"
        PATTERN generator EXCLUDE PATTERN ".*" EXCLUDE PATTERN samples/CMakeLists.txt EXCLUDE)
install(FILES ../../tests/package/game.c DESTINATION "${data}/samples")

install(FILES "${PROJECT_BINARY_DIR}/share/upstage/web/player.js" DESTINATION "${data}/web" OPTIONAL)
if(UPSTAGE_BUILD_GODOT)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/share/upstage/godot" DESTINATION "${data}")
endif()

# For a LÖVE game to take along. Beside the static library, linkers would prefer it.
if(NOT BUILD_SHARED_LIBS)
  set_property(TARGET sortcore_shared PROPERTY EXCLUDE_FROM_ALL OFF)
  install(PROGRAMS "$<TARGET_FILE:sortcore_shared>" DESTINATION "${CMAKE_INSTALL_LIBDIR}/upstage"
          RENAME "$<TARGET_FILE_PREFIX:sortcore_shared>sortcore${CMAKE_SHARED_LIBRARY_SUFFIX}")
  # A program that is linked against it looks for this name. A copy can be shipped as it is.
  if(UNIX)
    install(PROGRAMS "$<TARGET_FILE:sortcore_shared>" DESTINATION "${CMAKE_INSTALL_LIBDIR}/upstage"
            RENAME "$<TARGET_SONAME_FILE_NAME:sortcore_shared>")
  else()
    # MSVC makes its own import library from the list of functions.
    install(FILES "$<TARGET_LINKER_FILE:sortcore_shared>"
                  "${PROJECT_BINARY_DIR}/sortcore/capi/sortcore.def"
            DESTINATION "${CMAKE_INSTALL_LIBDIR}/upstage")
  endif()
endif()

cmake_path(ABSOLUTE_PATH manual BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE full_manual)
set(docs "${full_manual}/docs")
cmake_path(ABSOLUTE_PATH data BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE full_data)
file(RELATIVE_PATH data_from_docs "${docs}" "${full_data}")
file(RELATIVE_PATH include_from_docs "${docs}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(install_manual.cmake.in install_manual.cmake @ONLY)
install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/install_manual.cmake")
install(DIRECTORY qt DESTINATION "${manual}")

if(WIN32 OR APPLE)
  return()
endif()

install(FILES upstage.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
install(FILES upstage.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/mime/packages")
install(FILES ../icons/upstage.svg
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")

# Debian keeps all of a package's terms in a file of this name, which slim systems install too.
set(terms "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/NOTICE")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${terms})
execute_process(COMMAND "${CMAKE_COMMAND}" -E cat ${terms}
                OUTPUT_FILE "${CMAKE_CURRENT_BINARY_DIR}/copyright" COMMAND_ERROR_IS_FATAL ANY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" DESTINATION "${manual}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME upstage)
set(CPACK_PACKAGE_CONTACT "The Upstage authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${PROJECT_DESCRIPTION}")
set(CPACK_PACKAGE_DESCRIPTION
"Upstage sorts sprites by their shapes, lets a designer pin an order, and warns
when orders contradict each other. This package has the editor, upstage-cli, the
examples, the manual, and sortcore: the same sorter as a C library for games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its plugins as it runs, so dpkg-shlibdeps cannot see them. Those for X11 and for the
# common image formats come with libqt6gui6, and this has the other platforms.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-image-formats-plugins)
include(CPack)
