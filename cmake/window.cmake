# The game in its window, with its sprites and fonts.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)

gabion_library(gabion_render render)
gabion_join(gabion_render scene -O2 render)
gabion_join(gabion_render ui -O1 render/ui render/input render/platform render/audio)
target_link_libraries(gabion_render PUBLIC gabion_sim window_libraries)

gabion_program(gabion app/game)
gabion_join(gabion game -O1 app/game)
target_link_libraries(gabion PRIVATE gabion_app gabion_render)

# The game carries its fonts. Only this package's copy of Droid has Korean.
foreach(font IN ITEMS Cabin-Medium.otf Vollkorn-SemiBold.ttf DejaVuSans.ttf DroidSansFallback.ttf)
  if(NOT EXISTS ${GABION_SHARE}/fonts/${font})
    file(GLOB_RECURSE found /usr/share/fonts-droid-fallback/${font} /usr/share/fonts/${font})
    list(SORT found)
    list(POP_FRONT found source)
    if(source)
      file(COPY ${source} DESTINATION ${GABION_SHARE}/fonts FOLLOW_SYMLINK_CHAIN)
    else()
      message(WARNING "The font ${font} is not installed, so the game will do without it.")
    endif()
  endif()
endforeach()

file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/sprites/*.svg)
foreach(drawing IN LISTS drawings)
  cmake_path(GET drawing STEM name)
  set(picture ${GABION_SHARE}/sprites/${name}.png)
  add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} COMMENT "Drawing ${name}"
                     COMMAND ${RSVG_CONVERT} --zoom 2 --output ${picture} ${drawing})
  list(APPEND pictures ${picture})
endforeach()
# A picture whose drawing has gone would still be loaded.
file(GLOB stale ${GABION_SHARE}/sprites/*.png)
list(REMOVE_ITEM stale ${pictures})
if(stale)
  file(REMOVE ${stale})
endif()
add_custom_target(gabion_sprites DEPENDS ${pictures})
add_dependencies(gabion gabion_sprites)
add_dependencies(gabion-cli gabion_sprites)
