#include "audit/detect/suspect_check.hpp"

#include <sortcore/compare.hpp>

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace upstage::audit {
namespace {

/// This is the sorter's pair rule, without pins.
bool sortsInFront(const LocalSprite& first, const LocalSprite& second) {
    if (const auto verdict = compareShapes(first.source->shape, first.placement,
                                           second.source->shape, second.placement)) {
        return verdict->firstInFront;
    }
    const auto pointOrder = [](const LocalSprite& sprite) {
        const Vec3 point = sprite.placement.position + sprite.source->reference;
        return std::tuple(-point.z, point.y, sprite.object);
    };
    return pointOrder(first) > pointOrder(second);
}

/// Returns the actor's sprite with the most art among those that have a solid, or -1.
int bodyOf(const LocalScene& scene) {
    int body = -1;
    const auto size = [&](int index) { return scene.sprites()[index].depthImage().kinds.size(); };
    for (const int index : scene.actorGroup()) {
        if (scene.sprites()[index].rigid && (body < 0 || size(index) > size(body))) {
            body = index;
        }
    }
    return body;
}

} // namespace

SuspectCheck::SuspectCheck(LocalScene& scene, const Suspect& suspect, DepthImageCache& depthImages,
                           int minPixels, bool keepMarks)
    : scene_(scene), suspect_(suspect),
      minPixels_(suspect.model->kind == GlitchKind::Rug ? minPixels
                                                        : guessThresholdFactor * minPixels),
      keepMarks_(keepMarks), bounds_(fromQRect(suspect.bounds())), body_(bodyOf(scene)) {
    const std::shared_ptr<const Appearance>& appearance = suspect.model->appearance;
    const bool flipX = suspect.placement.flipX;
    for (std::size_t part = 0; part < appearance->look.parts().size(); ++part) {
        LocalSprite& sprite = parts_.emplace_back(
            LocalSprite{.source = &appearance->look.parts()[part], .placement = suspect.placement});
        sprite.depthImages[flipX ? 1 : 0] = &depthImages.of(appearance, part, flipX);
    }
    for (int index = 0; index < std::ssize(scene.sprites()) && body_ >= 0; ++index) {
        const LocalSprite& sprite = scene.sprites()[index];
        if (sprite.role != ObjectCopy::Role::ActorGroup && sprite.shown &&
            sprite.art().overlaps(bounds_)) {
            neighbours_.push_back({index,
                                   std::ranges::binary_search(
                                       suspect.pieces, scene.copy().objects[sprite.object].name),
                                   sprite.role == ObjectCopy::Role::Scenery
                                       ? scene.pinnedInFront(sprite.leader, body_)
                                       : std::nullopt});
        }
    }
}

bool SuspectCheck::isInFront(const Neighbour& other, const LocalSprite& body) const {
    const LocalSprite& sprite = scene_.sprites()[other.sprite];
    return other.pinnedInFront ? *other.pinnedInFront
                               : sprite.role == ObjectCopy::Role::Foreground ||
                                     sortsInFront(scene_.sprites()[sprite.leader], body);
}

bool SuspectCheck::findHidingParts(const LocalSprite& body) {
    hiding_.clear();
    if (suspect_.model->kind == GlitchKind::Rug) {
        return true;
    }
    for (const LocalSprite& part : parts_) {
        LocalSprite nearer = body;
        LocalSprite farther = body;
        nearer.placement.position.z -= fitTolerance;
        farther.placement.position.z += fitTolerance;
        const bool hides = sortsInFront(part, nearer);
        if (hides != sortsInFront(part, farther) ||
            (part.box().min.y < body.box().max.y &&
             sharedGround(part.source->shape, part.placement, body.source->shape,
                          body.placement))) {
            return false;
        }
        if (hides) {
            hiding_.push_back(&part);
        }
    }
    return true;
}

bool SuspectCheck::piecesDisagree(const LocalSprite& body) const {
    const auto anyPiece = [&](bool inFront) {
        return std::ranges::any_of(neighbours_, [&](const Neighbour& other) {
            return other.isPiece && isInFront(other, body) == inFront;
        });
    };
    return anyPiece(true) && anyPiece(false);
}

void SuspectCheck::addMarked(Glitch& glitch) {
    for (const LocalSprite* cover : covers_) {
        marked_.hide(*cover);
    }
    glitch.pixels += marked_.count();
    if (keepMarks_) {
        marked_.appendTo(glitch.marks);
    }
}

std::optional<Glitch> SuspectCheck::detect(const Placement& actor) {
    if (body_ < 0 || std::abs(actor.position.y - suspect_.floor) > fitTolerance) {
        return std::nullopt;
    }
    LocalSprite body = scene_.sprites()[body_];
    body.placement = actor;
    const sortcore::Rect shared = body.art().intersected(bounds_);
    if (shared.empty() || shared.width() * shared.height() < minPixels_ || !findHidingParts(body)) {
        return std::nullopt;
    }
    covers_.clear();
    piecesInFront_.clear();
    for (const Neighbour& other : neighbours_) {
        const LocalSprite& sprite = scene_.sprites()[other.sprite];
        if (!sprite.art().overlaps(shared)) {
            continue;
        }
        // An order that a pin states is never wrong.
        if (other.isPiece && other.pinnedInFront.has_value()) {
            covers_.push_back(&sprite);
        } else if (isInFront(other, body)) {
            (other.isPiece ? piecesInFront_ : covers_).push_back(&sprite);
        }
    }

    Glitch glitch{.kind = suspect_.model->kind};
    const std::size_t otherCovers = covers_.size();
    const auto count = [&](const std::vector<const LocalSprite*>& sprites,
                           const std::vector<const LocalSprite*>& except) {
        covers_.resize(otherCovers);
        covers_.insert(covers_.end(), except.begin(), except.end());
        for (const LocalSprite* sprite : sprites) {
            marked_.markShared(body, DepthImage::opaque, *sprite, DepthImage::opaque);
            addMarked(glitch);
            covers_.push_back(sprite);
        }
    };
    count(hiding_, piecesInFront_);
    count(piecesInFront_, hiding_);
    // Tiles that agree with each other sort as one thing, whatever the fitter thinks of its shape.
    const bool mustDisagree = glitch.kind == GlitchKind::LooseTiles && suspect_.sortsWithActor;
    return glitch.pixels >= minPixels_ && (!mustDisagree || piecesDisagree(body))
               ? std::optional(std::move(glitch))
               : std::nullopt;
}

} // namespace upstage::audit
