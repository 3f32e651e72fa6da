#include "ui/prop_editor/height_panel.hpp"

#include "formats/files.hpp"
#include "formats/images.hpp"
#include "model/shape_edits.hpp"
#include "ui/prop_editor/png_chooser.hpp"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QSpinBox>
#include <QToolButton>

namespace upstage::prop_editor {
namespace {

QString heightFileFor(const PropSession& session) {
    const QString image = session.imagePath(session.current().part);
    const QString stem = session.part().art.pieces.empty() ? stemOf(image) : session.prop().name;
    return QFileInfo(image).dir().filePath(stem + ".height.png");
}

} // namespace

HeightPanel::HeightPanel(PropSession& session, PreviewLevel& preview)
    : ModePanel(session), tool_(session, preview) {
    using enum HeightBrush::Action;
    addPartChoice();
    addBrushButtons();
    HeightBrush& brush = tool_.brush();
    const auto setting = [this](const QString& label, int high, int& value) {
        return form().number(
            label, 1, high, [&value] { return value; }, [&value](int to) { value = to; });
    };
    addField("brushHeight", setting(tr("Height"), sortcore::maxHeight, brush.height),
             [&brush] { return brush.action == Set || brush.action == Fill; });
    addField("brushStep", setting(tr("Amount"), sortcore::maxHeight, brush.step),
             [&brush] { return brush.action == Raise || brush.action == Lower; });
    addField("brushSize", setting(tr("Brush size"), 128, brush.size),
             [&brush] { return brush.action != Fill; });
    QCheckBox* tops = form().check(
        tr("Paint on the tops"), [this] { return tool_.paintsOnTops(); },
        [this](bool on) {
            tool_.setPaintsOnTops(on);
            emit this->session().changed();
        });
    tops->setToolTip(tr("When on, you point at the tops of the columns, as the art shows them. "
                        "When off, the heights are shown flat on the ground, like a floor plan."));
    addWideField("tops", tops);

    form().addHeading(tr("Heightmap file"));
    addButtons(
        {{"loadHeights", tr("Load…"),
          [this, &session] {
              choosePng(this, tr("Load Heightmap"),
                        QFileInfo(session.imagePath(session.current().part)).path(),
                        QFileDialog::AcceptOpen, [this](const QString& path) { load(path); });
          }},
         {"saveHeights", tr("Save As…"),
          [this, &session] {
              choosePng(this, tr("Save Heightmap"), heightFileFor(session), QFileDialog::AcceptSave,
                        [this](const QString& path) { save(path); });
          },
          [this] { return !tool_.map().heights.values.isEmpty(); }}});
    addNote([&session] {
        const QString file = QFileInfo(session.shape().image).fileName();
        return file.isEmpty() ? tr("Painted heights are kept in the prop set.")
                              : tr("The heights come from %1. Painting copies them into the prop "
                                   "set and does not change that file.")
                                    .arg(file);
    });
}

void HeightPanel::addBrushButtons() {
    const std::vector<std::pair<const char*, QString>> choices{{"prop-set", tr("Set")},
                                                               {"prop-raise", tr("Raise")},
                                                               {"prop-lower", tr("Lower")},
                                                               {"prop-fill", tr("Fill")},
                                                               {"prop-erase", tr("Erase")}};
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(0);
    std::vector<std::pair<QToolButton*, HeightBrush::Action>> actions;
    for (const auto& [name, text] : choices) {
        const auto action = static_cast<HeightBrush::Action>(row->count());
        QToolButton* button = iconButton(name, text);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, action] {
            tool_.brush().action = action;
            form().refresh();
        });
        actions.emplace_back(button, action);
    }
    addWideField("brushes", form().custom(buttons, tr("Brush"), [this, actions] {
        for (const auto& [button, action] : actions) {
            button->setChecked(tool_.brush().action == action);
        }
    }));
}

void HeightPanel::load(const QString& path) {
    session().changeShape(tr("Load Heightmap"), [&](const ShapeSpec& shape) {
        ShapeSpec map = heightsInPlaceOf(shape, readHeights(path));
        try {
            if (std::max(map.heights.size.width(), map.heights.size.height()) > maxFootprintSide) {
                throw FileError(path, tr("is over %1 pixels wide or tall").arg(maxFootprintSide));
            }
            buildShape(map);
        } catch (const std::invalid_argument& error) {
            throw FileError(path, QString::fromUtf8(error.what()));
        }
        return map;
    });
}

void HeightPanel::save(const QString& path) {
    session().attempt([&] { writeFiles({{path, pngBytes(heightsImage(tool_.map().heights))}}); });
}

} // namespace upstage::prop_editor
