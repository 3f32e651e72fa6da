#pragma once

#include "problems/live_level.hpp"
#include "support/random.hpp"

/// Random edits for the seeded tests.
namespace upstage {

/// Generates edits of every kind for a level with the props of a Yard. The space is so tight that
/// most objects overlap.
class RandomEdits {
public:
    RandomEdits(LiveLevel& level, std::uint64_t seed)
        : level_(level), document_(level.document), random_(seed) {}

    /// Returns the next edits. They may change nothing.
    Edits next();

private:
    Edits newObjects();
    Edits objectEdits(const QStringList& ids);
    Edits pinEdits(const QStringList& ids);
    Edits layerEdits();
    Edits tileEdits();
    Edits propEdits();
    Edits levelEdits();

    QStringList someIds();
    /// Puts tiles in place of some of the ids.
    QStringList withSomeTiles(QStringList names);
    QString someProp();
    /// Returns -1 if there is no such layer.
    int someLayer(bool withTiles);
    Vec3 someOffset(int reach);
    QString newName();

    LiveLevel& level_;
    const Document& document_;
    support::Random random_;
    int names_ = 0;
};

} // namespace upstage
