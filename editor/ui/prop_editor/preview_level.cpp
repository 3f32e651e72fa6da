#include "ui/prop_editor/preview_level.hpp"

#include "collision/dragging.hpp"
#include "formats/files.hpp"
#include "formats/images.hpp"
#include "ui/kit/overlay_painter.hpp"

namespace upstage::prop_editor {
namespace {

constexpr const char* editedPropId = "subject";
constexpr const char* characterId = "character";

QImage blankArt(int width, int height) {
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage characterArt(int height) {
    QImage image = blankArt(std::max(4, height / 5 * 2), height);
    QPainter painter(&image);
    painter.scale(image.width() / 16.0, height / 40.0);
    const QColor legs(0x23, 0x5A, 0xA8);
    const QColor skin(0xFF, 0xE0, 0xBD);
    painter.fillRect(QRectF(3, 25, 4, 15), legs);
    painter.fillRect(QRectF(9, 25, 4, 15), legs);
    painter.fillRect(QRectF(3, 22, 10, 7), legs);
    painter.fillRect(QRectF(0, 19, 16, 5), skin);
    painter.fillRect(QRectF(0, 10, 16, 9), overlay_colour::selection);
    painter.fillRect(QRectF(3, 10, 10, 14), overlay_colour::selection);
    painter.fillRect(QRectF(4, 0, 8, 10), skin);
    painter.fillRect(QRectF(4, 0, 8, 3), QColor(0x6B, 0x42, 0x26));
    return image;
}

QImage stickArt(int characterHeight) {
    QImage image = blankArt(std::max(2, characterHeight / 12), std::max(6, characterHeight / 2));
    image.fill(overlay_colour::pin);
    return image;
}

} // namespace

PreviewLevel::PreviewLevel(PropSession& session) : session_(session) {
    connect(&session, &PropSession::propChanged, this, &PreviewLevel::rebuild);
    connect(&session, &PropSession::changed, this, &PreviewLevel::showCurrentFrame);
    connect(&session, &PropSession::imagesReloaded, this,
            [this] { appearances_.reloadImages(appearances_.imagePaths()); });
    connect(&session, &PropSession::originMoved, this, [this](QPoint to) {
        characterPosition_ = characterPosition_ - atHeight(to);
        rebuild();
    });
    makeExtraProps();
    rebuild();
}

void PreviewLevel::setExtras(Extras extras) {
    extras_ = extras;
    rebuild();
}

std::vector<DrawItem> PreviewLevel::parts() const {
    return scene_.spritesOf(editedPropId);
}

DrawItem PreviewLevel::character() const {
    return scene_.spritesOf(characterId).at(0);
}

void PreviewLevel::setCharacterHeight(int height) {
    Q_ASSERT(height > 0);
    characterHeight_ = height;
    makeExtraProps();
    rebuild();
}

void PreviewLevel::resetCharacter() {
    const QRect art = session_.appearance().bounds;
    const int height = std::clamp(art.height(), 24, 40);
    characterPosition_ = {art.right() + height / 4, 0, 0};
    setCharacterHeight(height);
}

void PreviewLevel::walkCharacterTo(int x, int z) {
    Q_ASSERT(extras_ == Extras::TestCharacter);
    const Vec3 offset{x - characterPosition_.x, 0, z - characterPosition_.z};
    characterPosition_ =
        withinWorld(characterPosition_ + offset +
                    Vec3{0, DraggedObjects(scene_, {characterId}).lift(offset), 0});
    Object character = *document_.object(characterId);
    character.at = characterPosition_;
    Step(document_, {}).extend({edit::ChangeObjects{{character}}});
}

void PreviewLevel::makeExtraProps() {
    const QImage character = characterArt(characterHeight_);
    const QImage stick = stickArt(characterHeight_);
    const QStringList paths{folder_.filePath("character.png"), folder_.filePath("stick.png")};
    if (folder_.isValid()) {
        session_.attempt([&] {
            writeFiles({{paths[0], pngBytes(character)}, {paths[1], pngBytes(stick)}});
        });
    }
    const int halfWidth = std::max(1, character.width() / 3);
    const int halfDepth = std::max(1, characterHeight_ / 20);
    const ShapeSpec body{.min = {-halfWidth, 0, -halfDepth},
                         .size = {2 * halfWidth, characterHeight_ - halfDepth, 2 * halfDepth}};
    extraProps_ = {
        {"character",
         {{.art = {paths[0], {}, {character.width() / 2, characterHeight_}}, .shape = body}}},
        {"stick", {{.art = {paths[1], {}, {stick.width() / 2, stick.height() * 2 / 3}}}}}};
    appearances_.reloadImages(paths);
}

void PreviewLevel::rebuild() {
    Prop edited = session_.prop();
    edited.name = editedPropId;
    edited.defaultAnimation =
        session_.animation() != nullptr ? session_.animation()->name : QString();
    flipped_ = session_.current().flipped;

    Level level = Level::blank(session_.view());
    std::vector<Object>& objects = level.layers.front().objects;
    objects.push_back({.id = editedPropId, .prop = "prop/subject", .flipX = flipped_});
    if (extras_ == Extras::TestCharacter) {
        objects.push_back(
            {.id = characterId, .prop = "extras/character", .at = characterPosition_});
    } else if (extras_ == Extras::HeldObjects) {
        for (const PropSocket& socket : edited.sockets) {
            objects.push_back({.id = "held-" + socket.name,
                               .prop = "extras/stick",
                               .heldBy = Hold{editedPropId, socket.name}});
        }
    }
    level.propSets = {{.key = "prop", .props = {edited}}, {.key = "extras", .props = extraProps_}};
    Step(document_, {}).extend({edit::ReplaceLevel{std::move(level)}});
    if (extras_ == Extras::TestCharacter) {
        walkCharacterTo(characterPosition_.x, characterPosition_.z);
    }
    showCurrentFrame();
}

void PreviewLevel::showCurrentFrame() {
    if (flipped_ != session_.current().flipped) {
        rebuild();
        return;
    }
    const std::vector<qint64>& ends = session_.appearance().frameEnds;
    scene_.setTime(ends[std::min<std::size_t>(session_.current().frame, ends.size() - 1)] - 1);
}

} // namespace upstage::prop_editor
