#include "ui/prop_editor/prop_session.hpp"

#include "authoring/shape_fitting.hpp"
#include "authoring/shape_review.hpp"
#include "formats/images.hpp"
#include "model/animation_edits.hpp"
#include "model/piece_edits.hpp"
#include "model/prop_mentions.hpp"
#include "model/shape_edits.hpp"

namespace upstage::prop_editor {
namespace {

int clampIndex(int index, std::size_t count) {
    return std::max(0, std::min(index, static_cast<int>(count) - 1));
}

ShapeSpec loadedShape(const ShapeSpec* stated, const sortcore::Shape& solid) {
    const sortcore::Box box = solid.bounds();
    ShapeSpec shape =
        stated != nullptr ? *stated : ShapeSpec{.min = box.min, .size = box.max - box.min};
    try {
        if (!shape.image.isEmpty()) {
            shape.heights = readHeights(shape.image);
        }
    } catch (const FileError&) {
        shape.heights = {}; // The appearance reports the error.
    }
    return shape;
}

void acceptIfReshaped(const Prop& before, Prop& after) {
    if (after.confidence && !keepsShapes(before, after)) {
        after.confidence.reset();
    }
}

} // namespace

PropSession::PropSession(LiveLevel& level) : level_(level), document_(&level.document) {
    connect(document_, &Document::changed, this, &PropSession::readDocument);
    connect(document_, &QObject::destroyed, this, &PropSession::propRemoved);
    connect(&level.appearances, &Appearances::reloaded, this, [this] {
        appearance_.reset();
        emit imagesReloaded();
        updateDerivedState();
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
    const auto defaultIndex = indexByName(prop_.animations, prop_.defaultAnimation);
    current_ = {.animation = defaultIndex ? static_cast<int>(*defaultIndex) : -1};
    appearance_.reset();
    updateDerivedState();
    return true;
}

void PropSession::setCurrent(int CurrentItems::*member, int value) {
    if (std::exchange(current_.*member, value) != value) {
        if (member == &CurrentItems::animation) {
            current_.frame = 0;
            appearance_.reset();
        }
        updateDerivedState();
    }
}

void PropSession::setFlipped(bool flipped) {
    if (std::exchange(current_.flipped, flipped) != flipped) {
        emit changed();
    }
}

const Animation* PropSession::animation() const {
    return current_.animation < 0 ? nullptr : &prop_.animations[current_.animation];
}

AnimationFrame PropSession::frame() const {
    return current_.animation < 0 ? AnimationFrame{} : animation()->frames[current_.frame];
}

AnimationFrame* PropSession::frameIn(Prop& prop) const {
    Q_ASSERT(current_.animation < std::ssize(prop.animations));
    return current_.animation < 0 ? nullptr
                                  : &prop.animations[current_.animation].frames[current_.frame];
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
    acceptIfReshaped(prop_, *prop);
    const QString key = QStringLiteral("%1 %2 %3 %4 %5 ")
                            .arg(current_.part)
                            .arg(current_.socket)
                            .arg(current_.animation)
                            .arg(current_.frame)
                            .arg(reference_);
    document_->commit(text, {edit::ChangeProp{reference_, std::move(*prop)}},
                      mergeKey.isEmpty() ? QString() : key + mergeKey);
    return true;
}

bool PropSession::hasPoseShape() const {
    return animation() != nullptr && animation()->shapes.contains(part().name);
}

void PropSession::setHasPoseShape(bool own) {
    if (animation() == nullptr || own == hasPoseShape()) {
        return;
    }
    change(own ? tr("Give Animation a Shape") : tr("Clear Shape"), [&](Prop& prop) {
        if (own) {
            prop.animations[current_.animation].shapes[part().name] = canonicalShape(shape_);
        } else {
            clearShapeIn(prop);
        }
    });
}

void PropSession::reshapeIn(Prop& prop, const ShapeSpec& before, const ShapeSpec& after) const {
    if (ShapeSpec* pose = poseShapeIn(prop)) {
        *pose = canonicalShape(after);
    } else {
        reshape(prop.parts[current_.part], before, after);
    }
}

void PropSession::clearShapeIn(Prop& prop) const {
    if (poseShapeIn(prop) != nullptr) {
        prop.animations[current_.animation].shapes.erase(part().name);
    } else {
        prop.parts[current_.part].shape.reset();
    }
}

ShapeSpec* PropSession::poseShapeIn(Prop& prop) const {
    if (current_.animation < 0) {
        return nullptr;
    }
    auto& shapes = prop.animations[current_.animation].shapes;
    const auto found = shapes.find(part().name);
    return found != shapes.end() ? &found->second : nullptr;
}

void PropSession::fitShape() {
    const auto blank = [] {
        return std::invalid_argument(tr("the art is blank or cannot be read").toStdString());
    };
    const auto fit = [&](Prop& prop) {
        if (hasPoseShape()) {
            if (!fitPose(prop, current_.part, current_.animation, current_.frame, view_,
                         images())) {
                throw blank();
            }
            return;
        }
        const bool isWhole = prop.parts.size() == 1;
        const std::optional<int> confidence =
            isWhole
                ? fitProp(prop, fitHintsOf(document_->level().settings), images(), PartsToFit::All)
                : fitPart(prop, current_.part, view_, images());
        if (!confidence) {
            throw blank();
        }
        prop.confidence = std::min(*confidence, prop.confidence.value_or(100));
    };
    if (std::optional<Prop> prop = edited(fit)) {
        document_->commit(tr("Fit Shape"), {edit::ChangeProp{reference_, std::move(*prop)}});
    }
}

void PropSession::renameSocket(const QString& name) {
    if (prop_.sockets.empty()) {
        return;
    }
    if (const auto prop =
            edited([&](Prop& own) { upstage::renameSocket(own, current_.socket, name); })) {
        document_->commit(tr("Rename Socket"),
                          Edits{edit::ChangeProp{reference_, *prop}} +
                              followSocketName(*document_, reference_,
                                               prop_.sockets[current_.socket].name, name));
    }
}

void PropSession::renameAnimation(const QString& name) {
    if (animation() == nullptr) {
        return;
    }
    if (const auto prop =
            edited([&](Prop& own) { upstage::renameAnimation(own, current_.animation, name); })) {
        document_->commit(tr("Rename Animation"),
                          Edits{edit::ChangeProp{reference_, *prop}} +
                              followAnimationName(*document_, reference_, animation()->name, name));
    }
}

void PropSession::changeShape(const QString& text,
                              const std::function<ShapeSpec(ShapeSpec)>& change,
                              const QString& mergeKey) {
    this->change(
        text, [&](Prop& prop) { reshapeIn(prop, shape_, change(shape_)); }, mergeKey);
}

void PropSession::beginDrag(const QString& text) {
    cancelDrag();
    beforeDrag_ = prop_;
    gesture_.emplace(*document_, text);
}

void PropSession::drag(const Change& change) {
    Prop prop = beforeDrag_;
    if (gesture_ && attempt([&] { change(prop); })) {
        acceptIfReshaped(beforeDrag_, prop);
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
    Q_ASSERT(part < prop_.parts.size());
    const Art& art = prop_.parts[part].art;
    return art.pieces.empty() ? art.image : art.pieces.front().image;
}

void PropSession::readDocument() {
    view_ = document_->level().settings.view;
    const Prop* prop = document_->prop(reference_);
    if (prop == nullptr) {
        emit propRemoved();
    } else if (*prop != prop_) {
        const Art before = prop_.parts.front().art;
        prop_ = *prop;
        appearance_.reset();
        updateDerivedState();
        const Art& after = prop_.parts.front().art;
        if (after != before && after.image == before.image && after.region == before.region &&
            after.pieces == before.pieces) {
            emit originMoved(after.origin - before.origin);
        }
    }
}

void PropSession::updateDerivedState() {
    Q_ASSERT(!prop_.parts.empty());
    current_.part = clampIndex(current_.part, prop_.parts.size());
    current_.socket = clampIndex(current_.socket, prop_.sockets.size());
    current_.animation = clampIndex(current_.animation + 1, prop_.animations.size() + 1) - 1;
    const Animation* shown = animation();
    current_.frame = clampIndex(current_.frame, shown != nullptr ? shown->frames.size() : 1);
    const bool stale = !appearance_;
    if (stale) {
        Prop still = prop_;
        still.defaultAnimation = shown != nullptr ? shown->name : QString();
        appearance_ = Appearance::of(still, {}, images());
    }
    const std::vector<sortcore::Part>& parts = appearance_->look.parts();
    shape_ = loadedShape(prop_.shapeOf(current_.part, shown),
                         parts[clampIndex(current_.part, parts.size())].shape);
    if (stale) {
        emit propChanged();
    }
    emit changed();
}

} // namespace upstage::prop_editor
