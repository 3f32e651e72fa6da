#include "formats/json_text.hpp"

#include <utility>

namespace upstage {
namespace {

class JsonWriter {
public:
    JsonWriter() = default;
    JsonWriter(const std::map<const Json*, LongList>& lists, const ByteSink& sink)
        : lists_(&lists), sink_(&sink) {}

    /// Returns the text that has not gone to the sink.
    QByteArray finish(const Json& value) {
        write(value);
        return std::move(text_ += '\n');
    }

private:
    void write(const Json& value) {
        if (const auto* flag = value.as<bool>()) {
            text_ += *flag ? "true" : "false";
        } else if (const auto* integer = value.as<qint64>()) {
            text_ += QByteArray::number(*integer);
        } else if (const auto* decimal = value.as<Json::Decimal>()) {
            text_ += decimal->text.toUtf8();
        } else if (const auto* string = value.as<QString>()) {
            writeString(*string);
        } else if (const auto* items = value.as<Json::Array>()) {
            if (items->empty() && lists_ != nullptr && lists_->contains(&value)) {
                writeLongList(lists_->at(&value));
            } else {
                writeAll(*items, "[]", value.onLines());
            }
        } else if (const auto* members = value.as<Json::Members>()) {
            writeAll(*members, "{}", value.onLines());
        } else {
            text_ += "null";
        }
    }

    void write(const Json::Member& member) {
        writeString(member.key);
        text_ += ": ";
        write(member.value);
    }

    template <typename Items>
    void writeAll(const Items& items, const char* brackets, bool onLines) {
        const int step = onLines && !items.empty() ? 2 : 0;
        text_ += brackets[0];
        indent_ += step;
        for (const auto& item : items) {
            if (&item != items.data()) {
                text_ += onLines ? "," : ", ";
            }
            breakLine(onLines);
            write(item);
        }
        indent_ -= step;
        breakLine(step > 0);
        text_ += brackets[1];
    }

    void writeLongList(const LongList& list) {
        constexpr qsizetype pieceBytes = 1 << 16;
        bool isEmpty = true;
        text_ += '[';
        indent_ += 2;
        list([&](const Json& item) {
            text_ += std::exchange(isEmpty, false) ? "" : ",";
            breakLine(true);
            write(item);
            if (text_.size() > pieceBytes) {
                (*sink_)(text_);
                text_.resize(0);
            }
        });
        indent_ -= 2;
        breakLine(!isEmpty);
        text_ += ']';
    }

    void breakLine(bool wanted) {
        if (wanted) {
            text_.append('\n').append(indent_, ' ');
        }
    }

    void writeString(const QString& string) {
        text_ += '"';
        for (const char byte : string.toUtf8()) {
            if (const qsizetype special = QByteArrayView("\"\\\n\r\t").indexOf(byte);
                special >= 0) {
                text_.append('\\').append("\"\\nrt"[special]);
            } else if (static_cast<unsigned char>(byte) < 0x20) {
                text_ += "\\u" + QByteArray::number(byte, 16).rightJustified(4, '0');
            } else {
                text_ += byte;
            }
        }
        text_ += '"';
    }

    const std::map<const Json*, LongList>* lists_ = nullptr;
    const ByteSink* sink_ = nullptr;
    QByteArray text_;
    int indent_ = 0;
};

} // namespace

QByteArray jsonText(const Json& value) {
    return JsonWriter().finish(value);
}

void writeJson(const Json& value, const std::map<const Json*, LongList>& lists,
               const ByteSink& sink) {
    sink(JsonWriter(lists, sink).finish(value));
}

} // namespace upstage
