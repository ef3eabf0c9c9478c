# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Installs the CUDA paths under <libdir>/cupola. The default Clang's holds the headers and
# libraries; the others link to them. tools/ and plugin/ install what they build.

set(home "${CUPOLA_INSTALL_HOME}")
set(include "${CUPOLA_PATH}/include")

# In the build tree most headers are links to their sources. Install what they lead to.
file(GLOB_RECURSE headers RELATIVE "${include}" "${include}/*")
foreach(header IN LISTS headers)
  file(REAL_PATH "${include}/${header}" source)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES "${source}" DESTINATION "${home}/cuda/include/${folder}")
endforeach()
install(DIRECTORY "${CUPOLA_PATH}/lib64" DESTINATION "${home}/cuda")

foreach(major IN LISTS CUPOLA_CLANG_MAJORS)
  cupola_path_name(name ${major})
  set(path "${CUPOLA_PATH_${major}}")
  install(DIRECTORY "${path}/nvvm" "${path}/targets" DESTINATION "${home}/${name}")
  install(FILES "${path}/lib" "${path}/version.txt" "${path}/cupola.cfg" "${path}/cupola.cmake"
          DESTINATION "${home}/${name}")
  if(major EQUAL CUPOLA_DEFAULT_MAJOR)
    continue()
  endif()
  set(links "${PROJECT_BINARY_DIR}/install-links/${name}")
  file(REMOVE_RECURSE "${links}")
  file(MAKE_DIRECTORY "${links}")
  file(CREATE_LINK ../cuda/lib64 "${links}/lib64" SYMBOLIC)
  # A link to each header, as one to a folder would lead on to the default Clang's description.
  foreach(header IN LISTS headers)
    cmake_path(GET header PARENT_PATH folder)
    if(header IN_LIST CUPOLA_HEADERS_BY_CLANG)
      install(FILES "${path}/include/${header}" DESTINATION "${home}/${name}/include/${folder}")
    else()
      file(MAKE_DIRECTORY "${links}/include/${folder}")
      file(RELATIVE_PATH target "/${name}/include/${folder}" "/cuda/include/${header}")
      file(CREATE_LINK "${target}" "${links}/include/${header}" SYMBOLIC)
    endif()
  endforeach()
  install(DIRECTORY "${links}" DESTINATION "${home}")
endforeach()

include(CMakePackageConfigHelpers)
set(clang "${CUPOLA_CLANG_${CUPOLA_DEFAULT_MAJOR}}")
configure_file(cmake/CupolaConfig.cmake.in CupolaConfig.cmake @ONLY)
write_basic_package_version_file(CupolaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/CupolaConfig.cmake"
              "${PROJECT_BINARY_DIR}/CupolaConfigVersion.cmake"
        DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Cupola")
configure_file(cmake/cupola.pc.in cupola.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/cupola.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(DIRECTORY docs/man/ DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
set(docs "${CMAKE_INSTALL_DATAROOTDIR}/doc/cupola")
install(FILES README.md LICENSE DESTINATION "${docs}")
install(DIRECTORY docs examples DESTINATION "${docs}" PATTERN man EXCLUDE)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME cupola)
set(CPACK_PACKAGE_CONTACT "Cupola maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-${CUPOLA_DEFAULT_MAJOR}, clang-tools-${CUPOLA_DEFAULT_MAJOR}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
