#include "ui/dialogs/import_dialog.hpp"

#include "ui/dialogs/report.hpp"
#include "ui/dialogs/voxel_preview.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/plain_text.hpp"
#include "ui/kit/view_names.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTreeWidget>

namespace upstage {
namespace {

QString contentsOf(const LayerSummary& layer) {
    QStringList words;
    if (layer.tiles > 0) {
        words << (layer.tiles == 1 ? ImportDialog::tr("1 tile")
                                   : ImportDialog::tr("%1 tiles").arg(layer.tiles));
    }
    if (layer.objects > 0) {
        words << (layer.objects == 1 ? ImportDialog::tr("1 object")
                                     : ImportDialog::tr("%1 objects").arg(layer.objects));
    }
    return words.join(u", ");
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, SourceSummary summary, ImportChoices choices)
    : QDialog(parent), summary_(std::move(summary)), choices_(std::move(choices)), form_(new Form) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(choices_.request.source).fileName()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    if (choices_.voxels) {
        addVoxelRows(*column);
    } else if (!summary_.layers.empty()) {
        addLayerList(*column);
    } else if (!summary_.isMap()) {
        column->addWidget(wrappingLabel(
            tr("The art becomes a prop set, which is added to the current level's palette.")));
    }
    addOutputRows();
    column->addWidget(form_);
    column->addWidget(buttons);
    accept_->setDefault(true);
    setMinimumWidth(560);
}

void ImportDialog::addLayerList(QBoxLayout& column) {
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Graph layers"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const LayerSummary& layer : summary_.layers) {
        auto* item = new QTreeWidgetItem(
            list, {layer.name.isEmpty() ? tr("(no name)") : layer.name, contentsOf(layer)});
        item->setCheckState(0, choices_.request.graphLayers.contains(layer.name) ? Qt::Checked
                                                                                 : Qt::Unchecked);
    }
    auto* automatic = new QRadioButton(tr("Find the depth automatically"));
    auto* manual = new QRadioButton(tr("Choose the layers that sort"));
    automatic->setAccessibleName(automatic->text());
    manual->setAccessibleName(manual->text());
    (choices_.request.autoDepth ? automatic : manual)->setChecked(true);
    connect(automatic, &QRadioButton::toggled, this, [this, list](bool on) {
        choices_.request.autoDepth = on;
        for (int row = 0; on && row < list->topLevelItemCount(); ++row) {
            list->topLevelItem(row)->setCheckState(0, Qt::Unchecked);
        }
        form_->refresh();
    });
    connect(list, &QTreeWidget::itemChanged, this, [this, list, manual](QTreeWidgetItem* item) {
        const QString& name = summary_.layers[list->indexOfTopLevelItem(item)].name;
        choices_.request.graphLayers.removeAll(name);
        if (item->checkState(0) == Qt::Checked) {
            choices_.request.graphLayers << name;
            manual->setChecked(true);
        }
    });
    column.addWidget(automatic);
    column.addWidget(wrappingLabel(
        tr("Upstage tells ground from what stands, joins tiles into trees, houses and walls, and "
           "fits their shapes. The map looks exactly as it was painted.")));
    column.addSpacing(6);
    column.addWidget(manual);
    column.addWidget(wrappingLabel(
        tr("Tick the layers that characters can walk in front of and behind. They become graph "
           "layers, which sort by shape. The other layers are drawn as in the map.")));
    column.addWidget(list, 1);
    form_->addRow({},
                  {form_->check(
                      tr("Fit shapes to their props"), [this] { return choices_.request.fit; },
                      [this](bool on) { choices_.request.fit = on; })},
                  [this] { return !choices_.request.autoDepth; });
}

void ImportDialog::addVoxelRows(QBoxLayout& column) {
    auto* preview = new VoxelPreview(choices_.request.source);
    column.addWidget(preview, 1);
    VoxelOptions& voxels = *choices_.voxels;
    const auto change = [preview, &voxels]<typename Value>(Value VoxelOptions::*option) {
        return [preview, &voxels, option](int value) {
            voxels.*option = static_cast<Value>(value);
            preview->setOptions(voxels);
        };
    };
    QLabel* caption = wrappingLabel(tr("Drawing…"));
    caption->setAccessibleName(tr("Sprites"));
    column.addWidget(caption);
    connect(preview, &VoxelPreview::changed, caption,
            [preview, caption] { caption->setText(preview->caption()); });
    form_->addRow(tr("View"), {form_->choice(
                                  tr("Voxel view"), viewNames,
                                  [&voxels] { return static_cast<int>(voxels.view); },
                                  change(&VoxelOptions::view))});
    form_->addRow(tr("Pixels per voxel"),
                  {form_->number(
                      tr("Pixels per voxel"), 1, maxVoxelScale, [&voxels] { return voxels.scale; },
                      change(&VoxelOptions::scale))});
    form_->addRow({}, {form_->check(
                          tr("Divide overhangs into parts that can be walked under"),
                          [&voxels] { return voxels.parts; }, change(&VoxelOptions::parts))});
    if (summary_.remainingVoxelFiles > 0) {
        form_->addRow(
            {},
            {form_->check(
                tr("Use these options for the other models (%1)").arg(summary_.remainingVoxelFiles),
                [this] { return choices_.applyToAll; },
                [this](bool on) { choices_.applyToAll = on; })});
    }
    preview->setOptions(voxels);
}

void ImportDialog::addOutputRows() {
    auto* path = static_cast<QLineEdit*>(form_->text(
        tr("Output"), [this] { return typed_; }, [](const QString&) {}));
    // The note below is updated after each key, not only when typing ends.
    connect(path, &QLineEdit::textChanged, this, &ImportDialog::setOutput);
    QWidget* browse = form_->button(tr("Browse…"), [this, path] {
        QFileDialog dialog(this, tr("Import To"), choices_.request.output, u'*' + ending());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        // The import decides later whether to update or replace an existing file.
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        if (dialog.exec() == QDialog::Accepted) {
            path->setText(QDir::toNativeSeparators(dialog.selectedFiles().constFirst()));
        }
    });
    form_->addRow(summary_.isMap() ? tr("Level") : tr("Prop set"), {path, browse});
    if (summary_.levels > 1) {
        form_->addRow(
            {}, {form_->note([count = summary_.levels] {
                return tr("This is the first of %1 levels. The others are saved beside it.")
                    .arg(count);
            })});
    }
    const auto updates = [this] { return updates_; };
    form_->addRow({}, {form_->note([] {
                      return tr("This file was imported before, so the import updates it. Your "
                                "shapes, pins, layer modes and additions are kept.");
                  })},
                  updates);
    form_->addRow({},
                  {form_->check(
                      tr("Start afresh instead"), [this] { return choices_.request.afresh; },
                      [this](bool on) { choices_.request.afresh = on; })},
                  updates);
    setOutput(QDir::toNativeSeparators(choices_.request.output));
}

void ImportDialog::setOutput(const QString& typed) {
    ImportRequest& request = choices_.request;
    typed_ = typed;
    QString path = QDir::fromNativeSeparators(typed.trimmed());
    accept_->setEnabled(!path.isEmpty() && !path.endsWith(u'/'));
    if (!path.endsWith(ending(), Qt::CaseInsensitive)) {
        path = (path.endsWith(u".json", Qt::CaseInsensitive) ? path.chopped(5) : path) + ending();
    }
    request.output = resolvedPath(QFileInfo(request.source).dir().absoluteFilePath(path));
    updates_ = !earlierImport(request.source, request.output).paths().isEmpty();
    form_->refresh();
}

QString ImportDialog::ending() const {
    return summary_.isMap() ? QStringLiteral(".level.json") : QStringLiteral(".props.json");
}

void showImportNotes(QWidget* parent, const QStringList& notes) {
    showReport(parent, ImportDialog::tr("Imported"),
               ImportDialog::tr("The import is done, but some things were changed or left out:"),
               ImportDialog::tr("Notes"), notes.size(), [&](int row, int, int role) {
                   return role == Qt::DisplayRole ? notes[row] : QVariant();
               });
}

} // namespace upstage
