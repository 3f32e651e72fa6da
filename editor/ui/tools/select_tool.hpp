#pragma once

#include "ui/tools/object_drag.hpp"

namespace upstage {

/// Selects by click or rubber band, and drags what is selected.
class SelectTool : public Tool {
public:
    explicit SelectTool(const Context& context) : context_(context) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return pressed_.has_value(); }
    void paint(Marks& marks, const std::optional<Pointer>& pointer) const override;
    QString hint() const override;

private:
    void startDrag();
    void click(const Pointer& pointer);

    const Context& context_;
    std::optional<Pointer> pressed_;
    /// What was under the pointer when it was pressed, the front one first.
    QStringList under_;
    std::optional<QRect> band_;
    std::optional<ObjectDrag> drag_;
};

} // namespace upstage
