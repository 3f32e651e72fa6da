#pragma once

#include "ui/kit/form.hpp"
#include "ui/kit/sheet_view.hpp"
#include "ui/slicing/slicing.hpp"

#include <QDialog>

class QDialogButtonBox;

namespace upstage {

/// Asks how to slice a sheet into props, tiles or the frames of an animation, and shows the cuts.
class SliceDialog : public QDialog {
    Q_OBJECT

public:
    /// With `framesOnly`, the sheet is for an animation of a prop that exists.
    SliceDialog(QWidget* parent, Slicing slicing, bool framesOnly = false);

    const Slicing& slicing() const { return slicing_; }
    void showSlicing(Slicing slicing);
    /// Adds a button beside those that accept and cancel.
    QPushButton* addButton(const QString& text);

private:
    void addGridRows();
    void addResultRows();
    void refresh();
    void paintCuts(OverlayPainter& overlay, const QRect& view) const;

    Slicing slicing_;
    bool framesOnly_;
    SheetView* view_;
    Form* form_;
    QDialogButtonBox* buttons_;
};

} // namespace upstage
