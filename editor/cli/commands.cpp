#include "cli/commands.hpp"

#include "cli/batch.hpp"
#include "formats/images.hpp"
#include "formats/json_text.hpp"
#include "formats/level_files.hpp"
#include "formats/record_writer.hpp"
#include "model/game_camera.hpp"
#include "problems/level_limits.hpp"
#include "problems/live_level.hpp"
#include "problems/reports.hpp"
#include "scene/painting.hpp"

#include <QRegularExpression>

namespace upstage {
namespace {

/// A PNG file can be no wider, and more pixels than this take over 2 GB.
constexpr int widestPicture = 1'000'000;
constexpr qint64 largestPicture = qint64{1} << 29;

void print(const Call& call, RecordWriter& record) {
    call.out << QString::fromUtf8(jsonText(Json::lines(record.finish())));
}

/// Adds the level's problems to `found`, as JSON.
ExitCode checkLevel(const Call& call, Json::Array& found) {
    const QString& path = call.operands.front();
    const auto addRecord = [&](const Problem& problem) {
        found.push_back(
            RecordWriter().add("level", path).finish(*problemJson(problem).as<Json::Members>()));
    };
    try {
        const LiveLevel level(loadWithinLimits(path));
        call.warn(level.typos);
        for (const auto& problem : level.problems.problems()) {
            if (problem->severity != Problem::Severity::Hint) {
                addRecord(*problem);
                call.out << (call.has("json") ? QString() : lineFor(path, *problem));
            }
        }
    } catch (const FileError& error) {
        addRecord({.kind = Problem::Kind::Unreadable,
                   .severity = Problem::Severity::Error,
                   .message = error.message()});
        throw;
    }
    if (found.empty() && !call.has("json")) {
        call.out << QObject::tr("%1: no problems").arg(QDir::toNativeSeparators(path)) << '\n';
    }
    return found.empty() ? Success : FoundProblems;
}

std::optional<QRect> cameraOf(const Call& call) {
    if (!call.has("camera")) {
        return std::nullopt;
    }
    static const QRegularExpression form(
        QStringLiteral(R"(\A(-?\d{1,8}),(-?\d{1,8}),([1-9]\d{0,4}),([1-9]\d{0,4})\z)"));
    const QRegularExpressionMatch match = form.match(call.value("camera"));
    if (!match.hasMatch()) {
        throw UsageError(QObject::tr(
            "--camera needs the left, top, width and height of the view, such as 0,-240,400,240"));
    }
    const auto number = [&](int group) { return match.captured(group).toInt(); };
    return QRect(number(1), number(2), number(3), number(4));
}

std::vector<DrawItem> spritesNamed(const Call& call, LevelScene& scene, const QString& name) {
    std::vector<DrawItem> sprites = scene.spritesOf(name);
    if (sprites.empty()) {
        sprites = scene.order();
        std::erase_if(sprites,
                      [&](const DrawItem& sprite) { return scene.nameOf(sprite) != name; });
    }
    if (sprites.empty()) {
        throw FileError(call.operands.front(), QObject::tr("has no object “%1”").arg(name));
    }
    return sprites;
}

} // namespace

ExitCode runSort(const Call& call) {
    LiveLevel level(loadWithinLimits(call.operands.front()));
    const QStringList order = orderNames(level.scene);
    call.warn(call.operands.front(), level,
              call.has("json") ? Problem::Severity::Error : Problem::Severity::Warning);
    if (!call.has("json")) {
        for (const QString& name : order) {
            call.out << name << '\n';
        }
        return Success;
    }
    Json::Array cycles;
    for (const auto& problem : level.problems.problems()) {
        if (!problem->cycle.empty()) {
            cycles.push_back(problemJson(*problem));
        }
    }
    print(call, RecordWriter()
                    .add("order", Json::lines(toJson(order)))
                    .add("cycles", Json::lines(std::move(cycles))));
    return Success;
}

ExitCode runCheck(const Call& call) {
    const QStringList levels = levelsOf(call);
    std::vector<Json::Array> found(levels.size());
    const std::vector<ExitCode> codes =
        forEachFile(call, levels, [&](const Call& one, std::size_t index) {
            return checkLevel(one, found[index]);
        });
    if (call.has("json")) {
        Json::Array all;
        for (Json::Array& some : found) {
            std::ranges::move(some, std::back_inserter(all));
        }
        print(call, RecordWriter().add("problems", Json::lines(std::move(all))));
    }
    return sumUp(call, codes);
}

ExitCode runExplain(const Call& call) {
    LiveLevel level(loadWithinLimits(call.operands.front()));
    const auto first = spritesNamed(call, level.scene, call.operands[1]);
    const auto pairs =
        explainSprites(level.scene, first, spritesNamed(call, level.scene, call.operands[2]));
    if (pairs.empty() || call.operands[1] == call.operands[2]) {
        throw UsageError(QObject::tr("A and B must be two different objects"));
    }
    call.warn(call.operands.front(), level, Problem::Severity::Error);
    if (call.has("json")) {
        const auto json = [&](const PairExplanation& pair) {
            return explanationJson(level.scene, pair);
        };
        print(call, RecordWriter()
                        .addUnknown(*json(pairs.front()).as<Json::Members>())
                        .add("pairs", Json::lines(arrayOf(pairs, json))));
    } else {
        for (const PairExplanation& pair : pairs) {
            call.out << pair.text << '\n';
        }
    }
    return Success;
}

ExitCode runRender(const Call& call) {
    constexpr std::array methods{"graph", "point", "pixel"};
    const QString method = methods[call.choice("method", methods)];
    const std::optional<QRect> camera = cameraOf(call);
    const QString output = call.outputPath("output", "png");
    LiveLevel level(loadWithinLimits(call.operands.front()));
    call.warn(call.operands.front(), level, Problem::Severity::Error);
    const QRect area = camera ? *camera : extentOf(level.scene);
    const auto centre = camera ? std::optional(cameraCentreOf(*camera)) : std::nullopt;
    QImage picture;
    std::optional<qint64> wrongPixels;
    if (std::max(area.width(), area.height()) <= widestPicture &&
        qint64{area.width()} * area.height() <= largestPicture) {
        std::optional<LevelScene> byPoint;
        LevelScene& scene =
            method == u"point" ? byPoint.emplace(level.document, level.appearances, SortMode::Point)
                               : level.scene;
        scene.setCamera(centre);
        // A PNG holds straight alpha, and blending in that format rounds exactly as Tiled does.
        picture =
            (method == u"pixel" ? renderByDepth : renderLevel)(scene, area, QImage::Format_ARGB32);
    }
    if (call.has("mark-wrong") && !picture.isNull()) {
        level.scene.setCamera(centre);
        wrongPixels = markWrongPixels(picture, level.scene, area);
    }
    if (picture.isNull()) {
        throw FileError(
            call.operands.front(),
            QObject::tr("a picture of %1 x %2 pixels is too large; give the level smaller bounds")
                .arg(area.width())
                .arg(area.height()));
    }
    writeFiles({{output, pngBytes(picture)}});
    if (wrongPixels) {
        call.out << QObject::tr("wrong pixels: %1").arg(*wrongPixels) << Qt::endl;
    }
    return Success;
}

ExitCode runFormat(const Call& call) {
    return std::ranges::max(forEachFile(call, call.operands, [](const Call& one, std::size_t) {
        const QString& path = one.operands.front();
        if (const QByteArray text = canonicalText(path); text != readFile(path)) {
            writeFiles({{path, text}});
        }
        return Success;
    }));
}

} // namespace upstage
