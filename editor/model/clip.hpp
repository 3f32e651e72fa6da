#pragma once

#include "model/prop_edits.hpp"

namespace upstage {

/// A level of its own with these objects, what they hold, the pins among them and their props. Its
/// layers are the document's, so that a duplicate can go where its original is.
Level copyObjects(const Document& document, const QStringList& ids);

/// Adds the objects of `clip` under new ids, which it gives. They go to `layer`, or without one to
/// the layers that they came from. Prop sets that the level lacks are linked; `linkedSet` reads
/// one, and is null if it cannot. Props that no file has yet are copied.
Addition pasteObjects(const Document& document, const Level& clip, Vec3 offset,
                      std::optional<int> layer,
                      const std::function<std::optional<PropSet>(const QString& path)>& linkedSet);

/// The middle of the clip's objects on the ground.
Vec3 centreOf(const Level& clip);

} // namespace upstage
