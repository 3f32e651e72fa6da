#include "ui/kit/form.hpp"

#include <QTest>

#include <gtest/gtest.h>

namespace upstage {
namespace {

TEST(Form, AHiddenRowTakesNoSpaceAndItsGetterIsNotCalled) {
    Form form;
    bool shown = true;
    int reads = 0;
    QSpinBox* box = form.number(
        "Size", 0, 99, [&] { return ++reads; }, [](int) {});
    form.addHeading("Shape");
    form.addRow("Size", {box}, [&] { return shown; });
    form.refresh();
    const int fullHeight = form.sizeHint().height();

    shown = false;
    form.refresh();
    EXPECT_EQ(reads, 1);
    EXPECT_FALSE(box->isVisibleTo(&form));
    EXPECT_LT(form.sizeHint().height(), fullHeight);
}

TEST(Form, ARefreshKeepsTheSuffixOfANumber) {
    Form form;
    QSpinBox* box = form.number(
        "Duration", 0, 999, [] { return 120; }, [](int) {});
    box->setSuffix(" ms");
    form.addRow("Duration", {box});
    form.refresh();
    EXPECT_EQ(box->text(), "120 ms");
}

TEST(Form, OnlyTheUserEditsAField) {
    Form form;
    int row = 1;
    int edits = 0;
    QListWidget* list = form.list(
        "Parts",
        [] {
            return QStringList{"roof", "wall"};
        },
        [&] { return row; }, [&](int chosen) { row = chosen; });
    form.addRow({}, {list});
    QObject::connect(&form, &Form::edited, [&] { ++edits; });
    form.refresh();
    EXPECT_EQ(list->currentRow(), 1);
    EXPECT_EQ(edits, 0);

    QTest::keyClick(list, Qt::Key_Up);
    EXPECT_EQ(row, 0);
    EXPECT_EQ(edits, 1);
}

TEST(Form, ADisabledFieldStillShowsItsValue) {
    Form form;
    bool enabled = false;
    QLineEdit* line = form.text(
        "Name", [] { return QString("roof"); }, [](const QString&) {});
    form.enableWhen(line, [&] { return enabled; });
    form.addRow("Name", {line});
    form.refresh();
    EXPECT_FALSE(line->isEnabled());
    EXPECT_EQ(line->text(), "roof");

    enabled = true;
    form.refresh();
    EXPECT_TRUE(line->isEnabled());
}

} // namespace
} // namespace upstage
