# What `cmake --install` puts in place, and the Debian package of the same.

# The programs look for their data in ../share/gabion, so the whole may be moved.
install(TARGETS gabion gabion-cli DESTINATION bin)
install(DIRECTORY data mods ${GABION_SHARE}/sprites ${GABION_SHARE}/fonts DESTINATION share/gabion PATTERN data/sprites EXCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/gabion)
install(FILES LICENSE DESTINATION share/doc/gabion RENAME copyright)
# packaging/linux/package.sh gathers the notices.
install(DIRECTORY docs ${PROJECT_BINARY_DIR}/notices DESTINATION share/doc/gabion OPTIONAL)
install(FILES packaging/linux/gabion.desktop DESTINATION share/applications)
install(FILES packaging/linux/gabion.metainfo.xml DESTINATION share/metainfo RENAME games.gabion.Gabion.metainfo.xml)
install(FILES packaging/linux/gabion.mime.xml DESTINATION share/mime/packages RENAME gabion.xml)
install(FILES packaging/linux/gabion-relay.service packaging/linux/gabion-serve.service DESTINATION lib/systemd/system)
install(FILES data/sprites/emblem.svg DESTINATION share/icons/hicolor/scalable/apps RENAME gabion.svg)

# Each program writes its own manual page and completions.
set(generated ${PROJECT_BINARY_DIR}/generated)
foreach(program IN ITEMS gabion gabion-cli)
  foreach(pair IN ITEMS man:man/man6/${program}.6 bash:bash-completion/completions/${program} zsh:zsh/vendor-completions/_${program}
                        fish:fish/vendor_completions.d/${program}.fish)
    string(REGEX MATCH "^([a-z]+):((.*)/.*)$" pair ${pair})
    install(CODE "file(MAKE_DIRECTORY \"${generated}/${CMAKE_MATCH_3}\")
                  execute_process(COMMAND \"$<TARGET_FILE:${program}>\" --generate ${CMAKE_MATCH_1}
                                  OUTPUT_FILE \"${generated}/${CMAKE_MATCH_2}\" COMMAND_ERROR_IS_FATAL ANY)")
  endforeach()
endforeach()
install(CODE "file(MAKE_DIRECTORY \"${generated}/doc/gabion\")
              file(COPY_FILE \"${PROJECT_SOURCE_DIR}/CHANGELOG.md\" \"${generated}/doc/gabion/changelog\")
              execute_process(COMMAND gzip -9nf man/man6/gabion.6 man/man6/gabion-cli.6 doc/gabion/changelog
                              WORKING_DIRECTORY \"${generated}\" COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY ${generated}/ DESTINATION share)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gabion)
set(CPACK_PACKAGE_CONTACT "The Gabion authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tactical colony game of trenches and night attacks")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Colonists dig in by day and hold the line at night, alone or with friends.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# It needs the libraries of the release that it was built on, and its version says which that is.
set(CPACK_DEBIAN_PACKAGE_VERSION ${PROJECT_VERSION}+${distribution}${release})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1-mesa-dri)
set(CPACK_STRIP_FILES ON)
include(CPack)
