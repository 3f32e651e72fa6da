#pragma once

#include "scene/level_scene.hpp"

#include <functional>

namespace upstage {

/// One way to mend a problem, as an undoable step.
struct Fix {
    QString label;
    std::function<Edits(const Document&)> edits;
};

/// One link of a cycle: this sprite is behind that of the next link, or of the first.
struct CycleLink {
    QString name;
    /// Empty for a tile.
    QString id;
    QImage art;
    QRect bounds;
    sortcore::Reason reason = sortcore::Reason::Pin;
    /// What giving way costs, or would cost.
    qint64 pixels = 0;
    bool gaveWay = false;

    bool isPin() const {
        return reason == sortcore::Reason::Pin || reason == sortcore::Reason::PinChain;
    }
};

struct Problem {
    enum class Kind : std::uint8_t {
        Cycle,
        PinRing,
        MissingFile,
        BadProp,
        BadReference,
        IdlePin,
        Unreadable
    };
    /// A hint is something that may well be meant, and does not fail a check.
    enum class Severity : std::uint8_t { Error, Warning, Hint };

    Kind kind = Kind::Cycle;
    Severity severity = Severity::Warning;
    QString message;
    QStringList objects;
    /// Where to look. Empty means at the objects.
    QRect area;
    std::vector<CycleLink> cycle;
    /// For a file that cannot be read.
    QString path;
    std::vector<Fix> fixes;
};

/// The names that JSON output gives to a problem's kind and severity.
inline constexpr std::array problemWords{"cycle",        "pinRing", "missingFile", "badProp",
                                         "badReference", "idlePin", "unreadable"};
inline constexpr std::array severityWords{"error", "warning", "hint"};

/// Each kind of problem has its own finder.
std::vector<Problem> findCycles(LevelScene& scene, int group, sortcore::TangleId tangle);
std::vector<Problem> findPinRings(LevelScene& scene);
std::vector<Problem> findIdlePins(LevelScene& scene);
std::vector<Problem> findBrokenProps(LevelScene& scene);
std::vector<Problem> findBrokenHolds(const Document& document);

} // namespace upstage
