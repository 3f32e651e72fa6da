#pragma once

#include "scene/level_scene.hpp"

#include <QPainterPath>

namespace upstage::prop_editor {

/// A small level in which the test character walks round one prop.
class CircledProp {
public:
    CircledProp(const Prop& prop, const LevelSettings& settings, ImageCache& images);

    bool shows(const Prop& prop) const;
    /// Returns all that the art, the shapes and the walk cover on screen.
    QRect bounds() const { return bounds_; }
    /// Returns the sprite of each part of the prop.
    std::vector<DrawItem> parts() const;
    /// Puts the character at this fraction of its round, and returns all sprites from back to
    /// front.
    std::vector<DrawItem> spritesAt(double fraction);

private:
    CircledProp(const Prop& prop, ImageCache& images, const QImage& character);

    Document document_;
    Appearances appearances_;
    LevelScene scene_{document_, appearances_};
    /// The walk, as (x, z).
    QPainterPath round_;
    QRect bounds_;
};

} // namespace upstage::prop_editor
