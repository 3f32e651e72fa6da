#include "ui/prop_editor/preview_level.hpp"

#include "collision/riding.hpp"
#include "formats/files.hpp"
#include "formats/images.hpp"
#include "ui/kit/marks.hpp"

namespace upstage::prop_editor {
namespace {

constexpr const char* subjectId = "subject";
constexpr const char* figureId = "figure";

QImage blankArt(int width, int height) {
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage figureArt(int height) {
    QImage image = blankArt(std::max(4, height / 5 * 2), height);
    QPainter painter(&image);
    painter.scale(image.width() / 16.0, height / 40.0);
    const QColor legs(0x23, 0x5A, 0xA8);
    const QColor skin(0xFF, 0xE0, 0xBD);
    painter.fillRect(QRectF(3, 25, 4, 15), legs);
    painter.fillRect(QRectF(9, 25, 4, 15), legs);
    painter.fillRect(QRectF(3, 22, 10, 7), legs);
    painter.fillRect(QRectF(0, 19, 16, 5), skin);
    painter.fillRect(QRectF(0, 10, 16, 9), ink::selection);
    painter.fillRect(QRectF(3, 10, 10, 14), ink::selection);
    painter.fillRect(QRectF(4, 0, 8, 10), skin);
    painter.fillRect(QRectF(4, 0, 8, 3), QColor(0x6B, 0x42, 0x26));
    return image;
}

QImage batonArt(int figureHeight) {
    QImage image = blankArt(std::max(2, figureHeight / 12), std::max(6, figureHeight / 2));
    image.fill(ink::pin);
    return image;
}

} // namespace

PreviewLevel::PreviewLevel(PropSession& session) : session_(session) {
    connect(&session, &PropSession::propChanged, this, &PreviewLevel::rebuild);
    connect(&session, &PropSession::changed, this, &PreviewLevel::followFocus);
    connect(&session, &PropSession::imagesReloaded, this,
            [this] { appearances_.reloadImages(appearances_.imagePaths()); });
    connect(&session, &PropSession::originMoved, this, [this](QPoint to) {
        figureAt_ = figureAt_ - atHeight(to);
        rebuild();
    });
    drawExtras();
    rebuild();
}

void PreviewLevel::setCompany(Company company) {
    company_ = company;
    rebuild();
}

std::vector<DrawItem> PreviewLevel::parts() const {
    return scene_.spritesOf(subjectId);
}

DrawItem PreviewLevel::figure() const {
    return scene_.spritesOf(figureId).at(0);
}

void PreviewLevel::setFigureHeight(int height) {
    figureHeight_ = height;
    drawExtras();
    rebuild();
}

void PreviewLevel::resetFigure() {
    const QRect art = session_.appearance().bounds;
    const int height = std::clamp(art.height(), 24, 40);
    figureAt_ = {art.right() + height / 4, 0, 0};
    setFigureHeight(height);
}

void PreviewLevel::walkFigureTo(int x, int z) {
    const Vec3 way{x - figureAt_.x, 0, z - figureAt_.z};
    figureAt_ = withinWorld(figureAt_ + way + Vec3{0, Riders(scene_, {figureId}).lift(way), 0});
    Object figure = *document_.object(figureId);
    figure.at = figureAt_;
    Step(document_, {}).extend({edit::ChangeObjects{{figure}}});
}

void PreviewLevel::drawExtras() {
    const QImage figure = figureArt(figureHeight_);
    const QImage baton = batonArt(figureHeight_);
    const QStringList paths{folder_.filePath("figure.png"), folder_.filePath("baton.png")};
    if (folder_.isValid()) {
        session_.attempt([&] {
            writeFiles({{paths[0], pngBytes(figure)}, {paths[1], pngBytes(baton)}});
        });
    }
    const int half = std::max(1, figure.width() / 3);
    const int reach = std::max(1, figureHeight_ / 20);
    const ShapeSpec body{.min = {-half, 0, -reach},
                         .size = {2 * half, figureHeight_ - reach, 2 * reach}};
    extras_ = {
        {"figure", {{.art = {paths[0], {}, {figure.width() / 2, figureHeight_}}, .shape = body}}},
        {"baton", {{.art = {paths[1], {}, {baton.width() / 2, baton.height() * 2 / 3}}}}}};
    appearances_.reloadImages(paths);
}

void PreviewLevel::rebuild() {
    Prop subject = session_.prop();
    subject.name = subjectId;
    subject.defaultAnimation =
        session_.animation() != nullptr ? session_.animation()->name : QString();
    flipped_ = session_.focus().flipped;

    Level level = Level::blank(session_.view());
    std::vector<Object>& objects = level.layers.front().objects;
    objects.push_back({.id = subjectId, .prop = "prop/subject", .flipX = flipped_});
    if (company_ == Company::Figure) {
        objects.push_back({.id = figureId, .prop = "extras/figure", .at = figureAt_});
    } else if (company_ == Company::HeldObjects) {
        for (const PropSocket& socket : subject.sockets) {
            objects.push_back({.id = "held-" + socket.name,
                               .prop = "extras/baton",
                               .heldBy = Hold{subjectId, socket.name}});
        }
    }
    level.propSets = {{.key = "prop", .props = {subject}}, {.key = "extras", .props = extras_}};
    Step(document_, {}).extend({edit::ReplaceLevel{std::move(level)}});
    if (company_ == Company::Figure) {
        walkFigureTo(figureAt_.x, figureAt_.z);
    }
    followFocus();
}

void PreviewLevel::followFocus() {
    if (flipped_ != session_.focus().flipped) {
        rebuild();
        return;
    }
    const std::vector<qint64>& ends = session_.appearance().frameEnds;
    scene_.setTime(ends[std::min<std::size_t>(session_.focus().frame, ends.size() - 1)] - 1);
}

} // namespace upstage::prop_editor
