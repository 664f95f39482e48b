#include "experiment/value.h"

#include "experiment/expression.h"
#include "findings/text.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

QStringList splitOutsideBrackets(const QString &text)
{
    QStringList parts{QString()};
    int depth = 0;
    for (const QChar character : text) {
        if (QStringView(u"([{").contains(character))
            ++depth;
        else if (QStringView(u")]}").contains(character))
            --depth;
        if (depth == 0 && (character == u',' || character == u'×'))
            parts.append(QString());
        else
            parts.last() += character;
    }
    if (parts.last().trimmed().isEmpty())
        parts.removeLast();
    return parts;
}

int nestingOf(const QString &text)
{
    int depth = 0;
    int deepest = 0;
    for (const QChar character : text) {
        if (character == u'[' || character == u'{')
            deepest = std::max(deepest, ++depth);
        else if (character == u']' || character == u'}')
            --depth;
    }
    return deepest;
}

} // namespace

Value Value::list(const QStringList &expressions)
{
    Value value{Form::List};
    for (const QString &text : expressions)
        value.items.push_back(expression(text));
    return value;
}

Value Value::fromText(const QString &text)
{
    constexpr int deepestNesting = 32;
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return {};
    const bool isList = trimmed.startsWith(u'[') && trimmed.endsWith(u']');
    const bool isTable = trimmed.startsWith(u'{') && trimmed.endsWith(u'}');
    if ((!isList && !isTable) || nestingOf(trimmed) > deepestNesting)
        return expression(trimmed);

    Value value{isList ? Form::List : Form::Table};
    for (const QString &part : splitOutsideBrackets(trimmed.mid(1, trimmed.size() - 2))) {
        const QString name = isTable ? part.section(u'=', 0, 0).trimmed() : QString();
        const Value item = fromText(isTable ? part.section(u'=', 1) : part);
        // Kept as typed, for the expression parser to complain of.
        if (item.isMissing() || (isTable && (name.isEmpty() || value.find(name) != nullptr)))
            return expression(trimmed);
        value.items.push_back(item.named(name));
    }
    return value;
}

Value Value::fromListText(const QString &text)
{
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return {};
    Value value = fromText(u'[' + trimmed + u']');
    const bool hadBrackets = value.items.size() == 1 && value.items.front().form == Form::List;
    return hadBrackets ? Value(value.items.front()) : value;
}

QString Value::toText() const
{
    if (form == Form::List)
        return u'[' + toListText() + u']';
    return form == Form::Table ? u'{' + toListText() + u'}' : text;
}

QString Value::toListText() const
{
    if (form == Form::Expression)
        return text;
    QStringList parts;
    for (const Value &item : items)
        parts.append(form == Form::Table ? item.key + " = "_L1 + item.toText() : item.toText());
    return parts.join(", "_L1);
}

Value Value::named(const QString &name) const
{
    Value copy = *this;
    copy.key = name;
    return copy;
}

const Value *Value::find(const QString &name) const
{
    const auto found = std::ranges::find(items, name, &Value::key);
    return form == Form::Table && found != items.end() ? &*found : nullptr;
}

void Value::set(const QString &name, const Value &item)
{
    form = Form::Table;
    const auto found = std::ranges::find(items, name, &Value::key);
    if (found == items.end()) {
        if (!item.isMissing())
            items.push_back(item.named(name));
    } else if (item.isMissing()) {
        items.erase(found);
    } else {
        *found = item.named(name);
    }
}

QStringList Value::names() const
{
    QStringList all = namesIn(text);
    for (const Value &item : items)
        all += item.names();
    return all;
}

void Value::rename(const QString &from, const QString &to)
{
    if (text.contains(from)) {
        // A point before it makes it the suffix of a number, as in 1.f.
        text.replace(QRegularExpression(uR"((?<![\w.])%1\b)"_s.arg(QRegularExpression::escape(from)),
                                        QRegularExpression::UseUnicodePropertiesOption),
                     to);
    }
    for (Value &item : items)
        item.rename(from, to);
}

bool Value::operator==(const Value &other) const
{
    return form == other.form && text == other.text && key == other.key && items == other.items;
}

} // namespace clatelier
