#pragma once

#include "support/solids.hpp"

#include <sortcore/scene.hpp>

#include <map>
#include <string>

namespace sortcore {

/// A scene whose objects have names, so that an order reads as text.
class Stage : public Scene {
public:
    using Scene::Scene;

    Handle put(const std::string& name, const Look& look, Vec3 position, bool flipX = false) {
        const Handle handle = add(look, {position, flipX});
        names_[handle] = name;
        return handle;
    }

    Handle put(const std::string& name, const Shape& shape, Vec3 position) {
        return put(name, support::lookOf(shape), position);
    }

    /// A part other than the first has its number after the object's name.
    std::string nameOf(Sprite sprite) const {
        return names_.at(sprite.object) + (sprite.part > 0 ? std::to_string(sprite.part) : "");
    }

    std::string text(std::span<const Sprite> sprites) const {
        std::string words;
        for (const Sprite sprite : sprites) {
            words.append(words.empty() ? 0 : 1, ' ').append(nameOf(sprite));
        }
        return words;
    }

    /// Returns the whole order as text, and validates the scene.
    std::string text() {
        const std::span<const Sprite> sprites = order();
        validate();
        return text(sprites);
    }

private:
    std::map<Handle, std::string> names_;
};

} // namespace sortcore
