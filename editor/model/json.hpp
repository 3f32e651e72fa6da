#pragma once

#include <QString>

#include <optional>
#include <variant>
#include <vector>

/// The JSON value that custom properties and unknown keys are stored in.
namespace upstage {

/// A JSON value that loses nothing. Members keep their order, and numbers keep their exact digits.
class Json {
public:
    /// A number that is not a 64-bit integer, as it was written.
    struct Decimal {
        QString text;

        friend bool operator==(const Decimal&, const Decimal&) = default;
    };
    struct Member;
    using Array = std::vector<Json>;
    using Members = std::vector<Member>;

    Json();
    Json(bool value);
    Json(int value);
    Json(qint64 value);
    Json(double value);
    Json(Decimal value);
    Json(QString value);
    Json(const char* value);
    Json(Array value);
    Json(Members value);

    /// Returns the value, if it is a `Type`: bool, qint64, Decimal, QString, Array or Members.
    template <typename Type>
    const Type* as() const {
        return std::get_if<Type>(&value_);
    }
    template <typename Type>
    Type* as() {
        return std::get_if<Type>(&value_);
    }
    std::optional<double> number() const;

    /// Marks a container to be written with each item on its own line.
    static Json lines(Json container);
    bool onLines() const { return onLines_; }

    /// Returns the line of its file that the value starts on, or 0.
    int line() const { return line_; }
    void setLine(int line) { line_ = line; }

    /// Says what a reader has done with a parsed value, so that it can list what it left out.
    enum class Use : std::uint8_t { None, Found, OpenedAsRecord };
    Use use() const { return use_; }
    void noteUse(Use use) const { use_ = use > use_ ? use : use_; }

    /// Compares only the values.
    friend bool operator==(const Json& a, const Json& b);

private:
    std::variant<std::monostate, bool, qint64, Decimal, QString, Array, Members> value_;
    int line_ = 0;
    bool onLines_ = false;
    mutable Use use_ = Use::None;
};

struct Json::Member {
    QString key;
    Json value;

    friend bool operator==(const Member&, const Member&) = default;
};

// Clang needs Member to be complete before it sees these.
inline Json::Json() = default;
inline Json::Json(bool value) : value_(value) {}
inline Json::Json(int value) : value_(qint64{value}) {}
inline Json::Json(qint64 value) : value_(value) {}
inline Json::Json(Decimal value) : value_(std::move(value)) {}
inline Json::Json(QString value) : value_(std::move(value)) {}
inline Json::Json(const char* value) : value_(QString::fromUtf8(value)) {}
inline Json::Json(Array value) : value_(std::move(value)) {}

const Json* findMember(const Json::Members& members, QStringView key);

} // namespace upstage
