#pragma once

#include "model/link_list.hpp"
#include "scene/level_scene.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

namespace upstage {

/// One way to fix a problem. It is applied as one step that can be undone.
struct Fix {
    QString label;
    std::function<Edits(const Document&)> edits;
};

/// One link of a cycle. Its sprite is behind that of the next link, and the last link leads to the
/// first.
struct CycleLink {
    QString name;
    /// The name by which a pin ends on the object or tile. It is empty if no pin can.
    QString id;
    QImage art;
    QRect bounds;
    sortcore::Reason reason = sortcore::Reason::Pin;
    /// The cost of dropping this edge, whether or not it is dropped.
    qint64 pixels = 0;
    bool dropped = false;

    bool isPin() const {
        return reason == sortcore::Reason::Pin || reason == sortcore::Reason::PinChain;
    }
};

/// Something that is wrong with a level, with the fixes that the editor offers for it.
struct Problem {
    /// Only the command line reports Unreadable, for a level that it cannot open.
    enum class Kind : std::uint8_t {
        Cycle,
        PinCycle,
        MissingFile,
        BadProp,
        BadReference,
        IdlePin,
        Unreadable
    };
    /// A hint is about something that may be intended. It does not fail a check.
    enum class Severity : std::uint8_t { Error, Warning, Hint };

    Kind kind = Kind::Cycle;
    Severity severity = Severity::Warning;
    QString message;
    QStringList objects;
    /// The area to show to the user. If it is empty, the objects are shown.
    QRect area;
    std::vector<CycleLink> cycle;
    /// The path of the file that cannot be read, if there is one.
    QString path;
    std::vector<Fix> fixes;
};

/// The JSON names of a problem's kind and severity.
inline constexpr auto problemWords = std::to_array(
    {"cycle", "pinRing", "missingFile", "badProp", "badReference", "idlePin", "unreadable"});
inline constexpr auto severityWords = std::to_array({"error", "warning", "hint"});

/// Each of these functions finds one kind of problem. ProblemList calls them.
std::vector<Problem> findCycles(LevelScene& scene, int group, sortcore::ComponentId component);
std::vector<Problem> findPinCycles(LevelScene& scene);
std::vector<Problem> findIdlePins(LevelScene& scene);
std::vector<Problem> findBrokenProps(LevelScene& scene);
std::vector<Problem> findBrokenHolds(const Document& document);
std::vector<Problem> findBrokenLinks(const Document& document, const LinkList& links);

} // namespace upstage
