#include "audit/report/wording.hpp"

#include "problems/cycle_problems.hpp"
#include "problems/explanation.hpp"

#include <QLocale>

#include <algorithm>
#include <array>

namespace upstage::audit {
namespace {

constexpr qsizetype namesInTitle = 3;

QString withCommas(qint64 number) {
    return QLocale(QLocale::English).toString(number);
}

QString causeOfLooseTiles(const Suspect& suspect, const QString& actor, const QString& pixels) {
    if (suspect.pieces.size() == 1) {
        return QObject::tr("The tile %2 stands, but its layer does not sort with %1, who is drawn "
                           "on the wrong side of it over %3.")
            .arg(actor, suspect.name, pixels);
    }
    return (suspect.sortsWithActor
                ? QObject::tr("The %4 tiles at %2 show one thing, but each sorts by itself. %1 "
                              "slips between them, which draws %3 wrongly.")
                : QObject::tr("The %4 tiles at %2 show one thing that stands, but not all of them "
                              "sort with %1, who is drawn on the wrong side of it over %3."))
        .arg(actor, suspect.name, pixels, withCommas(suspect.pieces.size()));
}

QString causeOf(const Finding& finding, const QString& actor) {
    const QString pixels = pixelCount(finding.pixels);
    switch (finding.kind) {
    case GlitchKind::Cycle:
        return QObject::tr(
                   "%1 closes a cycle: %2. “%3 behind %4” is dropped, which draws %5 wrongly.")
            .arg(actor, describeCycle(finding.cycle, true), finding.cycle.back().name,
                 finding.cycle.front().name, pixels);
    case GlitchKind::Unsortable:
        return QObject::tr("%2 both hides %1 and is hidden by it, so no order of whole sprites is "
                           "right. The better one gets %3 wrong.")
            .arg(actor, finding.culprit, pixels);
    case GlitchKind::Pop:
        return QObject::tr("A step of one pixel swaps %1 and %2 over %3, although neither passes "
                           "the other there.")
            .arg(actor, finding.culprit, pixels);
    case GlitchKind::Misfit:
        if (finding.votedWithoutArt) {
            return QObject::tr("The shapes of %1 and %2 meet where one of them has no art, so "
                               "their order draws %3 wrongly.")
                .arg(actor, finding.culprit, pixels);
        }
        return QObject::tr("The shape of %2 does not match its art, so %1 is drawn on the wrong "
                           "side of it over %3.")
            .arg(actor, finding.culprit, pixels);
    case GlitchKind::LooseTiles:
        return causeOfLooseTiles(finding.suspect.value(), actor, pixels);
    case GlitchKind::Rug:
        return QObject::tr("%2 looks flat but sorts as if it stood, so it hides %3 of %1.")
            .arg(actor, finding.culprit, pixels);
    case GlitchKind::YSort:
        break;
    }
    return QObject::tr("Sorting by reference point draws %1 on the wrong side of %2 over %3.")
        .arg(actor, finding.culprit, pixels);
}

} // namespace

QString titleOf(const Finding& finding) {
    const std::array titles{QObject::tr("Cycle: %1"),
                            QObject::tr("Cannot sort whole: %1"),
                            QObject::tr("Pops: %1"),
                            QObject::tr("Shape misfits: %1"),
                            QObject::tr("Y-sort is wrong: %1"),
                            QObject::tr("Loose tiles: %1"),
                            QObject::tr("Rug hides feet: %1")};
    QString names = finding.objects.mid(0, namesInTitle).join(u", ");
    if (finding.objects.size() > namesInTitle) {
        names = QObject::tr("%1 and %2 more")
                    .arg(names, withCommas(finding.objects.size() - namesInTitle));
    }
    return titles[static_cast<std::size_t>(finding.kind)].arg(names);
}

QString messageOf(const Finding& finding, const QString& actor) {
    QStringList sentences{causeOf(finding, actor)};
    if (finding.animation) {
        sentences
            << (finding.animation->isEmpty()
                    ? QObject::tr("It happens in the default animation.")
                    : QObject::tr("It happens in the animation “%1”.").arg(*finding.animation));
    }
    if (finding.suspect && finding.objects.size() > 1) {
        sentences
            << QObject::tr("It happens in %1 places.").arg(withCommas(finding.objects.size()));
    }
    for (const Pin& pin : finding.pins) {
        sentences << QObject::tr("The pin “%1 behind %2” takes part.").arg(pin.behind, pin.front);
    }
    if (finding.popPixels > 0) {
        sentences << QObject::tr("The order also pops: one step swaps the two over %1.")
                         .arg(pixelCount(finding.popPixels));
    }
    return sentences.join(u' ');
}

QString placeOf(const Finding& finding) {
    const auto& [at, flipX] = finding.pose.placement;
    return QObject::tr("at %1, %2, %3").arg(at.x).arg(at.y).arg(at.z) +
           (flipX ? QObject::tr(", flipped") : QString()) +
           (finding.pose.standing() ? QString() : QObject::tr(", in the air"));
}

QString outcomeOf(const TestedFix& tested) {
    return QObject::tr("%1: from %2 to %3")
        .arg(tested.fix.label, pixelCount(tested.before), withCommas(tested.after));
}

QString summaryOf(const AuditReport& report) {
    const auto accepted = std::ranges::count(report.findings, true, &Finding::accepted);
    const auto open = std::ssize(report.findings) - accepted;
    QString text = open == 0   ? QObject::tr("No findings")
                   : open == 1 ? QObject::tr("1 finding")
                               : QObject::tr("%1 findings").arg(withCommas(open));
    if (accepted > 0) {
        text = QObject::tr("%1 besides %2 accepted,").arg(text, withCommas(accepted));
    }
    return QObject::tr("%1 in %2 positions").arg(text, withCommas(report.positions));
}

} // namespace upstage::audit
