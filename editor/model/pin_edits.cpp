#include "model/pin_edits.hpp"

#include <QSet>

#include <algorithm>
#include <map>

namespace upstage {

std::vector<Pin> pinsWithChain(const Document& document, const QStringList& backToFront) {
    std::vector<Pin> pins = document.level().pins;
    for (qsizetype i = 1; i < backToFront.size(); ++i) {
        const Pin pin{backToFront[i - 1], backToFront[i]};
        if (findPin(document, pin.behind, pin.front) < 0 ||
            findPin(document, pin.front, pin.behind) >= 0) {
            std::erase_if(pins, [&](const Pin& old) { return old.joins(pin.behind, pin.front); });
            pins.push_back(pin);
        }
    }
    return pins;
}

Edits pinChain(const Document& document, const QStringList& backToFront) {
    return {edit::ChangePins{pinsWithChain(document, backToFront)}};
}

Edits reversePins(const Document& document, const QList<int>& indices) {
    edit::ChangePins change{document.level().pins};
    for (const int index : indices) {
        Q_ASSERT(index >= 0 && index < std::ssize(change.pins));
        change.pins[index].behind.swap(change.pins[index].front);
    }
    return {std::move(change)};
}

Edits removePins(const Document& document, const QList<int>& indices) {
    const QSet<int> gone(indices.begin(), indices.end());
    edit::ChangePins change;
    for (int index = 0; index < std::ssize(document.level().pins); ++index) {
        if (!gone.contains(index)) {
            change.pins.push_back(document.level().pins[index]);
        }
    }
    return {std::move(change)};
}

Edits removePinsOf(const Document& document, const QStringList& names) {
    const QSet<QString> gone(names.begin(), names.end());
    edit::ChangePins change{document.level().pins};
    std::erase_if(change.pins, [&](const Pin& pin) {
        return gone.contains(pin.behind) || gone.contains(pin.front);
    });
    return {std::move(change)};
}

std::vector<Pin> withEndsRenamed(std::vector<Pin> pins,
                                 const std::function<QString(const QString&)>& newName) {
    std::vector<Pin> kept;
    for (Pin& pin : pins) {
        const bool hadTwoEnds = pin.behind != pin.front;
        pin.behind = newName(pin.behind);
        pin.front = newName(pin.front);
        if (!pin.behind.isEmpty() && !pin.front.isEmpty() &&
            (!hadTwoEnds || pin.behind != pin.front)) {
            kept.push_back(std::move(pin));
        }
    }
    return kept;
}

Edits withoutPinsOfErasedTiles(const Document& document, Edits edits) {
    const std::vector<Pin>* pins = &document.level().pins;
    std::multimap<int, const edit::ChangeTiles*> changes;
    for (const Edit& next : edits) {
        if (const auto* tiles = std::get_if<edit::ChangeTiles>(&next)) {
            changes.emplace(tiles->layer, tiles);
        } else if (const auto* change = std::get_if<edit::ChangePins>(&next)) {
            pins = &change->pins;
        }
    }
    const auto isErased = [&](const QString& name) {
        const auto tile = document.locateTile(name);
        if (!tile) {
            return false;
        }
        const auto [first, last] = changes.equal_range(tile->layer);
        return std::any_of(first, last, [&](const auto& entry) {
            const auto cell = entry.second->cells.find(tile->cell);
            return cell != entry.second->cells.end() && !cell->second;
        });
    };
    edit::ChangePins kept{*pins};
    if (std::erase_if(kept.pins, [&](const Pin& pin) {
            return isErased(pin.behind) || isErased(pin.front);
        }) > 0) {
        edits.emplace_back(std::move(kept));
    }
    return edits;
}

int findPin(const Document& document, const QString& behind, const QString& front) {
    const std::vector<Pin>& pins = document.level().pins;
    const auto found = std::ranges::find_if(
        pins, [&](const Pin& pin) { return pin.behind == behind && pin.front == front; });
    return found == pins.end() ? -1 : static_cast<int>(found - pins.begin());
}

} // namespace upstage
