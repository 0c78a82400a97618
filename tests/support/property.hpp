// RapidCheck inside doctest, always from the same seed.
#pragma once

#include <sstream>

#include <doctest/doctest.h>
#include <rapidcheck.h>

namespace gabion::test {

/// From `least` to `most`, both included, evenly however small the case.
inline int pick(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

template <class Claim>
void for_all(int cases, Claim claim) {
    rc::detail::TestParams params;
    params.seed = 1914;
    params.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(claim, rc::detail::TestMetadata{}, params);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    CHECK_MESSAGE(result.template is<rc::detail::SuccessResult>(), report.str());
}

}  // namespace gabion::test
