#pragma once

#include "model/step.hpp"
#include "problems/live_level.hpp"

#include <QPointer>

namespace upstage::prop_editor {

/// What the designer is looking at. The indices always name something that the prop has.
struct CurrentItems {
    int part = 0;
    /// 0 also where there is none.
    int socket = 0;
    /// -1 for the still prop.
    int animation = -1;
    int frame = 0;
    bool flipped = false;

    friend bool operator==(const CurrentItems&, const CurrentItems&) = default;
};

/// One prop of a level while it is being edited. Every change goes through the level's history.
class PropSession : public QObject {
    Q_OBJECT

public:
    /// It may throw std::invalid_argument or FileError to refuse.
    using Change = std::function<void(Prop&)>;

    explicit PropSession(LiveLevel& level);

    /// False if the level has no such prop.
    bool open(const QString& reference);
    const QString& reference() const { return reference_; }
    const Prop& prop() const { return prop_; }
    View view() const { return view_; }
    ImageCache& images() { return level_.appearances.images(); }

    const CurrentItems& current() const { return current_; }
    void setCurrent(int CurrentItems::*member, int value);
    void setFlipped(bool flipped);
    const PropPart& part() const { return prop_.parts[current_.part]; }
    /// The file of a part's art, or of the first piece of its collage.
    QString imagePath(std::size_t part) const;
    /// Null for the still prop.
    const Animation* animation() const;
    AnimationFrame frame() const;
    /// The frame in focus, in a copy of the prop. Null for the still prop.
    AnimationFrame* frameIn(Prop& prop) const;

    /// The prop in the animation that is in focus.
    const Appearance& appearance() const { return *appearance_; }
    /// Of the part in focus: a heightmap with its heights loaded, or the card of a part with none.
    const ShapeSpec& shape() const { return shape_; }

    /// One step of the history. False if it was refused.
    bool change(const QString& text, const Change& change, const QString& mergeKey = {});
    /// The level's objects follow, in the same step. The first is for the socket in focus, the
    /// second for the animation.
    void renameSocket(const QString& name);
    void renameAnimation(const QString& name);
    /// For the part in focus.
    void changeShape(const QString& text, const std::function<ShapeSpec(ShapeSpec)>& change,
                     const QString& mergeKey = {});

    void beginDrag(const QString& text);
    /// Applies `change` to the prop as it was when the drag began.
    void drag(const Change& change);
    void endDrag();
    void cancelDrag();
    bool dragging() const { return gesture_.has_value(); }

    /// Runs `work`, and tells the designer if it is refused.
    bool attempt(const std::function<void()>& work);

signals:
    void propChanged();
    /// The prop or the focus.
    void changed();
    /// The same art has another origin, at this point of the screen as it was.
    void originMoved(QPoint to);
    void imagesReloaded();
    void refused(const QString& message);
    /// The level no longer has the prop.
    void propRemoved();

private:
    /// The prop with the change made, unless that is refused or the level cannot take it now.
    std::optional<Prop> edited(const Change& change);
    void readDocument();
    void updateDerivedState();

    LiveLevel& level_;
    QPointer<Document> document_;
    QString reference_;
    /// A copy, so that there is one to show even when the level's has gone.
    Prop prop_{.parts = {PropPart{}}};
    View view_ = View::HeadOn;
    CurrentItems current_;
    std::optional<Appearance> appearance_ = Appearance::placeholder();
    ShapeSpec shape_;
    std::optional<Gesture> gesture_;
    Prop beforeDrag_;
};

} // namespace upstage::prop_editor
