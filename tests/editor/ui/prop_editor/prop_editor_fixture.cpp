#include "editor/ui/prop_editor/prop_editor_fixture.hpp"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>

namespace upstage {

void PropEditorTest::SetUp() {
    QImage arch = support::plainImage({60, 70}, 0xFF80'4020);
    QImage sheet = support::plainImage({80, 20}, 0xFFFF'FFFF);
    QPainter painter(&arch);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(10, 20, 40, 50, Qt::black);
    painter.end();
    painter.begin(&sheet);
    painter.fillRect(0, 0, 20, 20, Qt::red);
    painter.fillRect(20, 0, 20, 20, Qt::green);
    painter.fillRect(40, 0, 20, 20, Qt::blue);
    painter.end();
    const auto propWithoutShape = [this](const QString& name, const QImage& image) {
        const Art art{resolvedPath(scratch.write(name + ".png", image)), std::nullopt,
                      QPoint(image.width() / 2, image.height())};
        return Prop{name, {{.art = art}}};
    };
    original = Level::blank(View::HeadOn);
    original.propSets = {
        {.key = "set",
         .props = {propWithoutShape("crate", support::plainImage({40, 40}, 0xFF80'4020)),
                   propWithoutShape("arch", arch), propWithoutShape("walker", sheet)}}};
    original.layers[0].objects = {{.id = "one", .prop = "set/crate"}};
    level = std::make_unique<LiveLevel>(original);
    editor = std::make_unique<PropEditor>(*level, reference, nullptr);
    editor->show();
    activate();
}

void PropEditorTest::TearDown() {
    if (!level) {
        return;
    }
    const QString path = scratch.path("saved.level.json");
    LevelFiles().save(level->document.level(), path);
    EXPECT_TRUE(LevelFiles().load(path).propSets.at(0).props ==
                level->document.level().propSets.at(0).props);
    level->document.history().setIndex(0);
    EXPECT_TRUE(level->document.level() == original);
}

void PropEditorTest::open(const QString& name) {
    reference = "set/" + name;
    editor->showProp(reference);
}

QPoint PropEditorTest::at(QPoint point) const {
    return art().camera().toWidget().map(point) + QPoint(1, 1);
}

QColor PropEditorTest::shownAt(QPoint pixel) const {
    return art().grab().toImage().pixelColor(art().widgetPointOf(pixel));
}

QString PropEditorTest::textOf(const char* label) const {
    return find<QLabel>(label).text();
}

void PropEditorTest::press(const char* button) const {
    QWidget& widget = find(button);
    support::click(widget, {8, widget.height() / 2});
}

void PropEditorTest::type(const char* field, const QString& text) const {
    QWidget& widget = find(field);
    support::click(widget);
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, widget.window() == editor.get() ? Qt::Key_Return : Qt::Key_Tab);
}

void PropEditorTest::choose(const char* box, int index) const {
    auto& choices = find<QComboBox>(box);
    for (int remaining = index - choices.currentIndex(); remaining != 0;
         remaining += remaining > 0 ? -1 : 1) {
        QTest::keyClick(&choices, remaining > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
}

void PropEditorTest::key(int key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(editor->windowHandle(), static_cast<Qt::Key>(key), modifiers);
}

void PropEditorTest::click(QPoint point, Qt::KeyboardModifiers modifiers,
                           Qt::MouseButton button) const {
    support::click(art(), at(point), modifiers, button);
}

void PropEditorTest::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) const {
    support::drag(art(), at(from), at(to), modifiers);
}

void PropEditorTest::chooseFile(const QString& path) const {
    auto& name = find<QLineEdit>("fileNameEdit");
    name.setText(path);
    QTest::keyClick(&name, Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void PropEditorTest::activate() const {
    editor->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(editor.get()));
    art().repaint();
}

void PropEditorTest::makeBox() const {
    press("fit");
    type("depth", "10");
    type("height", "30");
}

void PropEditorTest::makeWalkAnimation() {
    open("walker");
    press("animationMode");
    press("addAnimation");
    QTest::keyClick(&find("Animation name"), Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    activate();
}

} // namespace upstage
