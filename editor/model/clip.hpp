#pragma once

#include "model/prop_edits.hpp"

/// Copies and pastes objects.
namespace upstage {

/// Returns a new level with these objects and markers, what they hold, the pins among them and
/// their props. It has the document's layers, so that a duplicate can go where its original is.
Level copyObjects(const Document& document, const QStringList& ids);

/// Adds the objects of `clip` under new ids, and returns those. The objects go to `layer`, or else
/// to the layers that they came from. Prop sets that the level lacks are linked: `linkedSet` reads
/// one, or returns nothing if it cannot. Props that are in no file yet are copied.
Addition pasteObjects(const Document& document, const Level& clip, Vec3 offset,
                      std::optional<int> layer,
                      const std::function<std::optional<PropSet>(const QString& path)>& linkedSet);

/// Returns the middle of the clip's objects on the ground.
Vec3 centreOf(const Level& clip);

} // namespace upstage
