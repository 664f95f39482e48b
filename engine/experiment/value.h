// What stands to the right of a key in an experiment: an expression, a list, or a table of named values.
#pragma once

#include <QStringList>

#include <vector>

namespace clatelier {

struct Value
{
    enum class Form : std::uint8_t { Missing, Expression, List, Table };

    Form form = Form::Missing;
    QString text;
    std::vector<Value> items;
    /// Its name, if it is an item of a table.
    QString key;
    /// In the experiment's file; 0 if it was made in the window.
    int line = 0;

    static Value expression(const QString &text) { return {Form::Expression, text}; }
    static Value list(const QStringList &expressions);
    static Value table(std::vector<Value> items = {}) { return {Form::Table, {}, std::move(items)}; }
    /// Reads what toText() writes, such as `{pos = [x, y], mass = 1}`. Nothing gives Missing.
    static Value fromText(const QString &text);
    /// Reads `1024, 768` or `1024 × 768` as a list. Nothing gives Missing.
    static Value fromListText(const QString &text);

    [[nodiscard]] QString toText() const;
    [[nodiscard]] QString toListText() const;
    [[nodiscard]] bool isMissing() const { return form == Form::Missing; }
    [[nodiscard]] Value named(const QString &name) const;
    [[nodiscard]] const Value *find(const QString &name) const;
    /// Adds or replaces an item of a table; a Missing one removes it.
    void set(const QString &name, const Value &item);
    /// The names that its expressions use.
    [[nodiscard]] QStringList names() const;
    /// Replaces the name `from` in its expressions.
    void rename(const QString &from, const QString &to);

    /// Lines do not count.
    bool operator==(const Value &other) const;
};

} // namespace clatelier
