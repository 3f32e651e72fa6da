#include "audit/detect/finding_merge.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <QHash>
#include <QSet>

#include <algorithm>
#include <tuple>
#include <utility>

namespace upstage::audit {
namespace {

/// Findings that are at most this many pixels apart are neighbours.
constexpr int neighbourGap = 16;

/// A merged finding takes the kind that is closest to the cause. That is the lowest number here.
int precedenceOf(const Finding& finding) {
    return finding.votedWithoutArt              ? 3
           : finding.kind == GlitchKind::Pop    ? 2
           : finding.kind == GlitchKind::Misfit ? 1
                                                : 0;
}

/// Ranks by wrong pixels. In a tie, the position nearer to its floor wins, then the coordinates
/// decide.
auto rankOf(const Finding& finding) {
    const auto& [at, flipX] = finding.pose.placement;
    return std::tuple(-finding.pixels, at.y - finding.pose.floor, flipX, at.z, at.x, at.y,
                      finding.kind, finding.culprit, finding.part, finding.objects);
}

/// Returns the object, the set of pins or the suspects' model that causes a finding. Findings that
/// share it are merged however far apart they are. Returns an empty list for a cycle without pins.
QStringList globalCauseOf(const Finding& finding) {
    if (finding.suspect) {
        return {QString(), finding.prop}; // No object has an empty name.
    }
    QStringList cause =
        finding.kind == GlitchKind::Cycle ? QStringList() : QStringList{finding.culprit};
    for (const Pin& pin : finding.pins) {
        cause << pin.behind << pin.front;
    }
    cause.sort();
    return cause;
}

/// Returns whether two neighbouring findings should be merged.
bool hasSameCause(const Finding& a, const Finding& b) {
    if (a.kind == GlitchKind::Cycle || b.kind == GlitchKind::Cycle) {
        return a.kind == b.kind && a.pins == b.pins &&
               std::ranges::find_first_of(a.objects, b.objects) != a.objects.end();
    }
    return a.prop == b.prop && a.suspect.has_value() == b.suspect.has_value();
}

/// The pieces of a suspect that is reported also pop and misfit, which says nothing new.
void dropSymptomsOfSuspects(std::vector<Finding>& findings) {
    QSet<QString> pieces;
    for (const Finding& finding : findings) {
        for (const QString& piece : finding.suspect ? finding.suspect->pieces : QStringList()) {
            pieces.insert(piece);
        }
    }
    std::erase_if(findings, [&](const Finding& finding) {
        return !finding.suspect && finding.pins.empty() && !finding.objects.isEmpty() &&
               std::ranges::all_of(finding.objects,
                                   [&](const QString& name) { return pieces.contains(name); });
    });
}

void mergeInto(Finding& into, Finding other) {
    if (std::pair(precedenceOf(other), rankOf(other)) <
        std::pair(precedenceOf(into), rankOf(into))) {
        std::swap(into, other);
    }
    const bool symptom = other.kind == GlitchKind::Pop && into.kind != GlitchKind::Pop;
    into.popPixels = std::max({into.popPixels, other.popPixels, symptom ? other.pixels : 0});
    for (const QString& name : std::as_const(other.objects)) {
        if (const auto at = std::ranges::lower_bound(into.objects, name);
            at == into.objects.end() || *at != name) {
            into.objects.insert(at, name);
        }
    }
    into.heat.insert(into.heat.end(), other.heat.begin(), other.heat.end());
    into.area |= other.area;
}

void keepWorstPerPoint(std::vector<HeatPoint>& heat) {
    std::ranges::sort(heat, {}, [](const HeatPoint& one) {
        return std::tuple(one.at.z, one.at.x, one.at.y, -one.pixels);
    });
    heat.erase(std::unique(heat.begin(), heat.end(),
                           [](const HeatPoint& a, const HeatPoint& b) { return a.at == b.at; }),
               heat.end());
}

} // namespace

std::vector<Finding> mergeFindings(std::vector<Finding> findings) {
    dropSymptomsOfSuspects(findings);
    std::ranges::sort(findings, {}, [](const Finding& one) { return one.area.left(); });
    boost::disjoint_sets_with_storage<> sets(findings.size());
    QHash<QStringList, int> firstOfCause;
    for (int i = 0; i < std::ssize(findings); ++i) {
        const Finding& one = findings[i];
        if (const QStringList cause = globalCauseOf(one); !cause.isEmpty()) {
            sets.union_set(i, firstOfCause.value(cause, i));
            firstOfCause.insert(cause, i);
        }
        const QRect around =
            one.area.adjusted(-neighbourGap, -neighbourGap, neighbourGap, neighbourGap);
        for (int j = i + 1; j < std::ssize(findings) && findings[j].area.left() <= around.right();
             ++j) {
            if (around.intersects(findings[j].area) && hasSameCause(one, findings[j])) {
                sets.union_set(i, j);
            }
        }
    }
    std::vector<Finding> merged;
    std::vector<int> mergedIndexOfSet(findings.size(), -1);
    for (int i = 0; i < std::ssize(findings); ++i) {
        if (int& index = mergedIndexOfSet[sets.find_set(i)]; index < 0) {
            index = static_cast<int>(merged.size());
            merged.push_back(std::move(findings[i]));
        } else {
            mergeInto(merged[index], std::move(findings[i]));
        }
    }
    for (Finding& finding : merged) {
        keepWorstPerPoint(finding.heat);
    }
    std::ranges::sort(merged, {}, rankOf);
    return merged;
}

} // namespace upstage::audit
