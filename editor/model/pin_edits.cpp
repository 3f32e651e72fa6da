#include "model/pin_edits.hpp"

#include <QSet>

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

Edits removePinsOf(const Document& document, const QStringList& ids) {
    const QSet<QString> gone(ids.begin(), ids.end());
    edit::ChangePins change{document.level().pins};
    std::erase_if(change.pins, [&](const Pin& pin) {
        return gone.contains(pin.behind) || gone.contains(pin.front);
    });
    return {std::move(change)};
}

int findPin(const Document& document, const QString& behind, const QString& front) {
    const std::vector<Pin>& pins = document.level().pins;
    const auto found = std::ranges::find_if(
        pins, [&](const Pin& pin) { return pin.behind == behind && pin.front == front; });
    return found == pins.end() ? -1 : static_cast<int>(found - pins.begin());
}

} // namespace upstage
