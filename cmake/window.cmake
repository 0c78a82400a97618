# The game in its window, and its sprites.

find_package(SFML 2.5 REQUIRED window audio)
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
find_package(Fontconfig REQUIRED)
pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET epoxy)
find_package(glm REQUIRED)
find_package(X11 REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

gabion_library(gabion_render render)
target_link_libraries(gabion_render PUBLIC gabion_sim sfml-window sfml-audio PkgConfig::IMGUI glm::glm
                      PRIVATE Fontconfig::Fontconfig PkgConfig::EPOXY PkgConfig::OPENAL PkgConfig::STB)

gabion_program(gabion app/game)
target_link_libraries(gabion PRIVATE gabion_app gabion_render X11::X11 PkgConfig::EPOXY)
set_source_files_properties(app/game/platform/display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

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
