# What `cmake --install` puts in place, and the Debian package of the same.

# The programs look for their data in ../share/gabion, so the whole may be moved.
install(TARGETS gabion gabion-cli DESTINATION bin)
install(DIRECTORY data mods ${GABION_SHARE}/sprites DESTINATION share/gabion PATTERN data/sprites EXCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/gabion)
install(DIRECTORY docs DESTINATION share/doc/gabion)
install(FILES packaging/gabion.desktop DESTINATION share/applications)
install(FILES packaging/gabion-relay.service packaging/gabion-serve.service DESTINATION lib/systemd/system)
install(FILES data/sprites/emblem.svg DESTINATION share/icons/hicolor/scalable/apps RENAME gabion.svg)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gabion)
set(CPACK_PACKAGE_CONTACT "The Gabion project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tactical colony game of trenches and night attacks")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Colonists dig in by day and hold the line at night, alone or with friends.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-cabin, fonts-vollkorn, fonts-dejavu-core, libgl1-mesa-dri")
set(CPACK_STRIP_FILES ON)
include(CPack)
