#pragma once

#include "formats/file_error.hpp"
#include "formats/typos.hpp"
#include "model/geometry.hpp"
#include "model/json.hpp"

#include <QPolygon>
#include <QRgb>
#include <QVarLengthArray>

#include <functional>
#include <span>

/// Reads checked values from parsed JSON.
namespace upstage {

/// The words that a file uses for the values of an enum, in the enum's order.
using Words = std::span<const char* const>;

/// A value of a JSON file that knows its location, so that each error can name the file, line and
/// key. Asking for a type that it does not have throws FileError.
class Field {
public:
    /// Messages name `file`, and paths are relative to `folder`. `typos` gets a warning for
    /// each unknown key that looks like a known one. All arguments must outlive the field.
    Field(const Json& root, const QString& file, const QDir& folder, Typos* typos = nullptr)
        : value_(&root), file_(&file), folder_(&folder), typos_(typos) {}

    [[noreturn]] void fail(const QString& cause) const;

    const QString& file() const { return *file_; }
    const QDir& folder() const { return *folder_; }
    const Json& json() const { return *value_; }
    /// Returns the key of this field in its JSON object.
    const QString& key() const { return *key_; }

    bool boolean() const;
    QString text() const;
    /// Reads text that must not be empty.
    QString name() const;
    QStringList names() const;
    /// Reads a path that is relative to the file, and returns it as an absolute path.
    QString path() const;
    double number(double low, double high) const;
    /// Reads a whole number. It accepts 12.0 for 12.
    int integer(int low, int high) const;
    QPoint point(int limit) const;
    QPointF exactPoint(int limit) const;
    /// Reads "#rrggbb".
    QRgb colour() const;
    Vec3 vector(int limit) const;
    /// Reads [x, y, width, height].
    QRect rect(int limit) const;
    QPolygon polygon(int limit) const;
    const Json::Members& members() const;

    template <typename Enum>
    Enum choice(Words words) const {
        return static_cast<Enum>(indexIn(words));
    }

    /// These return the items of an array and the members of an object. This field must outlive
    /// them.
    std::vector<Field> items() const;
    std::vector<Field> entries() const;

private:
    friend class Record;

    Field(const Json& value, const Field& parent, const QString* key, std::size_t index)
        : value_(&value), file_(parent.file_), folder_(parent.folder_), typos_(parent.typos_),
          parent_(&parent), key_(key), index_(index) {}

    template <typename Type>
    const Type& expect(const char* wanted) const;
    template <std::size_t Count>
    std::array<int, Count> integers(int limit, const char* form) const;
    std::size_t indexIn(Words words) const;
    QString keyPath() const;
    FileError errorFor(const QString& cause) const;

    const Json* value_;
    const QString* file_;
    const QDir* folder_;
    Typos* typos_;
    const Field* parent_ = nullptr;
    const QString* key_ = nullptr;
    std::size_t index_ = 0;
};

/// A JSON object that is being read. It notes which keys were asked for, so the rest can be kept.
class Record {
public:
    explicit Record(const Field& field);
    Record(const Record&) = delete;
    Record& operator=(const Record&) = delete;

    const Field& field() const { return field_; }
    Field operator[](const char* key);
    /// Returns nothing if the key is absent or null.
    std::optional<Field> find(const char* key);

    /// Sets `target` with a member function of Field, if the key is present.
    template <typename Target, typename Reader, typename... Arguments>
    void read(const char* key, Target& target, Reader reader, Arguments... arguments) {
        if (const auto found = find(key)) {
            target = ((*found).*reader)(arguments...);
        }
    }

    /// Passes a key that came after the first release to `use`, if it is present. That release kept
    /// any value under it, so a value that `use` refuses stays an unknown key and gets a warning.
    void readLaterKey(const char* key, const std::function<void(const Field&)>& use);

    /// Checks "format", and checks that "version" is at most `newest`.
    void expectFormat(const char* format, int newest);
    Json::Members unknown() const;

private:
    Field field_;
    const Json::Members& members_;
    QVarLengthArray<bool, 16> asked_;
    /// The keys that were asked for, present or not.
    QVarLengthArray<const char*, 24> known_;
};

} // namespace upstage
