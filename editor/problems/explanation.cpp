#include "problems/explanation.hpp"

#include "model/holding.hpp"

#include <QLocale>

#include <algorithm>
#include <functional>

namespace upstage {
namespace {

using sortcore::Reason;

/// Returns a clause that says why `winner` goes in front of `loser`.
QString describeVerdict(const sortcore::Verdict& verdict, const DrawItem& winner,
                        const DrawItem& loser) {
    const sortcore::Box own = winner.shape().bounds(winner.placement);
    const sortcore::Box other = loser.shape().bounds(loser.placement);
    switch (verdict.reason) {
    case Reason::Attachment:
        return QObject::tr("they are drawn as one, in the order that the holder's prop states");
    case Reason::Pin:
        return QObject::tr("a pin says so");
    case Reason::PinChain:
        return QObject::tr("a chain of pins says so");
    case Reason::Nearer:
        return QObject::tr("it is wholly nearer: it ends at z = %1, and the other starts at z = %2")
            .arg(own.max.z)
            .arg(other.min.z);
    case Reason::Above:
        return QObject::tr(
                   "it is wholly above: its base is at y = %1, and the other's top at y = %2")
            .arg(own.min.y)
            .arg(other.max.y);
    case Reason::Slices:
        return QObject::tr("in their depth slices at y = %1, it is clear in front in every column "
                           "that they share")
            .arg(verdict.sliceY);
    case Reason::Vote:
        return QObject::tr("its solid is nearer on %1, and the other's on %2")
            .arg(pixelCount(verdict.votesFor), pixelCount(verdict.votesAgainst));
    case Reason::NearestColumns:
        return QObject::tr("their solids share no pixel, and where they come closest the other "
                           "reaches farther back");
    case Reason::PointOrder:
        return winner.referencePoint().z < loser.referencePoint().z
                   ? QObject::tr("its reference point is nearer")
                   : QObject::tr("its reference point is higher");
    case Reason::Feet:
        return QObject::tr("both are characters, and its feet are nearer, or as near and it is "
                           "listed later");
    case Reason::Fallen:
        return QObject::tr("the other is a character who lies under its feet");
    case Reason::Side:
        return QObject::tr("one is a character inside the other, and keeps the side that it came "
                           "from");
    case Reason::Effect:
        return winner.item->role() == Role::Effect
                   ? QObject::tr(
                         "it is an effect, and its reference point is in front of the other")
                   : QObject::tr("the other is an effect whose reference point is behind it");
    case Reason::Shadow:
        return winner.item->role() == Role::Shadow
                   ? QObject::tr("it is a shadow that lies on the other or in front of it")
                   : QObject::tr("the other is a shadow that lies under it or behind it");
    case Reason::ListedOrder:
        break;
    }
    return QObject::tr("nothing else tells them apart, and it is listed later");
}

/// Returns the same clause. If the two only share the places of other sprites, it names those.
QString describeReason(const LevelScene& scene, const sortcore::Verdict& verdict,
                       const DrawItem& winner, const DrawItem& loser) {
    const DrawItem first = leaderOf(scene, winner);
    const DrawItem second = leaderOf(scene, loser);
    const QString reason = describeVerdict(verdict, first, second);
    const bool direct = first.sprite == winner.sprite && second.sprite == loser.sprite;
    return direct || verdict.reason == Reason::Attachment
               ? reason
               : QObject::tr("what is held takes the order of its holder, and %1 goes in front of "
                             "%2 because %3")
                     .arg(scene.nameOf(first), scene.nameOf(second), reason);
}

QString describeCut(const LevelScene& scene, const PairExplanation& pair,
                    const sortcore::Explanation& sorted) {
    const QString front = scene.nameOf(leaderOf(scene, pair.front));
    const QString behind = scene.nameOf(leaderOf(scene, pair.behind));
    QString text =
        sorted.firstIsCut && sorted.secondIsCut
            ? QObject::tr(" No order of whole sprites is right here, so both are cut into pieces.")
            : QObject::tr(" No order of whole sprites is right here, so %1 is cut into pieces.")
                  .arg(sorted.firstIsCut ? front : behind);
    if (const qint64 others = sorted.firstDrawnInFront
                                  ? sorted.reversedPixels
                                  : sorted.sharedPixels - sorted.reversedPixels;
        others > 0) {
        text += QObject::tr(" That leaves %1 in front on %2.").arg(behind, pixelCount(others));
    }
    return text;
}

} // namespace

DrawItem leaderOf(const LevelScene& scene, DrawItem sprite) {
    const Document& document = scene.document();
    for (const Object* object = document.object(sprite.item->id);
         object != nullptr && sprite.item->role() != Role::Shadow;) {
        const Object* holder = holderOf(document, *object);
        const std::vector<DrawItem> parts =
            scene.spritesOf(holder != nullptr ? holder->id : QString());
        const Appearance* look = parts.empty() ? nullptr : parts.front().item->appearance.get();
        const qsizetype socket =
            look != nullptr ? look->socketNames.indexOf(object->heldBy->socket) : -1;
        if (socket < 0) {
            break;
        }
        sprite = parts[look->look.sockets()[socket].part];
        object = holder;
    }
    sprite.sprite.part =
        static_cast<std::uint32_t>(sprite.part().follows.value_or(sprite.sprite.part));
    return sprite;
}

QString PairExplanation::reasonWord() const {
    return QString::fromLatin1(
        sorted ? reasonWords[static_cast<std::size_t>(sorted->verdict.reason)] : "layers");
}

PairExplanation explainPair(LevelScene& scene, const DrawItem& first, const DrawItem& second) {
    if (first.group != second.group) {
        const DrawItem& behind = first.group < second.group ? first : second;
        const DrawItem& front = first.group < second.group ? second : first;
        const auto layerOf = [&](const DrawItem& sprite) {
            return scene.document().layer(sprite.item->layer).settings.name;
        };
        return {
            behind, front, std::nullopt,
            QObject::tr("%1 is in front of %2: its layer, %3, is drawn after %4.")
                .arg(scene.nameOf(front), scene.nameOf(behind), layerOf(front), layerOf(behind))};
    }
    sortcore::Scene& sorter = scene.sorter(first.group);
    const sortcore::Explanation asked = sorter.explain(first.sprite, second.sprite);
    const bool firstInFront = asked.boundsOverlap && asked.reversedPixels == 0
                                  ? asked.firstDrawnInFront
                                  : asked.verdict.firstInFront;
    PairExplanation result{firstInFront ? second : first, firstInFront ? first : second};
    const sortcore::Explanation& sorted =
        result.sorted.emplace(sorter.explain(result.front.sprite, result.behind.sprite));
    const QString front = scene.nameOf(result.front);
    const QString behind = scene.nameOf(result.behind);
    if (!sorted.verdict.firstInFront) {
        result.text = QObject::tr("%1 is drawn in front of %2 to break a cycle, at a cost of %3. "
                                  "Otherwise %2 would be in front: %4.")
                          .arg(front, behind, pixelCount(sorted.sharedPixels),
                               describeReason(scene, sorted.verdict, result.behind, result.front));
    } else {
        result.text = (sorted.boundsOverlap
                           ? QObject::tr("%1 is in front of %2: %3.")
                           : QObject::tr("%1 and %2 do not overlap, so their order does not show. "
                                         "If they did, %1 would be in front: %3."))
                          .arg(front, behind,
                               describeReason(scene, sorted.verdict, result.front, result.behind));
    }
    if (sorted.reversedPixels > 0) {
        result.text += describeCut(scene, result, sorted);
    }
    return result;
}

std::vector<PairExplanation> explainSprites(LevelScene& scene, const std::vector<DrawItem>& first,
                                            const std::vector<DrawItem>& second) {
    std::vector<PairExplanation> pairs;
    for (const DrawItem& a : first) {
        for (const DrawItem& b : second) {
            if (a.group != b.group || a.sprite != b.sprite) {
                pairs.push_back(explainPair(scene, a, b));
            }
        }
    }
    const auto shared = [](const PairExplanation& pair) {
        return pair.sorted ? pair.sorted->sharedPixels : 0;
    };
    std::ranges::stable_sort(pairs, std::greater(), shared);
    while (pairs.size() > 1 && shared(pairs.back()) == 0) {
        pairs.pop_back();
    }
    return pairs;
}

QString pixelCount(qint64 count) {
    return (count == 1 ? QObject::tr("%1 pixel") : QObject::tr("%1 pixels"))
        .arg(QLocale(QLocale::English).toString(count));
}

} // namespace upstage
