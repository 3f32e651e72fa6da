#pragma once

#include "model/prop.hpp"

#include <QImage>

/// The figure that shows how a prop sorts.
namespace upstage::prop_editor {

QImage testCharacterArt(int height);
/// Returns the prop "character". `path` is where its level finds `art`.
Prop testCharacterProp(const QImage& art, const QString& path);

} // namespace upstage::prop_editor
