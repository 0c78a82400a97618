// The editor's first page: new ground, a scenario to open, or a recovery copy.
#pragma once

#include "app/editor/session.hpp"
#include "app/files/games.hpp"

namespace gabion::game {

class EditorStartPage {
public:
    using Opened = Result<std::unique_ptr<editor::Session>>;

    EditorStartPage(files::Content content, Rules rules);

    /// Draws into the panel that is open. Returns the session once it has been made, which takes another thread.
    std::unique_ptr<editor::Session> show();
    /// `source` is a scenario's id or a file.
    void open(const std::string& source);

private:
    void show_new_ground();
    void show_files();
    void open_file(const files::Path& path);
    void generate(const std::string& heightmap);

    files::Content content_;
    Rules rules_;
    std::vector<files::ListedScenario> scenarios_;
    std::vector<files::Path> drafts_;
    std::int32_t size_ = 64;
    std::size_t terrain_ = 0;
    std::string seed_ = "1";
    std::string heightmap_;
    std::string error_;
    std::future<Opened> opening_;
};

}  // namespace gabion::game
