// The peer for the time that the menu takes to appear: a window with the game's context, cleared once.
#include <SFML/OpenGL.hpp>
#include <SFML/Window.hpp>

int main() {
    sf::Window window({1280, 720}, "Empty", sf::Style::Default,
                      sf::ContextSettings(24, 8, 0, 3, 3, sf::ContextSettings::Core));
    glClear(GL_COLOR_BUFFER_BIT);
    window.display();
}
