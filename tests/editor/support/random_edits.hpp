#pragma once

#include "problems/live_level.hpp"
#include "support/random.hpp"

namespace upstage {

/// Makes up edits of every kind for a level of the props of a Yard, in a space so tight that most
/// things overlap.
class RandomEdits {
public:
    RandomEdits(LiveLevel& level, std::uint64_t seed)
        : level_(level), document_(level.document), random_(seed) {}

    /// They may change nothing.
    Edits next();

private:
    Edits newObjects();
    Edits ofObjects(const QStringList& ids);
    Edits ofPins(const QStringList& ids);
    Edits ofLayers();
    Edits ofTiles();
    Edits ofProps();
    Edits ofLevel();

    QStringList someIds();
    QString someProp();
    /// -1 if there is none.
    int someLayer(bool withTiles);
    Vec3 someOffset(int reach);
    QString newName();

    LiveLevel& level_;
    const Document& document_;
    support::Random random_;
    int names_ = 0;
};

} // namespace upstage
