#include "formats/typos.hpp"

#include <algorithm>

namespace upstage {

QStringList warningsOf(const Typos& typos) {
    QStringList warnings;
    for (const auto& [place, warning] : typos) {
        warnings << warning;
    }
    return warnings;
}

bool isTypoOf(QStringView typed, QLatin1String known) {
    if (typed == known || std::abs(typed.size() - known.size()) > 1) {
        return false;
    }
    QString first = typed.toString().toLower();
    QString second = QString(known).toLower();
    const qsizetype common = std::ranges::mismatch(first, second).in1 - first.begin();
    first.remove(0, common);
    second.remove(0, common);
    while (!first.isEmpty() && !second.isEmpty() && first.back() == second.back()) {
        first.chop(1);
        second.chop(1);
    }
    constexpr qsizetype shortestKey = 3;
    const qsizetype differing = std::max(first.size(), second.size());
    const bool isSwap =
        first.size() == 2 && second.size() == 2 && first[0] == second[1] && first[1] == second[0];
    return differing == 0 || (known.size() >= shortestKey && (differing == 1 || isSwap));
}

} // namespace upstage
