# The programs' icon and manifest on Windows, and the folder that packaging/windows/package.sh packs.

set(icon ${PROJECT_BINARY_DIR}/gabion.ico)
foreach(side IN ITEMS 16 32 48 256)
  list(APPEND draw_icons COMMAND ${RSVG_CONVERT} -w ${side} -h ${side} -o icon-${side}.png ${PROJECT_SOURCE_DIR}/data/sprites/emblem.svg)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS data/sprites/emblem.svg ${draw_icons}
                   COMMAND icotool --create -o ${icon} icon-16.png icon-32.png icon-48.png --raw icon-256.png)
configure_file(packaging/windows/gabion.rc.in gabion.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/gabion.rc PROPERTIES OBJECT_DEPENDS ${icon})
foreach(program IN ITEMS gabion gabion-cli)
  target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/gabion.rc)
  # As much as a thread has on Linux.
  target_link_options(${program} PRIVATE -Wl,--stack,8388608)
  # app/platform/windows/utf8_paths.cpp explains.
  target_link_options(${program} PRIVATE -Wl,--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endforeach()
set_target_properties(gabion PROPERTIES WIN32_EXECUTABLE ON)

install(TARGETS gabion gabion-cli DESTINATION .)
install(FILES $ENV{GABION_PREFIX}/bin/OpenAL32.dll $ENV{GABION_PREFIX}/bin/libsndfile.dll README.md CHANGELOG.md DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY data mods ${GABION_SHARE}/sprites ${GABION_SHARE}/fonts DESTINATION share/gabion PATTERN data/sprites EXCLUDE)
install(DIRECTORY docs DESTINATION .)
