#include "model/random_brush.hpp"

#include <QHashFunctions>

#include <numeric>

namespace upstage {

double chanceAt(std::size_t seed, Cell cell) {
    constexpr std::size_t steps = std::size_t{1} << 24U;
    return static_cast<double>(qHash(quint64{qHash(cell.row, qHash(cell.column, seed))}) % steps) /
           steps;
}

std::size_t pickWeighted(std::span<const double> weights, double chance) {
    Q_ASSERT(!weights.empty() && chance >= 0 && chance < 1);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (total == 0) {
        return static_cast<std::size_t>(chance * static_cast<double>(weights.size()));
    }
    std::size_t index = 0;
    for (double passed = weights[0]; passed <= chance * total && index + 1 < weights.size();
         passed += weights[index]) {
        ++index;
    }
    return index;
}

std::vector<double> weightsOf(const Document& document, const QStringList& props) {
    std::vector<double> weights;
    weights.reserve(props.size());
    for (const QString& reference : props) {
        const Prop* prop = document.prop(reference);
        weights.push_back(prop != nullptr ? prop->weight : 0);
    }
    return weights;
}

Edits randomTiles(const Document& document, int layer, const std::vector<Cell>& cells,
                  const QStringList& props, std::size_t seed) {
    const std::vector<double> weights = weightsOf(document, props);
    edit::ChangeTiles change{layer};
    for (const Cell cell : cells) {
        if (cell.withinLimits()) {
            change.cells[cell] =
                Tile{props[static_cast<qsizetype>(pickWeighted(weights, chanceAt(seed, cell)))]};
        }
    }
    return {std::move(change)};
}

} // namespace upstage
