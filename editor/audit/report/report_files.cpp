#include "audit/report/report_files.hpp"

#include "audit/report/snapshot.hpp"
#include "audit/report/wording.hpp"
#include "formats/images.hpp"
#include "formats/level_format.hpp"
#include "formats/record_writer.hpp"
#include "problems/explanation.hpp"
#include "problems/reports.hpp"

#include <QPainter>

#include <algorithm>

namespace upstage::audit {
namespace {

constexpr int pictureWidth = 420;

Json findingJson(const Finding& finding, const QString& actor) {
    const auto pinJson = [](const Pin& pin) {
        return RecordWriter().add("behind", pin.behind).add("front", pin.front).finish();
    };
    RecordWriter record;
    record.add("kind", wordFor(finding.kind, glitchWords))
        .add("pixels", finding.pixels)
        .add("objects", finding.objects)
        .add("at", finding.pose.placement.position)
        .add("flipX", finding.pose.placement.flipX)
        .add("area", finding.area)
        .add("groundPixels", static_cast<qint64>(finding.heat.size()))
        .addUnlessDefault("popPixels", finding.popPixels)
        .addIfAny("animation", finding.animation)
        .add("message", messageOf(finding, actor));
    if (finding.kind == GlitchKind::Cycle) {
        record.add("links", linksJson(finding.cycle)).add("pins", arrayOf(finding.pins, pinJson));
    }
    return record.finish();
}

QString pictureHtml(const QImage& image, const QString& caption) {
    const int zoom = std::clamp(pictureWidth / std::max(image.width(), image.height()), 1, 4);
    return QStringLiteral(
               R"(<figure><img alt="%1" width="%2" src="data:image/png;base64,%3"><figcaption>%1</figcaption></figure>)")
        .arg(caption, QString::number(zoom * image.width()),
             QString::fromLatin1(pngBytes(image).toBase64()));
}

QString findingHtml(LevelScene& scene, const AuditInput& input, const Finding& finding,
                    const std::vector<TestedFix>& fixes) {
    const Snapshot snapshot = snapshotOf(scene, input, finding);
    QImage marked = snapshot.picture;
    QPainter(&marked).drawImage(0, 0, snapshot.marks);
    QImage heated = snapshot.picture;
    Finding open = finding;
    open.accepted = false;
    for (const HeatTile& tile : heatMapOf({&open, 1})) {
        QPainter(&heated).drawImage(tile.topLeft - snapshot.area.topLeft(), tile.image);
    }
    QString items;
    for (const TestedFix& tested : fixes) {
        items += QStringLiteral("<li>%1</li>").arg(outcomeOf(tested).toHtmlEscaped());
    }
    const QString size = QObject::tr("%1 %2").arg(pixelCount(finding.pixels), placeOf(finding)) +
                         (finding.accepted ? QObject::tr(" (accepted)") : QString());
    return QStringLiteral(
               "<section>\n<h2>%1</h2>\n<p class=\"size\">%2</p>\n<p>%3</p>\n%4\n%5\n</section>\n")
        .arg(titleOf(finding).toHtmlEscaped(), size.toHtmlEscaped(),
             messageOf(finding, input.options().actor).toHtmlEscaped(),
             items.isEmpty() ? items : QStringLiteral("<ul>%1</ul>").arg(items),
             pictureHtml(snapshot.picture, QObject::tr("As it is drawn")) +
                 pictureHtml(marked, QObject::tr("The wrong pixels")) +
                 pictureHtml(heated, QObject::tr("Where it happens")));
}

} // namespace

Json reportJson(const AuditInput& input, const AuditReport& report,
                const std::vector<std::vector<TestedFix>>& fixes) {
    Q_ASSERT(fixes.empty() || fixes.size() == report.findings.size());
    const auto fixJson = [](const TestedFix& tested) {
        return RecordWriter()
            .add("fix", tested.fix.label)
            .add("before", tested.before)
            .add("after", tested.after)
            .finish();
    };
    Json::Array open;
    Json::Array accepted;
    for (std::size_t i = 0; i < report.findings.size(); ++i) {
        Json finding = findingJson(report.findings[i], input.options().actor);
        if (!fixes.empty()) {
            finding.as<Json::Members>()->push_back(
                {QStringLiteral("fixes"), arrayOf(fixes[i], fixJson)});
        }
        (report.findings[i].accepted ? accepted : open).push_back(std::move(finding));
    }
    return Json::lines(RecordWriter()
                           .add("actor", input.options().actor)
                           .add("step", input.limits().step)
                           .add("jump", input.limits().jump)
                           .add("positions", report.positions)
                           .add("stride", input.stride())
                           .add("findings", Json::lines(std::move(open)))
                           .add("accepted", Json::lines(std::move(accepted)))
                           .finish());
}

QByteArray reportHtml(const QString& levelName, LevelScene& scene, const AuditInput& input,
                      const AuditReport& report, const std::vector<std::vector<TestedFix>>& fixes) {
    Q_ASSERT(fixes.empty() || fixes.size() == report.findings.size());
    QString sections;
    for (const bool accepted : {false, true}) {
        for (std::size_t i = 0; i < report.findings.size(); ++i) {
            if (report.findings[i].accepted == accepted) {
                sections += findingHtml(scene, input, report.findings[i],
                                        fixes.empty() ? std::vector<TestedFix>() : fixes[i]);
            }
        }
    }
    return QStringLiteral(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>%1</title>
<style>
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 84rem; margin: 2rem auto; padding: 0 1rem; }
section { border-top: 1px solid #8886; margin-top: 1.5rem; }
h2 { margin-bottom: 0; }
.size { margin-top: 0; opacity: 0.7; }
figure { display: inline-block; margin: 0 0.75rem 0 0; }
img { image-rendering: pixelated; background: #777; display: block; }
</style>
<h1>%1</h1>
<p>%2.</p>
%3</html>
)")
        .arg(QObject::tr("Audit of %1 with %2")
                 .arg(levelName, input.options().actor)
                 .toHtmlEscaped(),
             summaryOf(report), sections)
        .toUtf8();
}

} // namespace upstage::audit
