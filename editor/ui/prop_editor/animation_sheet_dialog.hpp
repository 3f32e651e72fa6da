#pragma once

#include "scene/image_cache.hpp"
#include "ui/prop_editor/sheet_view.hpp"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace upstage::prop_editor {

/// Asks which cells of which sheet make an animation.
class AnimationSheetDialog : public QDialog {
    Q_OBJECT

public:
    /// It begins with the sheet `image`. `still` is the size of the prop's still art.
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
