// Sizes that several panels share, in layout units: the pixels of a window of 1280 by 720.
#pragma once

namespace gabion::render {

constexpr float kScreenMargin = 6;
constexpr float kLeftPanelWidth = 250;
constexpr float kRightPanelWidth = 200;
/// From the middle of the screen to the middle of the space between the side panels.
constexpr float kCentreShift = (kLeftPanelWidth - kRightPanelWidth) / 2;
/// Just below a roster of one row.
constexpr float kBelowRoster = 68;
/// The top of a dialog, which is clear of the roster.
constexpr float kDialogTop = 112;
/// The main menu's column of buttons.
constexpr float kMenuInset = 40;
constexpr float kMenuTop = 170;
constexpr float kMenuWidth = 232;
constexpr float kTimelineWidth = 780;
constexpr float kTrackWidth = kTimelineWidth - 16;
/// The height of the timeline's track, and of the row of buttons below it.
constexpr float kTrackHeight = 22;

}  // namespace gabion::render
