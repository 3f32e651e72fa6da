#pragma once

#include <sortcore.h>
#include <sortcore/look.hpp>

#include <array>
#include <deque>
#include <map>
#include <string>
#include <string_view>

namespace sortcore::capi {

using Tint = std::array<std::uint8_t, 3>;
inline constexpr Tint noTint{255, 255, 255};

/// A rectangle of a page, and where it goes.
struct Quad {
    std::uint32_t part = 0;
    std::int32_t page = 0;
    Vec2 source;
    /// Relative to the unflipped object.
    Rect bounds;
};

struct Animation {
    const char* name = "";
    Look look;
    /// By frame.
    std::vector<std::vector<Quad>> quads;
    /// The time at which each frame ends.
    std::vector<std::int64_t> frameEnds;

    std::size_t frameAt(std::int64_t time) const;
    /// Whether a frame can move a socket or restate an order, so that the sorter must be told.
    bool framesMatter() const;
};

struct Prop {
    const char* name = "";
    /// The tint that is in its art.
    Tint tint = noTint;
    sortcore_properties properties{};
    std::vector<std::string> sockets;
    std::map<std::string_view, Animation> animations;
    const Animation* usual = nullptr;

    /// These throw if there is none.
    const Animation& animation(std::string_view wanted) const;
    std::size_t socket(std::string_view wanted) const;
    /// Throws if the name is taken.
    const Animation& add(Animation&& added);
};

/// What a game gets pointers to. Nothing in it moves or goes before the catalogue does.
class Catalogue {
public:
    const char* keep(std::string_view text) { return texts_.emplace_back(text).c_str(); }
    const double* keep(std::vector<double> numbers);
    sortcore_properties keep(std::vector<sortcore_property> properties);

    /// Throws if it has the name and the tint of another.
    const Prop& add(Prop&& prop);
    /// Or null.
    Prop* find(std::string_view name, Tint tint = noTint);

    sortcore_rect bounds{};
    sortcore_properties levelProperties{};
    std::vector<sortcore_page> pages;
    std::vector<sortcore_marker> markers;

private:
    std::deque<std::string> texts_;
    std::deque<std::vector<double>> numbers_;
    std::deque<std::vector<sortcore_property>> properties_;
    std::map<std::pair<std::string_view, Tint>, Prop> props_;
};

} // namespace sortcore::capi
