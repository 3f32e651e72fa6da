#include "ui/dialogs/tile_prop_dialog.hpp"

#include "authoring/tile_collage.hpp"
#include "model/tile_props.hpp"
#include "ui/kit/overlay_painter.hpp"
#include "ui/kit/plain_text.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace upstage {

class TilePropDialog::Preview : public QWidget {
public:
    explicit Preview(const TilePropDialog& dialog) : dialog_(dialog) {
        setAccessibleName(TilePropDialog::tr("Picture"));
        setMinimumSize(320, 320);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().dark());
        if (!dialog_.appearance_) {
            return;
        }
        const Appearance& appearance = *dialog_.appearance_;
        const QRectF area = appearance.bounds;
        const double fit =
            std::min({(width() - 24) / area.width(), (height() - 24) / area.height(), 8.0});
        const double scale = fit > 1 ? std::floor(fit) : fit;
        const QPoint origin = (QRectF(rect()).center() - area.center() * scale).toPoint();
        OverlayPainter overlay(
            painter, QTransform::fromTranslate(origin.x(), origin.y()).scale(scale, scale));
        overlay.image(appearance.bounds.topLeft(), appearance.picture());
        overlay.solid(appearance.look.parts().front().shape, {}, overlay_colour::shape);
    }

private:
    const TilePropDialog& dialog_;
};

TilePropDialog::TilePropDialog(QWidget* parent, LevelScene& scene, std::vector<MarkedLayer> layers)
    : QDialog(parent), scene_(scene), layers_(std::move(layers)), preview_(new Preview(*this)),
      name_(new QLineEdit(tr("prop"))), targetLayer_(new QComboBox), partial_(new QCheckBox),
      places_(wrappingLabel()), warning_(wrappingLabel()) {
    setWindowTitle(tr("Make Prop from Tiles"));
    name_->setAccessibleName(tr("Name of the prop"));
    name_->selectAll();
    targetLayer_->setAccessibleName(tr("Layer for the objects"));
    targetLayer_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    partial_->setObjectName("partial");
    partial_->setToolTip(
        tr("Also replaces places that have more than half of the tiles with the whole prop."));
    places_->setObjectName("places");
    warning_->setObjectName("caution");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Make Prop"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&Tiles from"), layerList());
    form->addRow(tr("&Put it on"), targetLayer_);
    form->addRow(places_);
    form->addRow(partial_);
    form->addRow(warning_);
    auto* rowLayout = new QHBoxLayout;
    rowLayout->addWidget(preview_, 1);
    rowLayout->addLayout(form);
    auto* column = new QVBoxLayout(this);
    column->addLayout(rowLayout, 1);
    column->addWidget(buttons);
    accept_->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(name_, &QLineEdit::textChanged, this, &TilePropDialog::updateAcceptButton);
    connect(partial_, &QCheckBox::toggled, this, &TilePropDialog::updatePlaces);
    updateForLayers();
    name_->setFocus();
}

Prop TilePropDialog::prop() const {
    Prop named = prop_;
    named.name = name_->text().trimmed();
    return named;
}

TileProp TilePropDialog::pattern() const {
    return pattern(partial_->isChecked());
}

std::optional<int> TilePropDialog::home() const {
    const QVariant target = targetLayer_->currentData();
    return target.isValid() ? std::optional(target.toInt()) : std::nullopt;
}

QWidget* TilePropDialog::layerList() {
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Layers that take part"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    for (const MarkedLayer& marked : layers_) {
        auto* item = new QListWidgetItem(tr("%1 (%2)").arg(
            level().layers[marked.layer].settings.name, QString::number(marked.cells.size())));
        item->setCheckState(marked.chosen ? Qt::Checked : Qt::Unchecked);
        list->insertItem(0, item);
    }
    connect(list, &QListWidget::itemChanged, this, [this, list](const QListWidgetItem* item) {
        layers_[list->count() - 1 - list->row(item)].chosen = item->checkState() == Qt::Checked;
        updateForLayers();
    });
    return list;
}

TileProp TilePropDialog::pattern(bool partial) const {
    TileProp made = patternOf(level(), layers_);
    made.partial = partial;
    return made;
}

void TilePropDialog::updateForLayers() {
    appearance_.reset();
    if (std::ranges::any_of(layers_, &MarkedLayer::chosen)) {
        prop_ = propFromTiles(scene_, layers_);
        appearance_ = Appearance::of(prop_, {}, scene_.appearances().images());
    }
    targetLayer_->clear();
    for (int index = scene_.document().layerCount() - 1; index >= 0; --index) {
        if (const LayerSettings& layer = level().layers[index].settings;
            acceptsReplacementObjects(layer)) {
            targetLayer_->addItem(layer.name, index);
        }
    }
    targetLayer_->addItem(tr("A new graph layer"));
    const std::optional<int> target =
        replacementLayerFor(level(), findOccurrences(level(), pattern(false)));
    targetLayer_->setCurrentIndex(target ? targetLayer_->findData(*target)
                                         : targetLayer_->count() - 1);
    preview_->update();
    warning_->setText(warning());
    updatePlaces();
    updateAcceptButton();
}

void TilePropDialog::updatePlaces() {
    const std::vector<Occurrence> exact = findOccurrences(level(), pattern(false));
    const std::vector<Occurrence> all = findOccurrences(level(), pattern(true));
    const std::vector<Occurrence>& found = partial_->isChecked() ? all : exact;
    partial_->setText(
        tr("&Also where a few tiles differ (%1)").arg(std::ssize(all) - std::ssize(exact)));
    const auto others = std::ssize(found) - 1;
    const auto mirrors = std::ranges::count_if(found, &Occurrence::flipX);
    places_->setText(others < 0     ? tr("Choose at least one layer.")
                     : others == 0  ? tr("No other place has these tiles.")
                     : others == 1  ? tr("It also replaces 1 other place.")
                     : mirrors == 0 ? tr("It also replaces %1 other places.").arg(others)
                                    : tr("It also replaces %1 other places, %2 of them mirrored.")
                                          .arg(others)
                                          .arg(mirrors));
}

void TilePropDialog::updateAcceptButton() {
    accept_->setEnabled(appearance_ && appearance_->isIntact() &&
                        !name_->text().trimmed().isEmpty());
}

QString TilePropDialog::warning() const {
    if (appearance_ && !appearance_->artErrors.empty()) {
        return appearance_->artErrors.front().message;
    }
    const LayerSettings* below = nullptr;
    for (const MarkedLayer& marked : layers_) {
        const LayerSettings& layer = level().layers[marked.layer].settings;
        if (marked.chosen && below != nullptr && !sameLook(*below, layer)) {
            return tr("These layers differ in tint or opacity. The whole prop will have the tint "
                      "and opacity of the layer that you put it on.");
        }
        below = marked.chosen ? &layer : below;
    }
    return {};
}

} // namespace upstage
