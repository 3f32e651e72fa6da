#include "ui/prop_editor/prop_session.hpp"

#include "formats/images.hpp"
#include "model/animation_edits.hpp"
#include "model/piece_edits.hpp"
#include "model/prop_mentions.hpp"
#include "model/shape_edits.hpp"

namespace upstage::prop_editor {
namespace {

int withinCount(int index, std::size_t count) {
    return std::max(0, std::min(index, static_cast<int>(count) - 1));
}

ShapeSpec loadedShape(const PropPart& part, const sortcore::Shape& solid) {
    const sortcore::Box box = solid.bounds();
    ShapeSpec shape = part.shape.value_or(ShapeSpec{.min = box.min, .size = box.max - box.min});
    try {
        if (!shape.image.isEmpty()) {
            shape.heights = readHeights(shape.image);
        }
    } catch (const FileError&) {
        shape.heights = {}; // The appearance has the flaw to show.
    }
    return shape;
}

} // namespace

PropSession::PropSession(LiveLevel& level) : level_(level), document_(&level.document) {
    connect(document_, &Document::changed, this, &PropSession::follow);
    connect(document_, &QObject::destroyed, this, &PropSession::lost);
    connect(&level.appearances, &Appearances::reloaded, this, [this] {
        appearance_.reset();
        emit imagesReloaded();
        settle();
    });
}

bool PropSession::open(const QString& reference) {
    cancelDrag();
    const Prop* prop = document_.isNull() ? nullptr : document_->prop(reference);
    if (prop == nullptr) {
        return false;
    }
    reference_ = reference;
    prop_ = *prop;
    view_ = document_->level().settings.view;
    const auto usual = indexByName(prop_.animations, prop_.defaultAnimation);
    focus_ = {.animation = usual ? static_cast<int>(*usual) : -1};
    appearance_.reset();
    settle();
    return true;
}

void PropSession::setFocus(int Focus::*member, int value) {
    if (std::exchange(focus_.*member, value) != value) {
        if (member == &Focus::animation) {
            focus_.frame = 0;
            appearance_.reset();
        }
        settle();
    }
}

void PropSession::setFlipped(bool flipped) {
    if (std::exchange(focus_.flipped, flipped) != flipped) {
        emit changed();
    }
}

const Animation* PropSession::animation() const {
    return focus_.animation < 0 ? nullptr : &prop_.animations[focus_.animation];
}

AnimationFrame PropSession::frame() const {
    return focus_.animation < 0 ? AnimationFrame{} : animation()->frames[focus_.frame];
}

AnimationFrame* PropSession::frameIn(Prop& prop) const {
    return focus_.animation < 0 ? nullptr : &prop.animations[focus_.animation].frames[focus_.frame];
}

std::optional<Prop> PropSession::edited(const Change& change) {
    if (document_.isNull() || document_->prop(reference_) == nullptr || document_->inGesture()) {
        return std::nullopt;
    }
    Prop prop = prop_;
    return attempt([&] { change(prop); }) ? std::optional(std::move(prop)) : std::nullopt;
}

bool PropSession::change(const QString& text, const Change& change, const QString& mergeKey) {
    std::optional<Prop> prop = edited(change);
    if (!prop) {
        return false;
    }
    const QString key = QStringLiteral("%1 %2 %3 %4 %5 ")
                            .arg(focus_.part)
                            .arg(focus_.socket)
                            .arg(focus_.animation)
                            .arg(focus_.frame)
                            .arg(reference_);
    document_->commit(text, {edit::ChangeProp{reference_, std::move(*prop)}},
                      mergeKey.isEmpty() ? QString() : key + mergeKey);
    return true;
}

void PropSession::renameSocket(const QString& name) {
    if (prop_.sockets.empty()) {
        return;
    }
    if (const auto prop =
            edited([&](Prop& own) { upstage::renameSocket(own, focus_.socket, name); })) {
        document_->commit(
            tr("Rename Socket"),
            Edits{edit::ChangeProp{reference_, *prop}} +
                followSocketName(*document_, reference_, prop_.sockets[focus_.socket].name, name));
    }
}

void PropSession::renameAnimation(const QString& name) {
    if (animation() == nullptr) {
        return;
    }
    if (const auto prop =
            edited([&](Prop& own) { upstage::renameAnimation(own, focus_.animation, name); })) {
        document_->commit(tr("Rename Animation"),
                          Edits{edit::ChangeProp{reference_, *prop}} +
                              followAnimationName(*document_, reference_, animation()->name, name));
    }
}

void PropSession::changeShape(const QString& text,
                              const std::function<ShapeSpec(ShapeSpec)>& change,
                              const QString& mergeKey) {
    this->change(
        text, [&](Prop& prop) { reshape(prop.parts[focus_.part], shape_, change(shape_)); },
        mergeKey);
}

void PropSession::beginDrag(const QString& text) {
    cancelDrag();
    beforeDrag_ = prop_;
    gesture_.emplace(*document_, text);
}

void PropSession::drag(const Change& change) {
    Prop prop = beforeDrag_;
    if (gesture_ && attempt([&] { change(prop); })) {
        gesture_->apply({edit::ChangeProp{reference_, std::move(prop)}});
    }
}

void PropSession::endDrag() {
    if (gesture_) {
        gesture_->commit();
        gesture_.reset();
    }
}

void PropSession::cancelDrag() {
    gesture_.reset();
}

bool PropSession::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        emit refused(error.message());
    } catch (const std::invalid_argument& error) {
        emit refused(tr("Not done: %1.").arg(QString::fromUtf8(error.what())));
    }
    return false;
}

QString PropSession::imagePath(std::size_t part) const {
    const Art& art = prop_.parts[part].art;
    return art.pieces.empty() ? art.image : art.pieces.front().image;
}

void PropSession::follow() {
    view_ = document_->level().settings.view;
    const Prop* prop = document_->prop(reference_);
    if (prop == nullptr) {
        emit lost();
    } else if (*prop != prop_) {
        const Art before = prop_.parts.front().art;
        prop_ = *prop;
        appearance_.reset();
        settle();
        const Art& after = prop_.parts.front().art;
        if (after != before && after.image == before.image && after.region == before.region &&
            after.pieces == before.pieces) {
            emit originMoved(after.origin - before.origin);
        }
    }
}

void PropSession::settle() {
    focus_.part = withinCount(focus_.part, prop_.parts.size());
    focus_.socket = withinCount(focus_.socket, prop_.sockets.size());
    focus_.animation = withinCount(focus_.animation + 1, prop_.animations.size() + 1) - 1;
    const Animation* playing = animation();
    focus_.frame = withinCount(focus_.frame, playing != nullptr ? playing->frames.size() : 1);
    const bool stale = !appearance_;
    if (stale) {
        Prop still = prop_;
        still.defaultAnimation = playing != nullptr ? playing->name : QString();
        appearance_ = Appearance::of(still, {}, images());
    }
    const std::vector<sortcore::Part>& parts = appearance_->look.parts();
    shape_ = loadedShape(part(), parts[withinCount(focus_.part, parts.size())].shape);
    if (stale) {
        emit propChanged();
    }
    emit changed();
}

} // namespace upstage::prop_editor
