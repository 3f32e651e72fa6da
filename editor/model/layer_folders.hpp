#pragma once

#include "model/document.hpp"

/// Layers are in folders by their names: "Sky/Clouds" is the layer "Clouds" in the folder "Sky". An
/// import names the layers of a map's groups in the same way.
namespace upstage {

/// These return the two halves of such a name. The folder may be empty, or be nested.
inline QString folderOfLayer(const QString& name) {
    return name.section(u'/', 0, -2);
}
inline QString leafOfLayer(const QString& name) {
    return name.section(u'/', -1);
}
inline QString layerNameIn(const QString& folder, const QString& leaf) {
    return folder.isEmpty() ? leaf : QString(folder + u'/' + leaf);
}

/// A layer or a folder, as a list shows it.
struct LayerRow {
    QString name;
    /// It stands for the layers from `first` up to `end`.
    int first = 0;
    int end = 0;
    bool isFolder = false;

    friend bool operator==(const LayerRow&, const LayerRow&) = default;
    int depth() const { return static_cast<int>(name.count(u'/')); }
};

/// Returns the rows, the front layer first. A folder comes before its contents.
std::vector<LayerRow> layerRowsOf(const Level& level);
/// Moves the row's layers to just below the layer `above`, which may be the count of layers. The
/// row gets the name `name`, and what is in it follows.
Edits moveLayerRow(const Document& document, const LayerRow& row, int above, const QString& name);

} // namespace upstage
