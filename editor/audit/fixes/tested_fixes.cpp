#include "audit/fixes/tested_fixes.hpp"

#include "audit/detect/suspect_scan.hpp"
#include "audit/fixes/depth_cuts.hpp"
#include "audit/fixes/suspect_fixes.hpp"
#include "authoring/shape_fitting.hpp"
#include "model/prop_edits.hpp"
#include "model/shape_edits.hpp"
#include "problems/cycle_problems.hpp"

#include <algorithm>
#include <iterator>

namespace upstage::audit {
namespace {

/// Applies each fix to a copy of the level, audits the copy, and undoes the fix.
class FixTester {
public:
    FixTester(const Level& level, Options options, const Finding& finding, RunControl control)
        : document_(level), options_(std::move(options)), finding_(finding), control_(control) {
        options_.minPixels = 1; // A result of 0 must mean that no pixel is wrong.
        const AuditInput input(scene_, options_);
        if (finding.suspect) {
            // Equal suspects may be all over the level, so only the worst one is tested.
            control_.focus = groundAround(input, *finding.suspect);
            return;
        }
        control_.focus = QRect();
        for (const HeatPoint& heat : finding.heat) {
            *control_.focus |= QRect(heat.at.x, heat.at.z, 1, 1);
        }
        // Audit all around the objects, because a fix may only move the glitch to another side.
        for (const QString& name : finding.objects) {
            for (const DrawItem& sprite : scene_.spritesOf(name)) {
                *control_.focus |= input.blockedArea(
                    {sprite.item->appearance, sprite.sprite.part, sprite.placement});
            }
        }
    }

    std::vector<Fix> proposals() {
        std::vector<Fix> fixes;
        if (finding_.suspect) {
            const SuspectModel& model = *finding_.suspect->model;
            if (model.kind == GlitchKind::Rug) {
                fixes.push_back(flattenFix(document_, model, appearances_.images()));
            } else if (std::optional<Fix> join =
                           joinFix(document_, model, document_.locate(options_.actor)->layer)) {
                fixes.push_back(std::move(*join));
            }
            return fixes;
        }
        for (const Pin& pin : finding_.pins) {
            const auto isSamePin = [&](const Pin& made) {
                return made.joins(pin.behind, pin.front);
            };
            if (std::ranges::any_of(document_.level().pins, isSamePin)) {
                std::ranges::move(pinFixes(pin.behind, pin.front), std::back_inserter(fixes));
            }
        }
        if (finding_.kind == GlitchKind::Cycle) {
            for (const CycleLink& link : finding_.cycle) {
                if (const Object* object = document_.object(link.id);
                    object != nullptr && finding_.objects.contains(link.id)) {
                    proposeCuts(object->prop, link.name.mid(link.id.size() + 1), fixes);
                }
            }
        } else if (const std::shared_ptr<const Appearance> appearance =
                       appearances_.get(finding_.prop);
                   finding_.kind != GlitchKind::YSort && appearance->isIntact()) {
            // A cut would only hide a wrong shape, and a fitted shape must not replace a right one.
            if (finding_.kind != GlitchKind::Unsortable &&
                DepthImage(*appearance, finding_.part, false).misfitDepths) {
                proposeFit(fixes);
            } else {
                proposeCuts(finding_.prop, appearance->partNames[finding_.part], fixes);
            }
        }
        return fixes;
    }

    /// Returns the most wrong pixels that remain with this fix, or nothing if the run is cancelled.
    std::optional<int> wrongPixelsWith(const Fix& fix) {
        const qint64 droppedBefore = droppedEdgePixels();
        const int steps = document_.history().index();
        document_.commit(fix.label, fix.edits(document_));
        const std::optional<AuditReport> report =
            auditor_.run(AuditInput(scene_, options_), control_);
        // A fix may create a cycle that exists without the actor. The audit ignores those, so count
        // them here.
        auto worst = static_cast<int>(std::max<qint64>(droppedEdgePixels() - droppedBefore, 0));
        if (report) {
            for (const Finding& found : report->findings) {
                worst = isRelated(found) ? std::max(worst, found.pixels) : worst;
            }
        }
        document_.history().setIndex(steps);
        return report ? std::optional(worst) : std::nullopt;
    }

private:
    /// Returns whether `found` counts against the fix. A fix for a cycle is judged only by cycles,
    /// and not by other glitches of the same objects.
    /// A join is also judged by the objects that it makes.
    bool isRelated(const Finding& found) const {
        if (finding_.kind == GlitchKind::LooseTiles) {
            const QString& joined = document_.level().settings.tileProps.back().prop;
            return found.prop == finding_.prop || found.prop == joined;
        }
        return std::ranges::find_first_of(found.objects, finding_.objects) != found.objects.end() &&
               (finding_.kind != GlitchKind::Cycle || found.kind == GlitchKind::Cycle);
    }

    qint64 droppedEdgePixels() {
        const int group = scene_.spritesOf(options_.actor).front().group;
        qint64 pixels = 0;
        for (const sortcore::ComponentId component : scene_.sorter(group).costlyComponents()) {
            for (const sortcore::Edge& edge : scene_.sorter(group).droppedEdges(component)) {
                pixels += edge.pixels;
            }
        }
        return pixels;
    }

    void propose(const QString& label, const QString& reference, const Prop& changed,
                 std::vector<Fix>& fixes) {
        // The shapes of a turned or scaled object are derived, and cannot be changed.
        if (changed.transform == ObjectTransform() &&
            std::ranges::find(proposed_, changed) == proposed_.end()) {
            proposed_.push_back(changed);
            fixes.push_back({label, [=](const Document& document) {
                                 return changeProp(document, reference,
                                                   [&](Prop& prop) { prop = changed; });
                             }});
        }
    }

    void proposeCuts(const QString& reference, const QString& partName, std::vector<Fix>& fixes) {
        const std::shared_ptr<const Appearance> appearance = appearances_.get(reference);
        if (!appearance->isIntact()) {
            return;
        }
        const Prop& prop = *document_.prop(reference);
        const std::size_t part = std::max<qsizetype>(appearance->partNames.indexOf(partName), 0);
        const sortcore::Shape& shape = appearance->look.parts()[part].shape;
        const sortcore::Box box = shape.bounds();
        const Vec3 size = box.max - box.min;
        if (size.y == 0 || size.z < 2 || std::max(size.x, size.z) > maxFootprintSide) {
            return;
        }
        QRect art = appearance->bounds;
        for (const Animation& animation : prop.animations) {
            art |= appearances_.get(reference, animation.name)->bounds;
        }
        for (const std::vector<CutLine>& lines :
             {cutLinesAtDescents(shape, 1), cutLinesAtDescents(shape, 3),
              std::vector(1, straightCutLine(shape, box.min.z + size.z / 2))}) {
            if (Prop cut = prop; cutPartInDepth(cut, part, shape, art, lines)) {
                const bool straight =
                    lines.front() == straightCutLine(shape, box.min.z + size.z / 2);
                propose(
                    (straight ? QObject::tr("Cut “%1” into %2 parts, straight across")
                              : QObject::tr("Cut “%1” into %2 parts"))
                        .arg(reference, QString::number(cut.parts.size() - prop.parts.size() + 1)),
                    reference, cut, fixes);
            }
        }
    }

    void proposeFit(std::vector<Fix>& fixes) {
        const Prop& prop = *document_.prop(finding_.prop);
        if (Prop fitted = prop; fitProp(fitted, fitHintsOf(document_.level().settings),
                                        appearances_.images(), PartsToFit::All)) {
            for (std::size_t part = 0; part < prop.parts.size(); ++part) {
                fitted.parts[part] = (part == finding_.part ? fitted : prop).parts[part];
            }
            propose(QObject::tr("Fit the shape of “%1” to its art").arg(finding_.prop),
                    finding_.prop, fitted, fixes);
        }
    }

    Document document_;
    Appearances appearances_{document_};
    LevelScene scene_{document_, appearances_};
    Options options_;
    const Finding& finding_;
    RunControl control_;
    Auditor auditor_;
    std::vector<Prop> proposed_;
};

} // namespace

std::vector<TestedFix> findFixes(const Level& level, const Options& options, const Finding& finding,
                                 const RunControl& control) {
    FixTester tester(level, options, finding, control);
    std::vector<TestedFix> fixes;
    for (Fix& fix : tester.proposals()) {
        const std::optional<int> after = tester.wrongPixelsWith(fix);
        if (!after) {
            return {};
        }
        if (2 * *after <= finding.pixels) {
            fixes.push_back({std::move(fix), finding.pixels, *after});
        }
    }
    std::ranges::stable_sort(fixes, {}, &TestedFix::after);
    if (!fixes.empty() && fixes.front().after == 0) {
        std::erase_if(fixes, [](const TestedFix& tested) { return tested.after > 0; });
    }
    return fixes;
}

} // namespace upstage::audit
