#include "ui/session/pin_outlook.hpp"

namespace upstage {

PinOutlook PinOutlook::of(ProblemList& problems, const std::vector<Pin>& pins) {
    constexpr qsizetype namesToList = 6;
    const std::vector<Problem> added = problems.preview(pins);
    if (added.empty()) {
        return {false, QObject::tr("Closes no cycle.")};
    }
    QStringList names;
    for (const CycleLink& link : added.front().cycle) {
        names << link.name;
    }
    if (names.size() > namesToList) {
        names = names.mid(0, namesToList) << QObject::tr("%1 more").arg(names.size() - namesToList);
    }
    const QString last = names.takeLast();
    return {true,
            QObject::tr("Would close a cycle through %1 and %2.").arg(names.join(u", "), last),
            added.front().message};
}

} // namespace upstage
