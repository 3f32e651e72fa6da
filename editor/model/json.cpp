#include "model/json.hpp"

#include <QLocale>

namespace upstage {

Json::Json(double value) {
    QString text = QString::number(value, 'g', QLocale::FloatingPointShortest);
    if (!text.contains(u'.') && !text.contains(u'e')) {
        text += ".0";
    }
    value_ = Decimal{text};
}

Json::Json(Members value) : value_(std::move(value)) {}

std::optional<double> Json::number() const {
    if (const auto* integer = as<qint64>()) {
        return static_cast<double>(*integer);
    }
    const auto* decimal = as<Decimal>();
    return decimal != nullptr ? std::optional(decimal->text.toDouble()) : std::nullopt;
}

Json Json::lines(Json container) {
    container.onLines_ = true;
    return container;
}

bool operator==(const Json& a, const Json& b) {
    return a.value_ == b.value_;
}

const Json* findMember(const Json::Members& members, QStringView key) {
    const auto found = std::ranges::find_if(members, [&](const auto& m) { return m.key == key; });
    return found == members.end() ? nullptr : &found->value;
}

} // namespace upstage
