// Several lambdas as one visitor, for std::visit.
#pragma once

#include <variant>

namespace gabion {

template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace gabion
