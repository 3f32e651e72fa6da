#include "model/step.hpp"

namespace upstage {
namespace {

using namespace edit;

/// Returns whether `older` restores all that `newer` does, so that `newer` need not be kept.
bool makesRedundant(const Edit& older, const Edit& newer) {
    return std::visit(
        Overloaded{
            [](const ChangeObjects& a, const ChangeObjects& b) {
                return std::ranges::equal(a.objects, b.objects, {}, &Object::id, &Object::id);
            },
            [](const ChangeMarkers& a, const ChangeMarkers& b) {
                return std::ranges::equal(a.markers, b.markers, {}, &Marker::id, &Marker::id);
            },
            [](const ChangeProp& a, const ChangeProp& b) { return a.reference == b.reference; },
            [](const ChangeLayer& a, const ChangeLayer& b) { return a.layer == b.layer; },
            [](const ChangeSettings&, const ChangeSettings&) { return true; },
            [](const auto&, const auto&) { return false; }},
        older, newer);
}

bool tilesAre(const std::map<Cell, Tile>& tiles, const ChangeTiles& change) {
    return std::ranges::all_of(change.cells, [&](const auto& entry) {
        const auto found = tiles.find(entry.first);
        return found == tiles.end() ? !entry.second : entry.second == found->second;
    });
}

} // namespace

bool changesNothing(const Document& document, const Edit& edit) {
    const Level& level = document.level();
    return std::visit(
        Overloaded{
            [&](const ChangeObjects& e) {
                return std::ranges::all_of(e.objects, [&](const Object& object) {
                    return *document.object(object.id) == object;
                });
            },
            [&](const ChangeMarkers& e) {
                return std::ranges::all_of(e.markers, [&](const Marker& marker) {
                    const Marker* now = document.marker(marker.id);
                    return now != nullptr && *now == marker;
                });
            },
            [&](const InsertObjects& e) { return e.entries.empty(); },
            [&](const RemoveObjects& e) { return e.ids.isEmpty(); },
            [&](const ChangeTiles& e) { return tilesAre(level.layers[e.layer].tiles, e); },
            [&](const ChangePins& e) { return e.pins == level.pins; },
            [&](const ChangeLayer& e) { return e.settings == level.layers[e.layer].settings; },
            [&](const ChangeProp& e) { return e.prop == *document.prop(e.reference); },
            [&](const ChangePropSets& e) { return e.sets == level.propSets; },
            [&](const ChangeSettings& e) { return e.settings == level.settings; },
            [&](const ReplaceLevel& e) { return e.level == level; },
            [&](const auto&) { return false; }},
        edit);
}

Step::Step(Document& document, const QString& text, QString mergeKey)
    : QUndoCommand(text), document_(document), mergeKey_(std::move(mergeKey)) {}

void Step::extend(Edits edits) {
    Q_ASSERT(applied_);
    // A gesture asks the guard only once, when it is committed.
    const auto guard = document_.inGesture() ? Document::Guard::Skip : Document::Guard::Ask;
    if (Edits inverse = document_.apply(std::move(edits), guard); !inverse.empty()) {
        prependInverse(std::move(inverse));
    }
}

bool Step::isEmpty() const {
    return inverse_.empty() || (inverse_.size() == 1 && changesNothing(document_, inverse_[0]));
}

void Step::changeSetPaths(const std::vector<SetPathChange>& changes) {
    for (Edit& stored : inverse_) {
        if (auto* change = std::get_if<ChangePropSets>(&stored)) {
            applyPathChanges(change->sets, changes);
        } else if (auto* replacement = std::get_if<ReplaceLevel>(&stored)) {
            applyPathChanges(replacement->level.propSets, changes);
        }
    }
}

void Step::undo() {
    Q_ASSERT(applied_);
    applyInverse();
    applied_ = false;
}

void Step::redo() {
    if (!std::exchange(applied_, true)) {
        applyInverse();
    }
}

void Step::applyInverse() {
    inverse_ = document_.apply(std::move(inverse_), Document::Guard::Skip);
}

bool Step::mergeWith(const QUndoCommand* other) {
    const auto* next = static_cast<const Step*>(other); // Only a Step has this id.
    if (next->mergeKey_ != mergeKey_) {
        return false;
    }
    prependInverse(next->inverse_);
    setObsolete(isEmpty());
    return true;
}

void Step::prependInverse(Edits inverse) {
    if (inverse.size() != 1 || inverse_.empty() ||
        !makesRedundant(inverse_.front(), inverse.front())) {
        inverse_ = std::move(inverse) + std::move(inverse_);
    }
}

Gesture::Gesture(Document& document, const QString& text)
    : document_(document), step_(std::make_unique<Step>(document, text)) {
    ++document_.gestures_;
}

Gesture::~Gesture() {
    if (step_) {
        --document_.gestures_;
        step_->undo();
    }
}

void Gesture::rewind() {
    Q_ASSERT(step_);
    std::exchange(step_, std::make_unique<Step>(document_, step_->text()))->undo();
}

void Gesture::commit() {
    Q_ASSERT(step_ && document_.inGesture());
    --document_.gestures_;
    if (step_->isEmpty()) {
        step_.reset();
    } else if (document_.guardAdmits()) {
        document_.history().push(step_.release());
    } else {
        std::exchange(step_, nullptr)->undo();
    }
}

} // namespace upstage
