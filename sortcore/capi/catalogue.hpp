#pragma once

#include <sortcore.h>
#include <sortcore/collision/body.hpp>

#include <array>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

// Stores a world's props, and all other data that a game gets pointers to.
namespace sortcore::capi {

using Tint = std::array<std::uint8_t, 3>;
inline constexpr Tint noTint{255, 255, 255};

/// A rectangle of an atlas page, and the place where it is drawn.
struct Quad {
    std::uint32_t part = 0;
    std::int32_t page = 0;
    Vec2 source;
    /// The place on screen, relative to the unflipped object.
    Rect bounds;
    /// The size on the page.
    Vec2 size{bounds.width(), bounds.height()};
};

struct Animation {
    const char* name = "";
    Look look;
    /// The quads of each frame.
    std::vector<std::vector<Quad>> quads;
    /// The time at which each frame ends.
    std::vector<std::int64_t> frameEnds;
    bool once = false;
    /// These two are made when they are first needed.
    mutable std::map<std::int32_t, std::unique_ptr<Animation>> scaledCopies{};
    mutable std::optional<Body> cachedBody{};

    /// Returns itself for 100 percent. Throws if the result would pass a limit.
    const Animation& scaledTo(std::int32_t percent) const {
        return percent == 100 ? *this : scaledCopy(percent);
    }
    const Animation& scaledCopy(std::int32_t percent) const;
    const Body& body() const;
    std::size_t frameAt(std::int64_t time) const;
    /// Returns whether a frame can move a socket or change the stated order. The sorter must then
    /// be told each frame.
    bool framesMatter() const;
};

struct Prop {
    const char* name = "";
    /// The tint that the export has already applied to the art.
    Tint tint = noTint;
    sortcore_properties properties{};
    std::vector<std::string> sockets;
    std::map<std::string_view, Animation> animations;
    const Animation* defaultAnimation = nullptr;
    /// The number of objects that are made from it. Ground tiles do not count.
    mutable std::size_t users = 0;

    /// These throw a Failure if nothing has that name.
    const Animation& animation(std::string_view wanted) const;
    std::size_t socket(std::string_view wanted) const;
    /// Throws if the name is taken.
    const Animation& add(Animation&& added);
};

/// Owns the data that a game gets pointers to. Nothing in it moves, and only a prop can be freed
/// before the catalogue is destroyed.
class Catalogue {
public:
    /// Equal texts share one copy, so defining a prop again and again takes no more memory.
    const char* store(std::string_view text) { return texts_.emplace(text).first->c_str(); }
    const double* store(std::vector<double> numbers);
    sortcore_properties store(std::vector<sortcore_property> properties);

    /// Throws if another prop has the same name and tint.
    const Prop& add(Prop&& prop);
    /// Returns null if there is no such prop.
    Prop* find(std::string_view name, Tint tint = noTint);
    /// Returns whether the catalogue had this prop.
    bool remove(const Prop& prop);
    bool hasUsers() const;

private:
    std::unordered_set<std::string> texts_;
    std::deque<std::vector<double>> numbers_;
    std::deque<std::vector<sortcore_property>> properties_;
    std::map<std::pair<std::string_view, Tint>, Prop> props_;
};

} // namespace sortcore::capi
