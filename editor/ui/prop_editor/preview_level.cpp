#include "ui/prop_editor/preview_level.hpp"

#include "collision/dragging.hpp"
#include "formats/files.hpp"
#include "formats/images.hpp"
#include "ui/kit/overlay_painter.hpp"
#include "ui/prop_editor/test_character.hpp"

namespace upstage::prop_editor {
namespace {

constexpr const char* editedPropId = "subject";
constexpr const char* characterId = "character";

QImage stickArt(int characterHeight) {
    QImage image(std::max(2, characterHeight / 12), std::max(6, characterHeight / 2),
                 QImage::Format_ARGB32_Premultiplied);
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

const Prop* PreviewLevel::partnerProp() const {
    return session_.document() != nullptr ? session_.document()->prop(partner_.prop) : nullptr;
}

void PreviewLevel::setPartner(Partner partner) {
    partner_ = std::move(partner);
    rebuild();
    emit session_.changed();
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
    const QImage character = testCharacterArt(characterHeight_);
    const QImage stick = stickArt(characterHeight_);
    const QStringList paths{folder_.filePath("character.png"), folder_.filePath("stick.png")};
    if (folder_.isValid()) {
        session_.attempt([&] {
            writeFiles({{paths[0], pngBytes(character)}, {paths[1], pngBytes(stick)}});
        });
    }
    extraProps_ = {
        testCharacterProp(character, paths[0]),
        {"stick", {{.art = {paths[1], {}, {stick.width() / 2, stick.height() * 2 / 3}}}}}};
    appearances_.reloadImages(paths);
}

void PreviewLevel::rebuild() {
    Prop edited = session_.prop();
    edited.name = editedPropId;
    edited.defaultAnimation =
        session_.animation() != nullptr ? session_.animation()->name : QString();
    flipped_ = session_.current().flipped;
    socket_ = session_.current().socket;
    std::vector<Prop> extras = extraProps_;

    Level level = Level::blank(session_.view());
    std::vector<Object>& objects = level.layers.front().objects;
    objects.push_back({.id = editedPropId, .prop = "prop/subject", .flipX = flipped_});
    if (extras_ == Extras::TestCharacter) {
        objects.push_back(
            {.id = characterId, .prop = "extras/character", .at = characterPosition_});
    } else if (extras_ == Extras::HeldObjects && partnerProp() != nullptr &&
               !edited.sockets.empty()) {
        extras.push_back(*partnerProp());
        extras.back().name = "partner";
        const PropSocket& socket = edited.sockets[socket_];
        objects.push_back(
            {.id = "partner",
             .prop = "extras/partner",
             .flipX = partner_.flipX,
             .animation = partner_.animation,
             .heldBy = Hold{editedPropId, socket.takes.isEmpty() ? socket.name : socket.from}});
    } else if (extras_ == Extras::HeldObjects) {
        for (const PropSocket& socket : edited.sockets) {
            if (socket.takes.isEmpty()) {
                objects.push_back({.id = "held-" + socket.name,
                                   .prop = "extras/stick",
                                   .heldBy = Hold{editedPropId, socket.name}});
            }
        }
    }
    level.propSets = {{.key = "prop", .props = {edited}}, {.key = "extras", .props = extras}};
    Step(document_, {}).extend({edit::ReplaceLevel{std::move(level)}});
    if (extras_ == Extras::TestCharacter) {
        walkCharacterTo(characterPosition_.x, characterPosition_.z);
    }
    showCurrentFrame();
}

void PreviewLevel::showCurrentFrame() {
    if (flipped_ != session_.current().flipped || socket_ != session_.current().socket) {
        rebuild();
        return;
    }
    const std::vector<qint64>& ends = session_.appearance().frameEnds;
    scene_.setTime(ends[std::min<std::size_t>(session_.current().frame, ends.size() - 1)] - 1);
}

} // namespace upstage::prop_editor
