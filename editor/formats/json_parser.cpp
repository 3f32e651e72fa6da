#include "formats/conflict_markers.hpp"
#include "formats/file_error.hpp"
#include "formats/json_text.hpp"

#include <QSet>

// The library asserts that strtod read a complete number. That fails where the locale's decimal
// point has two bytes. This file uses only the digits.
#define JSON_ASSERT(condition) static_cast<void>(0)
#include <nlohmann/json.hpp>

#include <cctype>

namespace upstage {
namespace {

constexpr std::size_t maxNesting = 200;

/// Shows the builder how far the parser has read. The parser's events do not include that.
struct WatchedIterator {
    // NOLINTBEGIN(readability-identifier-naming): std::iterator_traits fixes these names.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char* at;
    const char** lastRead;

    const char& operator*() const { return *(*lastRead = at); }
    WatchedIterator& operator++() {
        ++at;
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return at == other.at; }
};

class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(const QByteArray& text, const QString& path)
        : text_(text), path_(path), counted_(text.constData()), lastRead_(counted_) {}

    Json build(const QString& mayRepeat) {
        mayRepeat_ = mayRepeat;
        nlohmann::json::sax_parse(WatchedIterator{text_.begin(), &lastRead_},
                                  WatchedIterator{text_.end(), &lastRead_}, this);
        return std::move(root_);
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(qint64{value}); }
    bool number_unsigned(number_unsigned_t value) override {
        return value >> 63U == 0 ? add(static_cast<qint64>(value))
                                 : add(Json::Decimal{QString::number(value)});
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        // The lexer hands over the digits with the first byte of the locale's decimal point.
        std::string digits = text;
        std::ranges::replace_if(
            digits, [](char c) { return !QByteArrayView("0123456789+-eE").contains(c); }, '.');
        return add(Json::Decimal{QString::fromStdString(digits)});
    }
    bool string(string_t& value) override { return add(QString::fromStdString(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Members()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Array()); }

    bool key(string_t& name) override {
        // Keys repeat from one object to the next, and one shared copy of each saves memory.
        open_.back()->as<Json::Members>()->push_back(
            {*keys_.insert(QString::fromStdString(name)), {}});
        return true;
    }

    bool end_object() override {
        const Json::Members& members = *open_.back()->as<Json::Members>();
        const auto* root = open_.front()->as<Json::Members>();
        if (!mayRepeat_.isEmpty() && open_.size() == 2 && root != nullptr &&
            root->back().key == mayRepeat_) {
            return end_array();
        }
        sorted_.clear();
        for (const Json::Member& member : members) {
            sorted_.emplace_back(member.key.constData(), &member);
        }
        std::ranges::sort(sorted_);
        if (const auto twice = std::ranges::adjacent_find(sorted_, {}, &KeyUse::first);
            twice != sorted_.end()) {
            const Json::Member& second = *std::next(twice)->second;
            throw FileError(path_, QObject::tr("the key “%1” is there twice").arg(second.key),
                            second.value.line());
        }
        return end_array();
    }

    bool end_array() override {
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        refuseConflictMarkers(text_, path_);
        if (text_.startsWith("\xFF\xFE") || text_.startsWith("\xFE\xFF")) {
            throw FileError(path_, QObject::tr("is in UTF-16; save it as UTF-8"));
        }
        // Keep only the text after the library's error number and position.
        const QString message = QString::fromUtf8(error.what()).section(QStringLiteral("] "), 1);
        QString cause =
            message.contains(u" - ") ? message.section(QStringLiteral(" - "), 1) : message;
        if (text_.isEmpty()) {
            cause = QObject::tr("unexpected end; the file is empty");
        } else if (cause.startsWith(u"invalid literal")) {
            cause =
                QObject::tr("unexpected “%1”; text needs double quotes, and JSON has no comments")
                    .arg(wordAtFault());
        }
        throw FileError(path_, QObject::tr("not valid JSON: %1").arg(cause.left(200)), line());
    }

private:
    using KeyUse = std::pair<const QChar*, const Json::Member*>;

    int line() {
        line_ += static_cast<int>(std::count(counted_, lastRead_, '\n'));
        counted_ = lastRead_;
        return line_;
    }

    QString wordAtFault() const {
        const char* start = lastRead_;
        while (start != text_.begin() && std::isalpha(static_cast<unsigned char>(start[-1])) != 0) {
            --start;
        }
        const QString rest = QString::fromUtf8(start, std::min<qsizetype>(text_.end() - start, 24));
        return rest.simplified().section(u' ', 0, 0);
    }

    Json& place(Json value) {
        value.setLine(line());
        if (open_.empty()) {
            return root_ = std::move(value);
        }
        if (auto* items = open_.back()->as<Json::Array>()) {
            return items->emplace_back(std::move(value));
        }
        return open_.back()->as<Json::Members>()->back().value = std::move(value);
    }

    bool add(Json value) {
        place(std::move(value));
        return true;
    }

    bool open(Json container) {
        if (open_.size() == maxNesting) {
            throw FileError(
                path_, QObject::tr("values are nested more than %1 deep").arg(maxNesting), line());
        }
        open_.push_back(&place(std::move(container)));
        return true;
    }

    const QByteArray& text_;
    const QString& path_;
    QString mayRepeat_;
    const char* counted_;
    const char* lastRead_;
    int line_ = 1;
    Json root_;
    std::vector<Json*> open_;
    QSet<QString> keys_;
    std::vector<KeyUse> sorted_;
};

} // namespace

Json parseJson(const QByteArray& text, const QString& path, const QString& mayRepeat) {
    return TreeBuilder(text, path).build(mayRepeat);
}

} // namespace upstage
