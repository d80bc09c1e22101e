# Defines what `cmake --install` installs, and the Debian package that CPack builds from it.
include(GNUInstallDirs)
set(packaging ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS parlor)
install(PROGRAMS ${packaging}/parlor-admin TYPE BIN)
install(FILES README.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS)
install(FILES ${packaging}/parlor.conf ${packaging}/nginx.conf
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)

# The systemd unit needs the program's absolute path, and `cmake --install --prefix` can still
# change that path, so the unit is generated at install time.
install(CODE "
  set(bindir [[${CMAKE_INSTALL_BINDIR}]])
  cmake_path(ABSOLUTE_PATH bindir BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
  configure_file([[${packaging}/parlor.service.in]] [[${PROJECT_BINARY_DIR}/parlor.service]] @ONLY)")
install(FILES ${PROJECT_BINARY_DIR}/parlor.service DESTINATION lib/systemd/system)
install(FILES ${packaging}/parlor.sysusers DESTINATION lib/sysusers.d RENAME parlor.conf)

# Only the package installs the settings into /etc, because dpkg keeps an operator's changes to them
# and `cmake --install` would overwrite those.
install(FILES ${packaging}/parlor.conf DESTINATION /etc/parlor COMPONENT settings EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS
    "${PROJECT_BINARY_DIR};parlor;Unspecified;/;${PROJECT_BINARY_DIR};parlor;settings;/")
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Parlor maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game server for a club, a class or a few friends")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Parlor serves Tri-D chess, riichi mahjong and Carcassonne to browsers and
programs, and stores every move before anybody sees it.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DEPENDS adduser)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS nginx)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${packaging}/debian/)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
