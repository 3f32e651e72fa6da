#pragma once

#include "scene/image_cache.hpp"
#include "ui/prop_editor/sheet_view.hpp"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace upstage::prop_editor {

/// Asks which cells of a sprite sheet are the frames of a new animation.
class AnimationSheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `image` is the sheet to show first. `stillSize` is the size of the prop's still art.
    AnimationSheetDialog(ImageCache& images, const QString& image, QSize stillSize,
                         QWidget* parent);

    QString name() const;
    SheetRun run() const;

private:
    QSpinBox* addNumber(const char* name, const QString& label, int high);
    void useSheet(const QString& path);
    void selectAllCells();

    ImageCache& images_;
    QSize stillSize_;
    QString path_;
    QSize size_{0, 0};

    QFormLayout* form_;
    SheetView* view_;
    QLabel* file_;
    QLineEdit* name_;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QSpinBox* first_ = nullptr;
    QSpinBox* count_ = nullptr;
    QSpinBox* duration_ = nullptr;
};

} // namespace upstage::prop_editor
