#pragma once

#include "model/prop.hpp"
#include "scene/image_cache.hpp"

#include <sortcore/look.hpp>

namespace upstage {

/// The art of one part in one frame, trimmed to what is not transparent.
struct Cel {
    QImage image;
    QImage mirror;
    /// Relative to the unflipped object.
    QRect bounds;

    const QImage& facing(bool flipX) const { return flipX ? mirror : image; }
    QRect placed(const Placement& placement) const { return placedBy(bounds, placement); }
};

/// Something wrong with a prop, which has been drawn or shaped as well as it can be all the same.
struct Flaw {
    QString message;
    /// The file, if one cannot be read.
    QString path;

    friend bool operator==(const Flaw&, const Flaw&) = default;
};

/// A prop in one animation, ready to be sorted and drawn.
struct Appearance {
    sortcore::Look look;
    /// By frame, then by part.
    std::vector<std::vector<Cel>> cels;
    /// The time at which each frame ends, in milliseconds.
    std::vector<qint64> frameEnds;
    QStringList partNames;
    QStringList socketNames;
    /// Round all parts in all frames, relative to the unflipped object.
    QRect bounds;
    std::vector<Flaw> flaws;

    /// Whether it shows a prop that exists, without a flaw.
    bool sound() const { return flaws.empty() && !partNames.front().isEmpty(); }
    /// Whether all parts but one follow another, as a hand does its body. Then it is one thing in
    /// the order, and messages need no part's name.
    bool sortsAsOne() const {
        return std::ranges::count(look.parts(), std::optional<std::size_t>(),
                                  &sortcore::Part::follows) == 1;
    }
    std::size_t frameAt(qint64 milliseconds) const;
    /// Returns whether a frame can move a socket or change a stated order.
    bool framesMatter() const;
    /// All parts of one frame, in their stated order. It covers `bounds`.
    QImage picture(std::size_t frame = 0) const;

    /// Never fails: what is missing gets a placeholder and a flaw.
    static Appearance of(const Prop& prop, const QString& animation, ImageCache& images,
                         QRgb tint = noTint);
    /// For an object whose prop is not there.
    static Appearance placeholder();
};

} // namespace upstage
