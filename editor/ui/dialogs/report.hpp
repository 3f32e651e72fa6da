#pragma once

#include "ui/docks/row_model.hpp"

class QWidget;

namespace upstage {

/// Shows `outcome` above a list of sentences, in a modal dialog.
void showReport(QWidget* parent, const QString& title, const QString& outcome,
                const QString& listName, std::size_t rows, const RowModel::Reader& read);

} // namespace upstage
