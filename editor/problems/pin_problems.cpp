#include "model/holding.hpp"
#include "model/object_links.hpp"
#include "model/pin_edits.hpp"
#include "problems/problem.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace upstage {
namespace {

using Severity = Problem::Severity;

struct IdleReason {
    Severity severity = Severity::Hint;
    QString cause;
};

/// Removes the last copy of a pin. Only the first copy counts, also in a pin cycle.
Edits removeLastPin(const Document& document, const QString& behind, const QString& front) {
    const std::vector<Pin>& pins = document.level().pins;
    const auto last = std::find_if(pins.rbegin(), pins.rend(), [&](const Pin& pin) {
        return pin.behind == behind && pin.front == front;
    });
    return removePins(document, {static_cast<int>(pins.rend() - last) - 1});
}

/// Returns whether two tiles or unheld objects overlap in any frame, with all that they hold.
bool overlap(LevelScene& scene, const QString& first, const QString& second) {
    if (scene.boundsOf(first).intersects(scene.boundsOf(second))) {
        return true;
    }
    for (const DrawItem& own : scene.spritesOf(first)) {
        for (const DrawItem& other : scene.spritesOf(second)) {
            if (scene.sorter(own.group).explain(own.sprite, other.sprite).boundsOverlap) {
                return true;
            }
        }
    }
    return false;
}

/// Returns why a pin has no effect, or nothing if it has one. `pinsOn` counts the pins with an end
/// on each object or on what it holds.
std::optional<IdleReason> whyIdle(LevelScene& scene, const Pin& pin,
                                  const QHash<QString, int>& pinsOn) {
    const Document& document = scene.document();
    for (const QString& id : {pin.behind, pin.front}) {
        if (!document.layerOf(id)) {
            const QString cause = document.tileNames().find(id)
                                      ? QObject::tr("the level has no tile “%1”")
                                      : QObject::tr("the level has no object “%1”");
            return IdleReason{Severity::Error, cause.arg(id)};
        }
    }
    if (pin.behind == pin.front) {
        return IdleReason{Severity::Warning, document.locate(pin.behind)
                                                 ? QObject::tr("both of its ends are one object")
                                                 : QObject::tr("both of its ends are one tile")};
    }
    const int behind = *document.layerOf(pin.behind);
    const int front = *document.layerOf(pin.front);
    if (!sortTogether(document.level(), behind, front)) {
        return behind < front
                   ? IdleReason{Severity::Hint, QObject::tr("their layers already draw them so")}
                   : IdleReason{Severity::Warning,
                                QObject::tr("their layers draw them the other way around")};
    }
    if (document.layer(behind).settings.sort != SortMode::Graph) {
        return IdleReason{Severity::Hint, QObject::tr("pins only work in graph layers")};
    }
    const QString first = outermostHolder(document, pin.behind);
    const QString second = outermostHolder(document, pin.front);
    if (first == second) {
        return IdleReason{
            Severity::Hint,
            QObject::tr("they are held together, in the order that the holder's prop states")};
    }
    // A pin in a chain can matter though its own two ends are apart.
    if (pinsOn[first] == 1 && pinsOn[second] == 1 && !overlap(scene, first, second)) {
        return IdleReason{Severity::Hint, QObject::tr("the two do not overlap where they stand")};
    }
    return std::nullopt;
}

} // namespace

std::vector<Problem> findIdlePins(LevelScene& scene) {
    const std::vector<Pin>& pins = scene.document().level().pins;
    QHash<QString, int> pinsOn;
    for (const Pin& pin : pins) {
        ++pinsOn[outermostHolder(scene.document(), pin.behind)];
        ++pinsOn[outermostHolder(scene.document(), pin.front)];
    }
    std::vector<Problem> problems;
    QSet<std::pair<QString, QString>> seen;
    for (const Pin& pin : pins) {
        const std::pair ends(pin.behind, pin.front);
        const auto idle = seen.contains(ends)
                              ? IdleReason{Severity::Hint, QObject::tr("it is listed twice")}
                              : whyIdle(scene, pin, pinsOn);
        seen.insert(ends);
        if (idle) {
            const auto remove = [ends](const Document& document) {
                return removeLastPin(document, ends.first, ends.second);
            };
            problems.push_back(
                {.kind = idle->severity == Severity::Error ? Problem::Kind::BadReference
                                                           : Problem::Kind::IdlePin,
                 .severity = idle->severity,
                 .message = QObject::tr("The pin “%1 behind %2” has no effect: %3.")
                                .arg(pin.behind, pin.front, idle->cause),
                 .objects = pin.behind == pin.front ? QStringList{pin.behind}
                                                    : QStringList{pin.behind, pin.front},
                 .fixes = {{QObject::tr("Delete the pin"), remove}}});
        }
    }
    return problems;
}

} // namespace upstage
