#pragma once

#include "editor/support/input.hpp"
#include "editor/support/scratch.hpp"
#include "formats/level_files.hpp"
#include "ui/kit/zoom_view.hpp"
#include "ui/prop_editor/prop_editor.hpp"

#include <gmock/gmock.h>

namespace upstage {

/// Opens the prop editor on a level with a few props that have no shapes. After each test, it
/// checks that the props are equal after saving and loading, and that undoing everything restores
/// the level.
///
/// "crate" is 40 by 40 pixels. "arch" is 60 by 70, with pillars 10 wide and 50 tall. "walker" is a
/// sheet of four frames of 20 by 20: red, green, blue and white. Origins are at the bottom middle.
class PropEditorTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    void open(const QString& name);
    const Prop& prop() const { return *level->document.prop(reference); }
    const ShapeSpec& shape(std::size_t part = 0) const {
        return prop().parts.at(part).shape.value();
    }
    int steps() const { return level->document.history().index(); }

    /// Returns the visible widget with this object name.
    template <typename Widget = QWidget>
    Widget& find(const char* name) const {
        QCoreApplication::processEvents();
        for (Widget* widget : editor->findChildren<Widget*>()) {
            if (widget->isVisible() &&
                (widget->objectName() == name || widget->accessibleName() == name)) {
                return *widget;
            }
        }
        throw std::runtime_error(std::string("nothing shows by the name ") + name);
    }
    ZoomView& art() const { return find<ZoomView>("art"); }
    /// Returns a widget point just inside the pixel whose top left corner is `point`.
    QPoint at(QPoint point) const;
    QColor shownAt(QPoint pixel) const;
    QString textOf(const char* label) const;

    void press(const char* button) const;
    void type(const char* field, const QString& text) const;
    void choose(const char* box, int index) const;
    void key(int key, Qt::KeyboardModifiers modifiers = {}) const;
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton) const;
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const;
    void chooseFile(const QString& path) const;
    /// Waits until the editor has the keyboard focus again after a dialog.
    void activate() const;

    /// Sets the prop's shape to a box at (-20, 0, 0) that is 40 wide, 30 high and 10 deep.
    void makeBox() const;
    /// Opens "walker" and makes an animation of all its frames.
    void makeWalkAnimation();

    support::Scratch scratch;
    Level original;
    std::unique_ptr<LiveLevel> level;
    std::unique_ptr<PropEditor> editor;
    QString reference = "set/crate";
};

} // namespace upstage
