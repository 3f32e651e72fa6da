#pragma once

#include "model/step.hpp"
#include "problems/live_level.hpp"

#include <QPointer>

namespace upstage::prop_editor {

/// The part, socket, animation and frame that the user is editing. The indices are always valid for
/// the prop.
struct CurrentItems {
    int part = 0;
    /// This is also 0 if the prop has no sockets.
    int socket = 0;
    /// This is -1 for the still prop, which plays no animation.
    int animation = -1;
    int frame = 0;
    bool flipped = false;

    friend bool operator==(const CurrentItems&, const CurrentItems&) = default;
};

/// Holds the state of editing one prop. Every change goes through the level's undo history.
class PropSession : public QObject {
    Q_OBJECT

public:
    /// A change can refuse by throwing std::invalid_argument or FileError.
    using Change = std::function<void(Prop&)>;

    explicit PropSession(LiveLevel& level);

    /// Starts to edit a prop. Returns false if the level has no such prop.
    bool open(const QString& reference);
    const QString& reference() const { return reference_; }
    const Prop& prop() const { return prop_; }
    /// Returns the level that the prop belongs to, or null once that is closed.
    const Document* document() const { return document_; }
    View view() const { return view_; }
    ImageCache& images() { return level_.appearances.images(); }

    const CurrentItems& current() const { return current_; }
    void setCurrent(int CurrentItems::*member, int value);
    void setFlipped(bool flipped);
    const PropPart& part() const { return prop_.parts[current_.part]; }
    /// Returns the image file of a part. For a collage, it returns the file of the first piece.
    QString imagePath(std::size_t part) const;
    /// Returns the current animation, or null for the still prop.
    const Animation* animation() const;
    AnimationFrame frame() const;
    /// Returns the current frame inside a copy of the prop, or null for the still prop.
    AnimationFrame* frameIn(Prop& prop) const;

    /// Returns the appearance of the prop in the current animation.
    const Appearance& appearance() const { return *appearance_; }
    /// Returns the shape of the current part. A heightmap has its heights loaded. A part without a
    /// shape has an upright card.
    const ShapeSpec& shape() const { return shape_; }
    bool hasShape() const { return prop_.shapeOf(current_.part, animation()) != nullptr; }
    /// Returns whether the current animation has a shape of its own for the current part. Changes
    /// of shape then go to that one.
    bool hasPoseShape() const;
    void setHasPoseShape(bool own);
    /// Replaces the current shape inside a copy of the prop. `before` is the shape that it has.
    void reshapeIn(Prop& prop, const ShapeSpec& before, const ShapeSpec& after) const;
    /// Removes the current shape inside a copy of the prop.
    void clearShapeIn(Prop& prop) const;

    /// Makes a change as one undo step. Returns false if the change was refused. Changing a
    /// proposed shape accepts it, here and in a drag.
    bool change(const QString& text, const Change& change, const QString& mergeKey = {});
    /// Fits the current shape. A prop that has only one may be divided into several.
    void fitShape();
    /// These rename the current socket or animation, and update the level's objects in the same
    /// undo step.
    void renameSocket(const QString& name);
    void renameAnimation(const QString& name);
    /// Changes the shape of the current part.
    void changeShape(const QString& text, const std::function<ShapeSpec(ShapeSpec)>& change,
                     const QString& mergeKey = {});

    void beginDrag(const QString& text);
    /// Applies `change` to the prop as it was when the drag began.
    void drag(const Change& change);
    void endDrag();
    void cancelDrag();
    bool dragging() const { return gesture_.has_value(); }

    /// Runs `work`. If it refuses, emits `refused` and returns false.
    bool attempt(const std::function<void()>& work);

signals:
    void propChanged();
    /// The prop or the current items have changed.
    void changed();
    /// The origin has moved on the art. `to` is the new origin, relative to the old one.
    void originMoved(QPoint to);
    void imagesReloaded();
    void refused(const QString& message);
    /// The level no longer has the prop.
    void propRemoved();

private:
    /// Returns the changed prop. Returns no value if the change is refused or the level cannot be
    /// edited now.
    std::optional<Prop> edited(const Change& change);
    ShapeSpec* poseShapeIn(Prop& prop) const;
    void readDocument();
    void updateDerivedState();

    LiveLevel& level_;
    QPointer<Document> document_;
    QString reference_;
    /// This is a copy, so there is still a prop to show after the level's prop is removed.
    Prop prop_{.parts = {PropPart{}}};
    View view_ = View::HeadOn;
    CurrentItems current_;
    std::optional<Appearance> appearance_ = Appearance::placeholder();
    ShapeSpec shape_;
    std::optional<Gesture> gesture_;
    Prop beforeDrag_;
};

} // namespace upstage::prop_editor
