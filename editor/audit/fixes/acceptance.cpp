#include "audit/fixes/acceptance.hpp"

#include <algorithm>

namespace upstage::audit {
namespace {

bool appliesTo(const AcceptedFinding& accepted, const QString& actor, const Finding& finding) {
    return accepted.kind == finding.kind && accepted.actor == actor &&
           std::ranges::all_of(finding.objects, [&](const QString& name) {
               return accepted.objects.contains(name);
           });
}

} // namespace

bool isAccepted(const Level& level, const QString& actor, const Finding& finding) {
    return std::ranges::any_of(level.settings.accepted, [&](const AcceptedFinding& accepted) {
        return appliesTo(accepted, actor, finding) && finding.pixels <= accepted.pixels;
    });
}

Edits acceptFinding(const Document& document, const QString& actor, const Finding& finding,
                    bool accept) {
    LevelSettings settings = document.level().settings;
    std::erase_if(settings.accepted, [&](const AcceptedFinding& accepted) {
        return appliesTo(accepted, actor, finding) &&
               (!accept || accepted.objects.size() == finding.objects.size());
    });
    if (accept) {
        settings.accepted.push_back({finding.kind, actor, finding.objects, finding.pixels});
    }
    return {edit::ChangeSettings{std::move(settings)}};
}

} // namespace upstage::audit
