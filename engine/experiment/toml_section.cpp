#include "experiment/toml_section.h"

#include "experiment/number.h"
#include "experiment/toml_limits.h"
#include "findings/nearest_name.h"

#include <QRegularExpression>

#include <cmath>

namespace clatelier {

namespace {

Value valueOf(const toml::node &node, const QString &path)
{
    Value value{.form = Value::Form::Expression, .line = lineOf(node)};
    if (const auto *text = node.as_string()) {
        value.text = QString::fromStdString(text->get());
    } else if (const auto *integer = node.as_integer()) {
        value.text = QString::number(integer->get());
    } else if (const auto *real = node.as_floating_point()) {
        value.text = Number::fromReal(real->get()).toString();
    } else if (const auto *flag = node.as_boolean()) {
        value.text = QString::number(flag->get() ? 1 : 0);
    } else if (const auto *array = node.as_array()) {
        value.form = Value::Form::List;
        for (const toml::node &item : *array)
            value.items.push_back(valueOf(item, path));
    } else if (const auto *table = node.as_table()) {
        value.form = Value::Form::Table;
        for (const auto &[key, item] : entriesOf(*table))
            value.items.push_back(valueOf(*item, path).named(key));
    } else {
        refuseAt(path, value.line, "wrong-type", Text::tr("A date or a time has no meaning here."));
    }
    return value;
}

/// `line` stops being TOML at `column`.
Text tomlHintFor(const QString &line, int column)
{
    static const QRegularExpression decimalComma(uR"(=\s*[-+]?\d+,\d)"_s);
    const QString start = line.left(column);
    if (line.trimmed().startsWith("```"_L1))
        return Text::tr("Remove each line of backticks.");
    if (line.contains("\x1B["_L1))
        return Text::tr("This is a terminal's code for a colour.");
    if (start.right(3).contains(u'\\'))
        return Text::tr("In a path, write `/` in place of each backslash.");
    if (!start.isEmpty() && start.back().unicode() > 0x7F && (start.back().isSpace() || !start.back().isPrint()))
        return Text::tr("An invisible character stands here, as after copying from a web page. Type the line again.");
    if (line.left(column + 1).contains(decimalComma))
        return Text::tr("Write decimals with a point, as in `0.5`.");
    return Text::tr("Texts and expressions go in straight quotes, as does an integer above 2^63 - 1.");
}

} // namespace

int lineOf(const toml::node &node)
{
    return static_cast<int>(node.source().begin.line);
}

void refuseAt(const QString &path, int line, const char *id, const Text &title, const Text &hint)
{
    throw Failure(badInput(id, title, hint).at({path, line}));
}

std::vector<std::pair<QString, const toml::node *>> entriesOf(const toml::table &table)
{
    std::vector<std::pair<QString, const toml::node *>> entries;
    for (const auto &[key, node] : table)
        entries.emplace_back(QString::fromUtf8(key.data(), static_cast<qsizetype>(key.length())), &node);
    std::ranges::stable_sort(entries, [](const auto &first, const auto &second) {
        return first.second->source().begin < second.second->source().begin;
    });
    return entries;
}

toml::table parseToml(const QString &text, const QString &path)
{
    checkTomlLimits(text, path);
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error &error) {
        const toml::source_position at = error.source().begin;
        const Place place{path, static_cast<int>(at.line), static_cast<int>(at.column)};
        const Text hint = tomlHintFor(text.section(u'\n', place.line - 1, place.line - 1), place.column);
        throw Failure(badInput("bad-toml", Text::tr("This is not valid TOML."), hint)
                          .at(place)
                          .quoting(QString::fromUtf8(error.what())));
    }
}

void checkFormat(const toml::table &root, const QString &path, int ours, const Text &tooNew)
{
    const toml::node *format = root.get("format");
    if (format == nullptr) {
        refuseAt(path, 1, "wrong-type",
                 root.empty() ? Text::tr("The file holds no keys at all.")
                              : Text::tr("The key `%1` is missing.").args(u"format"_s),
                 Text::tr("Begin it with the line `format = %1`.").args(ours));
    }
    const std::int64_t number = format->value_exact<std::int64_t>().value_or(0);
    const int line = lineOf(*format);
    if (number > ours)
        refuseAt(path, line, "newer-format", tooNew.args(number, ours), Text::tr("Open it with a newer Clatelier."));
    if (number < 1)
        refuseAt(path, line, "wrong-type", Text::tr("`format` must be the number %1.").args(ours));
}

TomlSection::TomlSection(const toml::node &node, const QString &name, QString path, const QString &knownKeys)
    : m_table(node.as_table()), m_path(std::move(path)), m_line(lineOf(node))
{
    if (m_table == nullptr)
        refuseAt(m_path, m_line, "wrong-type", Text::tr("`%1` must be a table of keys and values.").args(name));
    const QStringList known = knownKeys.split(u' ');
    for (const auto &[key, item] : entriesOf(*m_table)) {
        if (!known.contains(key)) {
            refuseAt(m_path, lineOf(*item), "unknown-key",
                     Text::tr("The key `%1` is not known here. The nearest known key is `%2`.")
                         .args(key, nearestName(key, known)),
                     Text::tr("The keys here are `%1`.").args(known.join("`, `"_L1)));
        }
    }
}

int TomlSection::line(const char *key) const
{
    const toml::node *node = m_table->get(key);
    return node == nullptr ? m_line : lineOf(*node);
}

void TomlSection::require(const char *key) const
{
    if (!m_table->contains(key))
        refuse(key, "missing-key", Text::tr("The key `%1` is missing.").args(std::string(key)));
}

void TomlSection::refuse(const char *key, const char *id, const Text &title, const Text &hint) const
{
    refuseAt(m_path, line(key), id, title, hint);
}

Value TomlSection::value(const char *key) const
{
    const toml::node *node = m_table->get(key);
    return node == nullptr ? Value() : valueOf(*node, m_path);
}

Value TomlSection::expression(const char *key) const
{
    return ofForm(key, Value::Form::Expression, Text::tr("`%1` must be a number or an expression."));
}

Value TomlSection::list(const char *key) const
{
    return ofForm(key, Value::Form::List, Text::tr("`%1` must be a list in square brackets."));
}

Value TomlSection::table(const char *key) const
{
    return ofForm(key, Value::Form::Table, Text::tr("`%1` must be a table of keys and values."));
}

QString TomlSection::text(const char *key, const QStringList &choices) const
{
    const Value found = value(key);
    if (found.isMissing())
        return {};
    if (!m_table->get(key)->is_string())
        refuse(key, "wrong-type", Text::tr("`%1` must be a text in quotes.").args(std::string(key)));
    checkChoice(key, found, choices);
    return found.text;
}

QStringList TomlSection::texts(const char *key, const QStringList &choices) const
{
    QStringList all;
    for (const Value &item : list(key).items) {
        if (!m_table->get(key)->is_homogeneous(toml::node_type::string))
            refuse(key, "wrong-type", Text::tr("`%1` must be a list of texts in quotes.").args(std::string(key)));
        checkChoice(key, item, choices);
        all.append(item.text);
    }
    return all;
}

std::uint64_t TomlSection::count(const char *key, std::uint64_t otherwise) const
{
    const toml::node *node = m_table->get(key);
    if (node == nullptr)
        return otherwise;
    const std::int64_t number = node->value_exact<std::int64_t>().value_or(0);
    if (number < 1)
        refuse(key, "wrong-type", Text::tr("`%1` must be a whole number from 1 up.").args(std::string(key)));
    return static_cast<std::uint64_t>(number);
}

double TomlSection::real(const char *key, double otherwise) const
{
    const toml::node *node = m_table->get(key);
    const double number = node == nullptr ? otherwise : node->value<double>().value_or(-1);
    if (!std::isfinite(number) || number < 0)
        refuse(key, "wrong-type", Text::tr("`%1` must be a number from 0 up.").args(std::string(key)));
    return number;
}

bool TomlSection::flag(const char *key) const
{
    const toml::node *node = m_table->get(key);
    if (node != nullptr && !node->is_boolean())
        refuse(key, "wrong-type", Text::tr("`%1` must be `true` or `false`.").args(std::string(key)));
    return node != nullptr && node->value_or(false);
}

std::vector<std::pair<QString, TomlSection>> TomlSection::namedSections(const char *key, const QString &knownKeys) const
{
    std::vector<std::pair<QString, TomlSection>> all;
    if (table(key).isMissing())
        return all;
    for (const auto &[name, node] : entriesOf(*m_table->get(key)->as_table()))
        all.emplace_back(name, TomlSection(*node, QLatin1StringView(key) + u'.' + name, m_path, knownKeys));
    return all;
}

std::vector<TomlSection> TomlSection::sections(const char *key, const QString &knownKeys) const
{
    std::vector<TomlSection> all;
    const toml::node *node = m_table->get(key);
    if (node == nullptr)
        return all;
    if (!node->is_array_of_tables())
        refuse(key, "wrong-type", Text::tr("Write `[[%1]]`, in double brackets.").args(std::string(key)));
    for (const toml::node &item : *node->as_array())
        all.emplace_back(item, QLatin1StringView(key), m_path, knownKeys);
    return all;
}

std::optional<TomlSection> TomlSection::section(const char *key, const QString &knownKeys) const
{
    const toml::node *node = m_table->get(key);
    return node == nullptr ? std::nullopt
                           : std::optional(TomlSection(*node, QLatin1StringView(key), m_path, knownKeys));
}

Value TomlSection::ofForm(const char *key, Value::Form form, const Text &complaint) const
{
    Value found = value(key);
    if (!found.isMissing() && found.form != form)
        refuse(key, "wrong-type", complaint.args(std::string(key)));
    return found;
}

void TomlSection::checkChoice(const char *key, const Value &given, const QStringList &choices) const
{
    if (!choices.isEmpty() && !choices.contains(given.text)) {
        refuseAt(m_path, given.line, "unknown-choice",
                 Text::tr("`%1` cannot be `%2`.").args(std::string(key), given.text), suggestName(given.text, choices));
    }
}

} // namespace clatelier
