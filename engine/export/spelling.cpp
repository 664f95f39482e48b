#include "export/spelling.h"

#include "findings/text.h"

#include <QRegularExpression>

#include <cmath>

namespace clatelier {

namespace {

/// What the programs and their support files use, in any language.
constexpr auto ownWords =
    u"i x y z step main run settings device context queue program source sources defines options status support error "
    "argc argv round_up random_number allocate load save read_text check CHECK MIN MAX np math cl std abs min max "
    "sin cos tan asin acos atan sinh cosh tanh exp exp2 log log2 log10 sqrt cbrt floor ceil round trunc rint fabs erf "
    "pow atan2 hypot fmod fmin fmax copysign llabs free printf snprintf origin Settings global_size local_size "
    "global_offset";

/// Keywords, and the macros of the system's headers that are not in capitals.
constexpr auto cWords =
    u"alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char8_t char16_t char32_t "
    "class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype "
    "default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int "
    "long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register "
    "reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast struct switch "
    "template this thread_local throw true try typedef typeid typename typeof typeof_unqual union unsigned using "
    "virtual void volatile wchar_t while xor xor_eq errno stdin stdout stderr linux unix i386 math_errhandling "
    "sched_priority read_settings choose_device print_build_log fail I swap_memory region_of error_name";

constexpr auto pythonWords =
    u"False None True and as assert async await break class continue def del elif else except finally for from global "
    "if import in is lambda nonlocal not or pass raise return try while with yield int float range print quotient "
    "remainder";

/// Accents are dropped, and whatever else is no ASCII letter or digit becomes an underscore.
QString plainWord(const QString &word)
{
    static const QRegularExpression accents(uR"(\p{M})"_s);
    static const QRegularExpression others(u"[^A-Za-z0-9]+"_s);
    static const QRegularExpression ends(u"^_|_$"_s);
    constexpr qsizetype longest = 48;
    return word.normalized(QString::NormalizationForm_KD)
        .remove(accents)
        .replace(others, u"_"_s)
        .left(longest)
        .remove(ends);
}

bool isInvisible(QChar character)
{
    return character.category() == QChar::Other_Control || character.category() == QChar::Other_Format ||
           character.category() == QChar::Separator_Line || character.category() == QChar::Separator_Paragraph;
}

} // namespace

Identifiers Identifiers::forVariables(ProgramLanguage language)
{
    Identifiers identifiers = forFields(language);
    identifiers.reserve(ownWords);
    return identifiers;
}

Identifiers Identifiers::forFields(ProgramLanguage language)
{
    Identifiers identifiers;
    identifiers.reserve(language == ProgramLanguage::Python ? pythonWords : cWords);
    return identifiers;
}

void Identifiers::reserve(QStringView words)
{
    for (const QStringView word : words.split(u' '))
        m_taken.insert(word.toString());
}

QString Identifiers::take(const QString &wish)
{
    // No list could hold all the macros in capitals that some header defines, nor the names of types and of OpenCL.
    static const QRegularExpression likeMacro(u"^[A-Z][A-Z0-9_]."_s);
    static const QRegularExpression foreign(u"^(\\d|cl_.|cl[A-Z])|_t$"_s);
    QString name = plainWord(wish);
    if (name.contains(likeMacro))
        name = name.toLower();
    if (name.isEmpty() || name.contains(foreign))
        name = name.isEmpty() ? u"value"_s : "my_"_L1 + name + (name.endsWith("_t"_L1) ? "_"_L1 : ""_L1);
    QString free = name;
    for (int number = 2; m_taken.contains(free); ++number)
        free = name + (name.endsWith(u'_') ? ""_L1 : "_"_L1) + QString::number(number);
    m_taken.insert(free);
    return free;
}

FileNames::FileNames()
{
    for (const QString &name : u"main.c main.cpp main.py support.h support.hpp support.py readme.md"_s.split(u' '))
        m_taken.insert(name);
}

QString FileNames::take(const QString &stem, const QString &suffix)
{
    const QString plain = plainWord(stem).isEmpty() ? u"file"_s : plainWord(stem);
    QString name = plain + suffix;
    for (int number = 2; m_taken.contains(name.toLower()); ++number)
        name = plain + u'_' + QString::number(number) + suffix;
    m_taken.insert(name.toLower());
    return name;
}

QString stringLiteral(const QString &text, ProgramLanguage language)
{
    const bool isPython = language == ProgramLanguage::Python;
    QString literal;
    for (const QChar character : text) {
        // Two question marks may begin a trigraph.
        if (character == u'"' || character == u'\\' || (!isPython && character == u'?' && literal.endsWith(u'?'))) {
            literal += u'\\' + QString(character);
        } else if (character == u'\n') {
            literal += "\\n"_L1;
        } else if (!isInvisible(character)) {
            literal += character;
        } else if (isPython) {
            literal += u"\\u%1"_s.arg(uint{character.unicode()}, 4, 16, QChar(u'0'));
        } else {
            for (const char byte : QString(character).toUtf8())
                literal += u"\\%1"_s.arg(uint{static_cast<unsigned char>(byte)}, 3, 8, QChar(u'0'));
        }
    }
    return u'"' + literal + u'"';
}

QString commentLine(const QString &text, ProgramLanguage language)
{
    QString words = text;
    std::ranges::replace_if(words, isInvisible, u' ');
    // A backslash at its end, or the trigraph for one, would draw the next line into the comment. Python takes
    // `coding:` in a file's first lines for the name of its encoding.
    words = words.replace(u'\\', u'/').replace("??"_L1, "? ? "_L1).replace("coding"_L1, "Coding"_L1).simplified();
    return (language == ProgramLanguage::Python ? "# "_L1 : "// "_L1) + words;
}

QString numberLiteral(Number number, ProgramLanguage language)
{
    QString text = number.toString();
    if (language == ProgramLanguage::Python)
        return text.replace("INFINITY"_L1, "math.inf"_L1).replace("NAN"_L1, "math.nan"_L1);
    if (number == Number::fromSigned(INT64_MIN))
        return u"INT64_MIN"_s;
    return number.kind() == Number::Kind::Unsigned && number.bits() > INT64_MAX ? text + u'u' : text;
}

QString storedLiteral(Scalar scalar, const std::byte *from, ProgramLanguage language)
{
    if (scalar == Scalar::Half && language != ProgramLanguage::Python)
        return u"0x%1"_s.arg(loadNumber(Scalar::UShort, from).bits(), 4, 16, QChar(u'0'));
    const Number number = loadNumber(scalar, from);
    if (isFloating(scalar) && std::isfinite(number.toReal())) {
        // The literal is a double, and rounding twice can miss the float.
        const double shortest = formatNumber(scalar, number).toDouble();
        if (number.toReal() != 0 && static_cast<float>(shortest) == number.toReal())
            return numberLiteral(scalar == Scalar::Double ? number : Number::fromReal(shortest), language);
    }
    return numberLiteral(number, language);
}

void Listing::add(const QString &lines)
{
    for (const QString &line : lines.split(u'\n'))
        m_text += (line.isEmpty() ? line : QString(m_indent, u' ') + line) + u'\n';
}

void Listing::open(const QString &line)
{
    add(line);
    m_indent += 4;
}

void Listing::close(const QString &line)
{
    m_indent -= 4;
    if (!line.isEmpty())
        add(line);
}

void Listing::pause()
{
    if (!m_text.isEmpty() && !m_text.endsWith("\n\n"_L1) && !m_text.endsWith("{\n"_L1) && !m_text.endsWith(":\n"_L1))
        m_text += u'\n';
}

void Listing::comment(const QString &words)
{
    pause();
    add(commentLine(words, m_language));
}

void Listing::addItems(const QStringList &items)
{
    constexpr qsizetype longestLine = 100;
    QString line;
    for (const QString &item : items) {
        if (!line.isEmpty() && line.size() + item.size() > longestLine)
            add(std::exchange(line, {}).trimmed());
        line += item + ", "_L1;
    }
    add(line.trimmed());
}

} // namespace clatelier
