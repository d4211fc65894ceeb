# cmake --install and cpack: the program, and the libraries that know no game.
include(CMakePackageConfigHelpers)

foreach(name support gp mcts)
  if(TARGET evocard_${name})
    install(TARGETS evocard_${name} EXPORT evocard)
    install(DIRECTORY ${name}/include/ TYPE INCLUDE)
  endif()
endforeach()
if(TARGET evocard)
  install(TARGETS evocard)
endif()
include(cmake/Notices.cmake)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

get_property(uses_mpi GLOBAL PROPERTY EVOCARD_USES_MPI)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/evocard)
configure_package_config_file(cmake/evocardConfig.cmake.in evocardConfig.cmake
  INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(evocardConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT evocard NAMESPACE evocard:: FILE evocardTargets.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/evocardConfig.cmake
              ${PROJECT_BINARY_DIR}/evocardConfigVersion.cmake DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The evocard project")
  set(CPACK_PACKAGE_VENDOR "The evocard project")
  set(CPACK_PACKAGE_DESCRIPTION
      "The evocard program, and C++ libraries for evolution and Monte Carlo tree search.")
  set(CPACK_PACKAGE_FILE_NAME evocard-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION science)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # Graphviz draws trees in pages. The rest are for building against the libraries.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "graphviz, libfmt-dev, libtbb-dev")
  if(uses_mpi)
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libopenmpi-dev, openmpi-bin")
  endif()
  include(CPack)
endif()
