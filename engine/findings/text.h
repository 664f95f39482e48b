// A sentence that is translated, and has its numbers formatted, only when it is shown.
#pragma once

#include <QString>

#include <chrono>
#include <concepts>
#include <cstdint>
#include <functional>
#include <vector>

// Tells lupdate (see tools/update-translations) that a class without Q_OBJECT has a tr() of its own.
#define CLATELIER_DEFERRED_TR(context)

namespace clatelier {

using namespace Qt::StringLiterals;

using Duration = std::chrono::nanoseconds;

/// Holds the English source and the arguments, so that whatever keeps a Text follows a change of language.
/// Code is set in `backticks`; views show it in the code font.
class Text
{
    CLATELIER_DEFERRED_TR(clatelier::Text)

public:
    Text() = default;

    /// `source` must outlive the Text, as a literal does. `count` picks the plural form and replaces %n.
    static Text tr(const char *source, const char *disambiguation = nullptr, std::int64_t count = -1);
    /// Words that are never translated: a name, a path, a compiler's message.
    static Text verbatim(const QString &words);
    /// A whole number with the locale's group separators.
    static Text grouped(std::uint64_t number);
    static Text real(double number, int significantDigits = 6);
    static Text bytes(std::uint64_t count);
    static Text duration(Duration time);
    static Text joined(std::vector<Text> parts, const QString &separator);

    /// A copy with %1, %2, … replaced by texts, strings and numbers.
    template <typename... Values>
    [[nodiscard]] Text args(const Values &...values) const
    {
        Text copy = *this;
        (copy.m_arguments.push_back(argument(values)), ...);
        return copy;
    }

    [[nodiscard]] bool isEmpty() const { return !m_render; }
    [[nodiscard]] QString toString() const;
    /// Escaped for a rich-text widget, with code spans as <code>.
    [[nodiscard]] QString toHtml() const;

private:
    explicit Text(std::function<QString()> render) : m_render(std::move(render)) {}

    static Text argument(const Text &text) { return text; }
    static Text argument(const QString &words) { return verbatim(words); }
    static Text argument(const std::string &words) { return verbatim(QString::fromStdString(words)); }
    static Text argument(double number) { return real(number); }
    // Sizes and indices are typed back into code, so they get no separators.
    template <std::integral Integer>
    static Text argument(Integer number)
    {
        return verbatim(QString::number(number));
    }

    std::function<QString()> m_render;
    std::vector<Text> m_arguments;
};

} // namespace clatelier
