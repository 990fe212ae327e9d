# What `cmake --install` puts in place. An installed tree may be moved.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/rondo)

install(TARGETS rondo_library EXPORT rondo INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/include/rondo TYPE INCLUDE)

install(EXPORT rondo NAMESPACE rondo:: FILE rondoConfig.cmake DESTINATION ${package_dir})
write_basic_package_version_file(rondoConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/rondoConfigVersion.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/rondo.pc.in rondo.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/rondo.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET rondo)
  install(TARGETS rondo)
  install(FILES docs/rondo.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
