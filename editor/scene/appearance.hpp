#pragma once

#include "model/prop.hpp"
#include "scene/image_cache.hpp"

#include <sortcore/look.hpp>

/// Turns a prop into the pictures and the look that are drawn and sorted.
namespace upstage {

/// The art of one part in one frame, trimmed to what is not transparent.
struct Cel {
    QImage image;
    QImage mirror;
    /// The bounds, relative to the unflipped object.
    QRect bounds;

    const QImage& facing(bool flipX) const { return flipX ? mirror : image; }
    QRect placed(const Placement& placement) const { return placedBy(bounds, placement); }
};

/// An error in a prop's art or shape. The prop is still drawn and sorted as well as possible.
struct ArtError {
    QString message;
    /// The file that cannot be read, if that is the cause.
    QString path;

    friend bool operator==(const ArtError&, const ArtError&) = default;
};

/// A prop in one animation, ready to be sorted and drawn.
struct Appearance {
    sortcore::Look look;
    /// The cels, by frame and then by part.
    std::vector<std::vector<Cel>> cels;
    /// The time at which each frame ends, in milliseconds.
    std::vector<qint64> frameEnds;
    QStringList partNames;
    QStringList socketNames;
    /// The bounds of all parts in all frames, relative to the unflipped object.
    QRect bounds;
    std::vector<ArtError> artErrors;
    /// Whether it stays on its last frame.
    bool once = false;
    /// Whether the shape of each part is a plain box.
    std::vector<bool> boxes{true};
    /// The prop that it shows, if it comes from the cache.
    QString reference;

    /// Returns whether this shows an existing prop without art errors.
    bool isIntact() const { return artErrors.empty() && !partNames.front().isEmpty(); }
    /// Returns whether all parts but one follow another, as a hand follows its body. The prop then
    /// has one place in the order, and messages need not name a part.
    bool sortsAsOne() const {
        return std::ranges::count(look.parts(), std::optional<std::size_t>(),
                                  &sortcore::Part::follows) == 1;
    }
    std::size_t frameAt(qint64 milliseconds) const;
    /// Returns whether a frame can move a socket or change a stated order.
    bool framesMatter() const;
    /// Returns a picture of all parts of one frame in their stated order. It covers `bounds`.
    QImage picture(std::size_t frame = 0) const;

    /// Builds an appearance. It never fails: missing art gets a placeholder and an art error.
    static Appearance of(const Prop& prop, const QString& animation, ImageCache& images,
                         QRgb tint = noTint);
    /// Returns the appearance of an object whose prop is missing.
    static Appearance placeholder();
};

} // namespace upstage
