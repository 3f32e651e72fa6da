#pragma once

#include "ui/docks/row_model.hpp"

class QWidget;

namespace upstage {

/// Shows `outcome` over a list of sentences, until the designer closes it.
void showReport(QWidget* parent, const QString& title, const QString& outcome,
                const QString& listName, std::size_t rows, const RowModel::Reader& read);

} // namespace upstage
