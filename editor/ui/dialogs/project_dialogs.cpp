#include "ui/dialogs/project_dialogs.hpp"

#include "export/targets.hpp"
#include "import/importers.hpp"
#include "model/game_camera.hpp"
#include "scene/appearance.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/kit/overlay_painter.hpp"
#include "ui/kit/view_names.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace upstage {
namespace {

QString words(const char* text) {
    return FormDialog::tr(text);
}

QLineEdit* textField(Form& form, const QString& name, QString& value) {
    return form.text(
        name, [&value] { return value; },
        [&value](const QString& text) { value = text.trimmed(); });
}

QString mapFilter() {
    QStringList endings;
    for (const ImportFormat& format : importFormats()) {
        endings += format.mapEndings + format.listEndings;
    }
    return words("Maps, worlds and projects (*%1)").arg(endings.join(u" *"));
}

/// The lowest number of the field stands for a value that is not set.
QSpinBox* optionalNumber(Form& form, const QString& name, int high, std::optional<int>& value) {
    QSpinBox* box = form.number(
        name, -1, high, [&value] { return value.value_or(-1); },
        [&value](int number) { value = number < 0 ? std::nullopt : std::optional(number); });
    box->setSpecialValueText(words("As each level says"));
    return box;
}

void addGridRows(Form& form, std::optional<TileGrid>& grid) {
    const auto kinds = [] {
        return QStringList{words("As each level says"), words("Orthogonal"), words("Isometric"),
                           words("Staggered"),          words("Hexagonal"),  words("Oblique")};
    };
    const auto setKind = [&grid](int index) {
        TileGrid chosen = grid.value_or(TileGrid());
        chosen.kind = static_cast<TileGrid::Kind>(std::max(index - 1, 0));
        chosen.skew = chosen.kind == TileGrid::Kind::Oblique
                          ? QPoint(std::min(chosen.size.width() / 2, maxSkew), 0)
                          : QPoint();
        grid = index == 0 ? std::nullopt : std::optional(chosen);
    };
    form.addRow(words("Grid"),
                {form.choice(
                    words("Grid"), kinds,
                    [&grid] { return grid ? static_cast<int>(grid->kind) + 1 : 0; }, setKind)});
    form.addRow(
        words("Cell"),
        {form.number(
             words("Cell width"), 1, maxCellSize, [&grid] { return grid.value().size.width(); },
             [&grid](int width) { grid.value().size.setWidth(width); }),
         form.number(
             words("Cell height"), 1, maxCellSize, [&grid] { return grid.value().size.height(); },
             [&grid](int height) { grid.value().size.setHeight(height); })},
        [&grid] { return grid.has_value(); });
}

/// An empty folder removes the export.
void addExportRow(Form& form, Project& project, const ExportTarget& target) {
    const QString name = target.name;
    const auto find = [&project, name] {
        return std::ranges::find(project.exports, name, &ProjectExport::target);
    };
    const auto get = [=, &project] {
        return find() == project.exports.end()
                   ? QString()
                   : QDir(project.folder()).relativeFilePath(find()->folder);
    };
    const auto set = [=, &project](const QString& text) {
        if (find() == project.exports.end()) {
            project.exports.push_back({name});
        }
        find()->folder = QDir::cleanPath(QDir(project.folder()).absoluteFilePath(text.trimmed()));
        if (text.trimmed().isEmpty()) {
            project.exports.erase(find());
        }
    };
    const QString label = words("Export %1").arg(target.purpose);
    QLineEdit* field = form.text(label, get, set);
    field->setPlaceholderText(words("A folder, such as “export”"));
    form.addRow(label, {field});
}

QIcon iconWithShape(const Prop& prop, int side, ImageCache& images) {
    const Appearance appearance = Appearance::of(prop, {}, images);
    const QRectF area = appearance.bounds.adjusted(-2, -2, 2, 2);
    const double scale = side / std::max(area.width(), area.height());
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::darkGray);
    QPainter painter(&pixmap);
    const QPointF origin = QRectF(pixmap.rect()).center() - area.center() * scale;
    OverlayPainter overlay(painter,
                           QTransform::fromTranslate(origin.x(), origin.y()).scale(scale, scale));
    overlay.image(appearance.bounds.topLeft(), appearance.picture());
    for (const sortcore::Part& part : appearance.look.parts()) {
        overlay.solid(part.shape, {}, overlay_colour::shape);
    }
    painter.end();
    return pixmap;
}

QComboBox* versionBox(const PropDifference& difference, ImageCache& images) {
    constexpr int side = 64;
    auto* box = new QComboBox;
    box->setIconSize({side, side});
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem(iconWithShape(difference.versions.front().prop, side, images),
                 words("Each level keeps its own"));
    for (const PropDifference::Version& version : difference.versions) {
        QStringList stems;
        std::ranges::transform(version.levels, std::back_inserter(stems), stemOf);
        box->addItem(iconWithShape(version.prop, side, images),
                     words("As in %1").arg(stems.join(u", ")));
    }
    return box;
}

} // namespace

std::optional<NewProject> askForNewProject(QWidget* parent, const QString& startFolder) {
    FormDialog dialog(parent, words("New Project"), words("Create"));
    Form& form = dialog.form();
    NewProject wanted;
    QString name = QStringLiteral("game");
    // A project in the home folder would take in every level of the user.
    const bool isHome = startFolder.isEmpty() || QDir(startFolder) == QDir::home();
    QString folder = isHome ? QDir::home().filePath(name) : startFolder;
    const auto startFrom = [&](const QString& path) {
        wanted.maps = path.trimmed();
        if (const QFileInfo maps(QDir::cleanPath(wanted.maps)); maps.exists()) {
            folder = maps.isDir() ? maps.absoluteFilePath() : maps.absolutePath();
            name = stemOf(maps.absoluteFilePath());
        }
    };
    const auto startFromChoice = [&](const QString& path) {
        startFrom(path.isEmpty() ? wanted.maps : path);
        form.refresh();
    };
    QLineEdit* maps = form.text(
        words("Maps"), [&] { return wanted.maps; }, startFrom);
    maps->setPlaceholderText(words("None"));
    form.addRow({}, {form.note([] {
                    return words(
                        "The levels of a project share their props. Start from a folder of "
                        "maps, a Tiled project or world, or an LDtk project.");
                })});
    form.addRow(
        words("Maps"),
        {maps,
         form.button(
             words("Folder…"),
             [&] { startFromChoice(QFileDialog::getExistingDirectory(&dialog, {}, startFolder)); }),
         form.button(words("File…"), [&] {
             startFromChoice(QFileDialog::getOpenFileName(&dialog, {}, startFolder, mapFilter()));
         })});
    form.addRow(QStringLiteral(" "),
                {form.check(
                    words("Find the depth automatically"), [&] { return wanted.autoDepth; },
                    [&](bool on) { wanted.autoDepth = on; })});
    form.addRow(words("Name"), {textField(form, words("Project name"), name)});
    form.addRow(words("Folder"), {textField(form, words("Project folder"), folder),
                                  form.button(words("Browse…"), [&] {
                                      const QString chosen =
                                          QFileDialog::getExistingDirectory(&dialog, {}, folder);
                                      folder = chosen.isEmpty() ? folder : chosen;
                                      form.refresh();
                                  })});
    maps->setFocus();
    if (!dialog.ask()) {
        return std::nullopt;
    }
    wanted.path = QDir(folder).filePath(name + projectEnding.toString());
    return wanted;
}

std::optional<Project> askForSettings(QWidget* parent, Project project) {
    FormDialog dialog(parent, words("Project Settings"), words("Apply to All Levels"));
    Form& form = dialog.form();
    form.addRow(
        words("View"),
        {form.choice(
            words("View"), [] { return QStringList{words("As each level says")} + viewNames(); },
            [&] { return project.view ? static_cast<int>(*project.view) + 1 : 0; },
            [&](int index) {
                project.view =
                    index == 0 ? std::nullopt : std::optional(static_cast<View>(index - 1));
            })});
    addGridRows(form, project.grid);
    const auto resolutionField = [&](const char* name, int& (QSize::*side)()) {
        return form.number(
            words(name), 1, maxResolution,
            [&, side] {
                QSize size = project.resolution.value_or(defaultResolution);
                return (size.*side)();
            },
            [&, side](int value) {
                project.resolution = project.resolution.value_or(defaultResolution);
                (*project.resolution.*side)() = value;
            });
    };
    form.addRow(words("Resolution"), {resolutionField("Project resolution across", &QSize::rwidth),
                                      resolutionField("Project resolution down", &QSize::rheight)});
    form.addRow(words("Step"),
                {optionalNumber(form, words("Project step"), maxJump, project.walk.step)});
    form.addRow(words("Jump"),
                {optionalNumber(form, words("Project jump"), maxJump, project.walk.jump)});
    QLineEdit* actors = form.text(
        words("Actors"), [&] { return project.actors.join(u", "); },
        [&](const QString& text) {
            project.actors.clear();
            for (const QString& actor : text.split(u',')) {
                project.actors << actor.trimmed();
            }
            project.actors.removeAll(QString());
        });
    actors->setPlaceholderText(words("Ids or props for the audit, with commas between"));
    form.addRow(words("Actors"), {actors});
    for (const ExportTarget& target : exportTargets()) {
        addExportRow(form, project, target);
    }
    return dialog.ask() ? std::optional(std::move(project)) : std::nullopt;
}

std::optional<std::vector<VersionChoice>>
askForVersions(QWidget* parent, const std::vector<PropDifference>& differences) {
    FormDialog dialog(parent, words("Gather Levels"), words("Gather"));
    Form& form = dialog.form();
    form.addRow({}, {form.note([] {
                    return words("These props differ between the levels. A version that you do not "
                                 "choose stays in the set, under a new name.");
                })});
    ImageCache images;
    std::vector<const QComboBox*> boxes;
    for (const PropDifference& difference : differences) {
        const QString reference = difference.set + u'/' + difference.versions.front().prop.name;
        QComboBox* box = versionBox(difference, images);
        form.addRow({}, {form.note([=] { return QString(reference); }),
                         form.custom(box, reference, [] {})});
        boxes.push_back(box);
    }
    if (!dialog.ask()) {
        return std::nullopt;
    }
    std::vector<VersionChoice> choices(boxes.size());
    std::ranges::transform(boxes, choices.begin(), [](const QComboBox* box) {
        return box->currentIndex() == 0 ? std::nullopt : VersionChoice(box->currentIndex() - 1);
    });
    return choices;
}

} // namespace upstage
