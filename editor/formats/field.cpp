#include "formats/field.hpp"

#include <QColor>

#include "formats/json_text.hpp"

#include <cmath>

namespace upstage {
namespace {

QString excerptOf(const Json& value) {
    const QString text = QString::fromUtf8(jsonText(value)).trimmed();
    return text.size() > 48 ? text.left(45) + "…" : text;
}

} // namespace

void Field::fail(const QString& cause) const {
    throw errorFor(cause);
}

FileError Field::errorFor(const QString& cause) const {
    return {*file_, parent_ == nullptr ? cause : keyPath() + ": " + cause, value_->line()};
}

QString Field::keyPath() const {
    const QString outer = parent_->parent_ == nullptr ? QString() : parent_->keyPath();
    if (key_ == nullptr) {
        return outer + u'[' + QString::number(index_) + u']';
    }
    return outer.isEmpty() ? *key_ : QString(outer + u'.' + *key_);
}

template <typename Type>
const Type& Field::expect(const char* wanted) const {
    const Type* found = value_->as<Type>();
    if (found == nullptr) {
        fail(QObject::tr("expected %1, found %2").arg(QObject::tr(wanted), excerptOf(*value_)));
    }
    return *found;
}

bool Field::boolean() const {
    return expect<bool>(QT_TR_NOOP("true or false"));
}

QString Field::text() const {
    return expect<QString>(QT_TR_NOOP("text in quotes"));
}

QString Field::name() const {
    QString result = text();
    if (result.isEmpty()) {
        fail(QObject::tr("must not be empty"));
    }
    return result;
}

QStringList Field::names() const {
    QStringList result;
    for (const Field& item : items()) {
        result << item.name();
    }
    return result;
}

QString Field::path() const {
    const QString given = name().replace(u'\\', u'/');
    // To Qt, a path that begins with a colon names a resource inside the program.
    return QDir::cleanPath(
        folder_->absoluteFilePath(given.startsWith(u':') ? QString("./" + given) : given));
}

double Field::number(double low, double high) const {
    const auto result = value_->number();
    if (!result) {
        fail(QObject::tr("expected a number, found %1").arg(excerptOf(*value_)));
    }
    if (*result < low || *result > high) {
        fail(QObject::tr("%1 is not between %2 and %3")
                 .arg(excerptOf(*value_), QString::number(low, 'g', 12),
                      QString::number(high, 'g', 12)));
    }
    return *result;
}

int Field::integer(int low, int high) const {
    const double result = number(low, high);
    if (result != std::floor(result)) {
        fail(QObject::tr("%1 is not a whole number").arg(excerptOf(*value_)));
    }
    return static_cast<int>(result);
}

template <std::size_t Count>
std::array<int, Count> Field::integers(int limit, const char* form) const {
    const auto& list = expect<Json::Array>(form);
    if (list.size() != Count) {
        fail(QObject::tr("expected %1, found %2").arg(QLatin1String(form), excerptOf(*value_)));
    }
    std::array<int, Count> result{};
    for (std::size_t i = 0; i < Count; ++i) {
        result[i] = Field(list[i], *this, nullptr, i).integer(-limit, limit);
    }
    return result;
}

QPoint Field::point(int limit) const {
    const auto [x, y] = integers<2>(limit, "[x, y]");
    return {x, y};
}

QPointF Field::exactPoint(int limit) const {
    const std::vector<Field> both = items();
    if (both.size() != 2) {
        fail(QObject::tr("expected [x, y]"));
    }
    return {both[0].number(-limit, limit), both[1].number(-limit, limit)};
}

QRgb Field::colour() const {
    const QColor colour = QColor::fromString(text());
    if (text().size() != 7 || !text().startsWith(u'#') || !colour.isValid()) {
        fail(QObject::tr("expected a colour such as “#ff8800”"));
    }
    return colour.rgb();
}

Vec3 Field::vector(int limit) const {
    const auto [x, y, z] = integers<3>(limit, "[x, y, z]");
    return {x, y, z};
}

QRect Field::rect(int limit) const {
    const auto [x, y, width, height] = integers<4>(limit, "[x, y, width, height]");
    if (width <= 0 || height <= 0) {
        fail(QObject::tr("the width and the height in [x, y, width, height] must be above 0"));
    }
    return {x, y, width, height};
}

QPolygon Field::polygon(int limit) const {
    QPolygon corners;
    for (const Field& item : items()) {
        corners << item.point(limit);
    }
    if (corners.size() < 3) {
        fail(QObject::tr("a polygon needs at least three corners"));
    }
    return corners;
}

const Json::Members& Field::members() const {
    return expect<Json::Members>(QT_TR_NOOP("an object in { }"));
}

std::size_t Field::indexIn(Words words) const {
    QStringList allowed;
    for (const char* word : words) {
        allowed << QString::fromLatin1(word);
    }
    const qsizetype index = allowed.indexOf(text());
    if (index < 0) {
        fail(QObject::tr("%1 is not one of %2").arg(excerptOf(*value_), allowed.join(u", ")));
    }
    return index;
}

std::vector<Field> Field::items() const {
    std::vector<Field> fields;
    for (const Json& item : expect<Json::Array>(QT_TR_NOOP("a list in [ ]"))) {
        fields.push_back({item, *this, nullptr, fields.size()});
    }
    return fields;
}

std::vector<Field> Field::entries() const {
    std::vector<Field> fields;
    for (const Json::Member& member : members()) {
        fields.push_back({member.value, *this, &member.key, 0});
    }
    return fields;
}

Record::Record(const Field& field) : field_(field), members_(field.members()) {
    asked_.insert(asked_.cend(), std::ssize(members_), false);
    field.json().noteUse(Json::Use::OpenedAsRecord);
}

Field Record::operator[](const char* key) {
    const auto found = find(key);
    if (!found) {
        QString cause = QObject::tr("“%1” is missing").arg(QLatin1String(key));
        for (qsizetype i = 0; i < asked_.size(); ++i) {
            if (!asked_[i] && isTypoOf(members_[i].key, QLatin1String(key))) {
                cause += QObject::tr("; “%1” may be a typing mistake").arg(members_[i].key);
            }
        }
        field_.fail(cause);
    }
    return *found;
}

std::optional<Field> Record::find(const char* key) {
    const QLatin1String wanted(key);
    known_.push_back(key);
    for (qsizetype i = 0; i < asked_.size(); ++i) {
        if (const Json::Member& member = members_[i]; member.key == wanted) {
            asked_[i] = true;
            member.value.noteUse(Json::Use::Found);
            return member.value == Json()
                       ? std::nullopt
                       : std::optional(Field(member.value, field_, &member.key, 0));
        }
    }
    return std::nullopt;
}

void Record::expectFormat(const char* format, int newest) {
    const Field stated = (*this)["format"];
    if (stated.text() != QLatin1String(format)) {
        stated.fail(QObject::tr("expected \"%1\", found %2")
                        .arg(QLatin1String(format), excerptOf(stated.json())));
    }
    const Field version = (*this)["version"];
    if (const int number = version.integer(1, std::numeric_limits<int>::max()); number > newest) {
        version.fail(
            QObject::tr("the file is in version %1 of its format, from a newer Upstage; this one "
                        "reads up to version %2")
                .arg(number)
                .arg(newest));
    }
}

void Record::readLaterKey(const char* key, const std::function<void(const Field&)>& use) {
    const std::optional<Field> found = find(key);
    try {
        if (found) {
            use(*found);
        }
    } catch (const FileError& error) {
        asked_[std::ranges::find(members_, found->key(), &Json::Member::key) - members_.begin()] =
            false;
        if (field_.typos_ != nullptr) {
            field_.typos_->try_emplace({field_.file(), found->key()},
                                       QObject::tr("%1 (warning: so “%2” has no effect)")
                                           .arg(error.message(), found->key()));
        }
    }
}

Json::Members Record::unknown() const {
    Json::Members rest;
    for (qsizetype i = 0; i < asked_.size(); ++i) {
        if (asked_[i]) {
            continue;
        }
        const Json::Member& member = rest.emplace_back(members_[i]);
        const auto* meant = std::ranges::find_if(
            known_, [&](const char* key) { return isTypoOf(member.key, QLatin1String(key)); });
        if (field_.typos_ != nullptr && meant != known_.end()) {
            const Field typo(member.value, field_, &member.key, 0);
            field_.typos_->try_emplace(
                {field_.file(), member.key},
                typo.errorFor(QObject::tr("warning: this key has no effect; did you mean “%1”?")
                                  .arg(QLatin1String(*meant)))
                    .message());
        }
    }
    return rest;
}

} // namespace upstage
