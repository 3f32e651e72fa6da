#include "import/aseprite/aseprite_import.hpp"

#include "formats/art_files.hpp"
#include "formats/files.hpp"
#include "formats/images.hpp"
#include "import/aseprite/aseprite_images.hpp"
#include "import/aseprite/aseprite_packing.hpp"
#include "model/names.hpp"

#include <sortcore/directions.hpp>

#include <QRegularExpression>

#include <numeric>

namespace upstage {
namespace aseprite {
namespace {

/// The limit on cels and sockets in all frames of all animations. Overlapping tags multiply them.
constexpr std::size_t maxFrameEntries = 500'000;

/// Returns the frames of a tag in the order of play. Ping-pong does not repeat the frames at the
/// ends.
std::vector<int> playOrder(const Tag& tag) {
    using enum Tag::Direction;
    std::vector<int> order(tag.to - tag.from + 1);
    std::iota(order.begin(), order.end(), tag.from);
    if (tag.direction == Reverse || tag.direction == PingPongReverse) {
        std::ranges::reverse(order);
    }
    const bool turns = tag.direction == PingPong || tag.direction == PingPongReverse;
    if (turns) {
        for (int back = tag.to - tag.from - 1; back > 0; --back) {
            order.push_back(int{order[back]});
        }
    }
    const std::size_t loop = order.size();
    const std::size_t way = tag.to - tag.from;
    const std::size_t count = tag.repeat == 0 ? loop
                              : turns         ? tag.repeat * way + 1
                                              : tag.repeat * loop;
    order.resize(count);
    for (std::size_t index = loop; index < order.size(); ++index) {
        order[index] = order[index - loop];
    }
    return order;
}

/// Returns the tag "idle", or else its direction that faces the viewer best, or else the first.
std::size_t defaultTagOf(const std::vector<Tag>& tags) {
    const auto plain = std::ranges::find_if(
        tags, [](const Tag& tag) { return tag.name.compare(u"idle", Qt::CaseInsensitive) == 0; });
    if (plain != tags.end()) {
        return plain - tags.begin();
    }
    const auto directed = sortcore::chooseDirection(
        tags, [](const Tag& tag) { return tag.name.toStdString(); }, "idle", {0, 0, -1});
    return directed ? directed->first - tags.begin() : 0;
}

/// Returns a slice that is named as an origin, or else the lowest one that is not named as a
/// socket.
const Slice* originSlice(const std::vector<Slice>& slices) {
    static const QRegularExpression origin(QStringLiteral("^(origin|pivot|anchor|root|feet)$"),
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression socket(QStringLiteral("socket|hand|grip|weapon|muzzle|head"),
                                           QRegularExpression::CaseInsensitiveOption);
    const Slice* lowest = nullptr;
    for (const Slice& slice : slices) {
        if (slice.name.contains(origin)) {
            return &slice;
        }
        if (!slice.name.contains(socket) &&
            (lowest == nullptr || slice.pivotAt(0).y() > lowest->pivotAt(0).y())) {
            lowest = &slice;
        }
    }
    return lowest;
}

/// Returns the bounds of the frame's visible pixels. A cel outside the image counts in full.
QRect drawnArea(const QImage& image, const Frame& frame) {
    QRect area;
    for (const Cel& cel : frame.cels) {
        // The import's own images have only trimmed cels.
        if (!cel.image.isEmpty() || !image.rect().contains(cel.region)) {
            area |= cel.place;
            continue;
        }
        const QImage piece = cel.pixelsIn(image);
        area |= opaqueBounds(piece, piece.rect()).translated(cel.place.topLeft());
    }
    return area;
}

/// Returns the point under the lowest pixel. It is in the middle of the canvas, unless the art is
/// far to one side.
QPoint feetOf(const QImage& image, QSize canvas, const Frame& frame) {
    const QRect drawn = drawnArea(image, frame);
    canvas = canvas.isValid() ? canvas : frame.cels.front().place.size();
    const int middle = canvas.width() / 2;
    if (drawn.isEmpty()) {
        return {middle, canvas.height()};
    }
    const int own = drawn.x() + drawn.width() / 2;
    return {std::abs(own - middle) <= drawn.width() / 4 ? middle : own, drawn.bottom() + 1};
}

/// The state that all sprites of a sheet share.
struct SheetImport {
    Sheet sheet;
    /// The image is null if it cannot be read.
    QImage image;
    Imported imported;
    std::size_t frameEntries = 0;
};

class PropMaker {
public:
    PropMaker(const Sprite& sprite, const QString& name, SheetImport& shared)
        : sprite_(sprite), shared_(shared), origin_(originSlice(sprite.slices)), prop_{name} {}

    Prop run() {
        const std::size_t defaultTag = defaultTagOf(sprite_.tags);
        const int still = sprite_.tags.empty() ? 0 : sprite_.tags[defaultTag].from;
        if (origin_ == nullptr) {
            feet_ = feetOf(shared_.image, sprite_.canvas, sprite_.frames[still]);
        }
        prop_.parts.push_back({.art = artAt(still)});
        addSockets(still);
        addAnimations();
        if (!prop_.animations.empty()) {
            prop_.defaultAnimation = prop_.animations[defaultTag].name;
        }
        return std::move(prop_);
    }

private:
    QPoint originAt(int frame) const {
        return origin_ != nullptr ? origin_->pivotAt(sprite_.frames[frame].number) : feet_;
    }

    Vec3 socketAt(const Slice& slice, int frame) const {
        const QPoint offset = slice.pivotAt(sprite_.frames[frame].number) - originAt(frame);
        return {offset.x(), -offset.y(), 0};
    }

    Art artAt(int frame) {
        std::vector<Art> pieces;
        for (const Cel& cel : sprite_.frames[frame].cels) {
            if (!cel.region.isEmpty()) {
                pieces.push_back({cel.image.isEmpty() ? shared_.sheet.image : cel.image,
                                  cel.region,
                                  originAt(frame) - cel.place.topLeft(),
                                  {.rotation = cel.rotated ? -90.0 : 0.0}});
            }
        }
        if (pieces.empty()) {
            const QString name = QStringLiteral("blank.png");
            (shared_.imported.images[name] = QImage(1, 1, QImage::Format_ARGB32)).fill(0);
            return {name};
        }
        return pieces.size() == 1 ? pieces.front() : Art{.pieces = pieces};
    }

    void addSockets(int still) {
        for (const Slice& slice : sprite_.slices) {
            if (&slice != origin_) {
                const QString name = unusedName(
                    slice.name.isEmpty() ? "socket" : slice.name, [&](const QString& taken) {
                        return taken == pieceName(prop_.parts.front()) ||
                               indexByName(prop_.sockets, taken).has_value();
                    });
                prop_.sockets.push_back({name, socketAt(slice, still)});
                socketSlices_.push_back(&slice);
            }
        }
    }

    void addAnimations() {
        std::vector<bool> tagged(sprite_.frames.size());
        for (const Tag& tag : sprite_.tags) {
            Q_ASSERT(0 <= tag.from && tag.from <= tag.to && tag.to < std::ssize(tagged));
            addAnimation(tag.name.isEmpty() ? "tag" : tag.name, playOrder(tag));
            prop_.animations.back().once = tag.repeat > 0;
            std::fill(tagged.begin() + tag.from, tagged.begin() + tag.to + 1, true);
        }
        std::vector<int> rest;
        for (int frame = 0; frame < std::ssize(tagged); ++frame) {
            if (!tagged[frame]) {
                rest.push_back(frame);
            }
        }
        if (!rest.empty() && sprite_.frames.size() > 1) {
            addAnimation(sprite_.tags.empty() ? "default" : "untagged", rest);
        }
    }

    void addAnimation(const QString& wanted, const std::vector<int>& frames) {
        shared_.frameEntries +=
            frames.size() * (sprite_.frames.front().cels.size() + socketSlices_.size());
        if (shared_.frameEntries > maxFrameEntries) {
            throw FileError(shared_.sheet.path, QObject::tr("its tags add up to too many frames"));
        }
        Animation animation{
            unusedName(wanted, [&](const QString& name) { return animations_.contains(name); })};
        animations_.insert(animation.name);
        for (const int index : frames) {
            AnimationFrame frame{sprite_.frames[index].milliseconds, artAt(index)};
            for (std::size_t socket = 0; socket < socketSlices_.size(); ++socket) {
                const Vec3 at = socketAt(*socketSlices_[socket], index);
                if (at != prop_.sockets[socket].at) {
                    frame.sockets[prop_.sockets[socket].name] = at;
                }
            }
            animation.frames.push_back(std::move(frame));
        }
        prop_.animations.push_back(std::move(animation));
    }

    const Sprite& sprite_;
    SheetImport& shared_;
    const Slice* origin_;
    /// The origin, if no slice gives it.
    QPoint feet_;
    std::vector<const Slice*> socketSlices_;
    QSet<QString> animations_;
    Prop prop_;
};

} // namespace
} // namespace aseprite

namespace {

std::vector<aseprite::Sprite> readSprites(const QString& path, aseprite::SheetImport& shared) {
    if (aseprite::isDocument(path)) {
        aseprite::Document document = aseprite::readDocument(path);
        std::vector sprites{spriteOf(document, shared.imported)};
        shared.sheet = std::move(document.sheet);
        return sprites;
    }
    shared.sheet = aseprite::readSheet(path, shared.imported);
    try {
        shared.image = readArt(shared.sheet.image);
    } catch (const FileError&) {
        shared.image = {}; // The props get placeholders, and a problem that gives the cause.
    }
    std::vector<aseprite::Sprite> sprites = spritesOf(shared.sheet, shared.imported);
    applyBlendModes(sprites, shared.sheet, shared.image, shared.imported);
    // No prop may name the sheet any more, but a change of it still calls for a new import.
    shared.imported.inputs << shared.sheet.image;
    return sprites;
}

Imported importAseprite(const QString& path, const VoxelOptions& /*options*/) {
    aseprite::SheetImport shared;
    PropSet set{.key = "sprites"};
    QSet<QString> names;
    for (const aseprite::Sprite& sprite : readSprites(path, shared)) {
        const QString name =
            unusedName(sprite.title.isEmpty() ? stemOf(path) : sprite.title,
                       [&](const QString& taken) { return names.contains(taken); });
        names.insert(name);
        set.props.push_back(aseprite::PropMaker(sprite, name, shared).run());
    }
    shared.sheet.noteLosses(shared.imported);
    shared.imported.sets.push_back(std::move(set));
    return std::move(shared.imported);
}

bool isAsepriteJson(const Json::Members& root) {
    return findMember(root, u"frames") != nullptr && findMember(root, u"meta") != nullptr;
}

} // namespace

ImportFormat asepriteFormat() {
    return {.program = "Aseprite",
            .filterName = QObject::tr("Aseprite"),
            .endings = {".aseprite", ".ase", ".json"},
            .recognisesJson = isAsepriteJson,
            .describesImage = true,
            .contents = ImportFormat::Contents::Art,
            .read = importAseprite};
}

} // namespace upstage
