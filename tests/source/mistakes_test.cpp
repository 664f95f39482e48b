#include "source/mistakes/mistake.h"

#include "experiment/files.h"
#include "source/source_service.h"
#include "support/findings.h"
#include "support/scratch.h"

#include <QDirIterator>

namespace clatelier {

namespace {

struct Sample
{
    QString id;
    QString mended;
    QString source;
    int line = 1;
};

std::vector<Sample> samples()
{
    const QString head = u"kernel void k(global const float *in, global float *out, global int *counts, int n) {\n"
                         "int i = get_global_id(0);\n"_s;
    std::vector<Sample> all;
    for (QString entry : readTextFile(projectPath(u"tests/source/mistakes.txt"_s)).text.split("\n== "_L1).mid(1)) {
        entry.replace("<NBSP>"_L1, u"\u00a0"_s).replace("<ZWSP>"_L1, u"\u200b"_s).replace("<ESC>"_L1, u"\x1b"_s);
        const QString title = entry.section(u'\n', 0, 0);
        const QString body = entry.section(u'\n', 1);
        const bool isFile = body.startsWith("FILE"_L1);
        Sample sample{title.section(" -> "_L1, 0, 0), title.section(" -> "_L1, 1),
                      isFile ? body.mid(5) + u'\n' : head + body + "\n}\n"_L1, isFile ? 1 : 3};
        sample.line += static_cast<int>(body.left(std::max<qsizetype>(0, body.indexOf("//!"_L1))).count(u'\n'));
        all.push_back(sample);
    }
    return all;
}

class Mistakes : public testing::Test
{
protected:
    Findings check(const QString &text, const QString &options = {})
    {
        return service.check({scratch.path(u"sample.cl"_s), text, options}).findings;
    }

    static QDir cases() { return {projectPath(u"tests/analysis/cases"_s)}; }
    static QString brokenKernel(const QString &name)
    {
        return readTextFile(cases().filePath(name + "/broken.cl"_L1)).text;
    }

    void verify(const Sample &sample)
    {
        const Findings findings = check(sample.source);
        if (sample.id == "clean"_L1) {
            EXPECT_THAT(findings, testing::IsEmpty());
            return;
        }
        ASSERT_THAT(idsOf(findings), testing::ElementsAre(sample.id.toStdString())) << testing::PrintToString(findings);
        const Finding &finding = findings.front();
        EXPECT_EQ(finding.place.line, sample.line);
        EXPECT_GT(finding.length, 0);
        EXPECT_THAT(wordsOf(finding), testing::Not(testing::ContainsRegex("%[0-9]|``")));
        ASSERT_EQ(finding.fix.has_value(), !sample.mended.isEmpty());
        if (!finding.fix)
            return;
        const QString mended = applyEdits(sample.source, finding.fix->edits);
        EXPECT_THAT(mended.toStdString(), testing::HasSubstr(sample.mended.toStdString()));
        EXPECT_THAT(check(mended), testing::IsEmpty()) << mended.toStdString();
    }

    Scratch scratch;
    SourceService service;
};

TEST_F(Mistakes, EachSampleGivesItsOneFindingAndItsFixMendsIt)
{
    for (const Sample &sample : samples()) {
        SCOPED_TRACE((sample.id + u'\n' + sample.source).toStdString());
        verify(sample);
    }
}

TEST_F(Mistakes, EveryEntryIsExplainedSampledAndDocumented)
{
    // Only a device's compiler reports these: see build_log_test.cpp.
    QStringList sampled = {u"function-without-body"_s, u"too-much-local-memory"_s, u"double-not-supported"_s};
    for (const Sample &sample : samples())
        sampled.append(sample.id);
    const QString manual = readTextFile(projectPath(u"docs/reference/findings.md"_s)).text;
    QStringList seen;
    for (const Mistake &mistake : mistakeCatalogue()) {
        SCOPED_TRACE(mistake.id);
        const QString id = QString::fromLatin1(mistake.id);
        EXPECT_FALSE(seen.contains(id));
        EXPECT_TRUE(sampled.contains(id));
        EXPECT_TRUE(manual.contains(u'`' + id + u'`'));
        EXPECT_FALSE(mistake.title.isEmpty() || mistake.explanation.isEmpty() || mistake.hint.isEmpty());
        seen.append(id);
    }
}

TEST_F(Mistakes, CorrectKernelsGiveNoFinding)
{
    int count = 0;
    for (QDirIterator files(cases().path(), {u"fixed.cl"_s}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext(); ++count) {
        const QString file = files.next();
        EXPECT_THAT(check(readTextFile(file).text), testing::IsEmpty()) << file.toStdString();
    }
    EXPECT_GE(count, 28);
}

TEST_F(Mistakes, WholeKernelsGiveOneFindingForEachFault)
{
    const std::map<QString, QString> expected = {
        {u"cuda-words"_s, u"compile-error:3 compile-error:4 compile-error:5 compile-error:5 compile-error:7"_s},
        {u"double-literal-ambiguous"_s, u"compile-error:4"_s},
        {u"double-literal-silent"_s, u"compile-warning:4"_s},
        {u"huge-private-array"_s, u"device-limit:3"_s},
        {u"local-in-nested-scope"_s, u"compile-error:4"_s},
        {u"pasted-typography"_s, u"compile-error:4 compile-error:5 compile-warning:5"_s},
        {u"printf-vector-format"_s, u"compile-warning:6"_s},
        {u"recursion"_s, u"recursion:4"_s},
        {u"vector-literal-comma"_s, u"compile-warning:4"_s}};
    for (const auto &[name, summary] : expected) {
        SCOPED_TRACE(name.toStdString());
        const QString text = brokenKernel(name);
        QStringList found;
        std::vector<TextEdit> edits;
        for (const Finding &finding : check(text)) {
            found.append(nameOf(finding.kind) + u':' + QString::number(finding.place.line));
            EXPECT_EQ(finding.isError(), finding.kind == FindingKind::CompileError || name == "recursion"_L1);
            if (finding.fix)
                edits.insert(edits.end(), finding.fix->edits.begin(), finding.fix->edits.end());
        }
        EXPECT_EQ(found.join(u' '), summary);
        EXPECT_EQ(check(applyEdits(text, edits)).empty(), name != "recursion"_L1 && name != "huge-private-array"_L1);
    }
}

TEST_F(Mistakes, EveryHalfTypedKernelIsChecked)
{
    const QString text = brokenKernel(u"local-in-nested-scope"_s) + brokenKernel(u"pasted-typography"_s);
    for (qsizetype typed = 0; typed < text.size(); ++typed) {
        for (const Finding &finding : check(text.left(typed))) {
            EXPECT_NE(finding.kind, FindingKind::NotChecked) << typed;
            EXPECT_GT(finding.place.line, 0) << typed;
        }
    }
}

TEST_F(Mistakes, AFindingKeepsTheCompilersWordsAndCountsCharacters)
{
    const Finding finding = check(u"kernel void k(global int *a) {\n/* é😀 */ a[0] = lost;\na[1] = lost; }"_s).at(0);
    EXPECT_EQ(finding.ownWords, u"use of undeclared identifier 'lost'"_s);
    EXPECT_EQ(finding.place, (Place{scratch.path(u"sample.cl"_s), 2, 17}));
    EXPECT_EQ(finding.length, 4);
    EXPECT_THAT(finding.relatedLines, testing::ElementsAre(3));
}

TEST_F(Mistakes, AHeaderNeedsNoKernel)
{
    const QString text = u"void clear(global float *out) { out[get_global_id(0)] = 0; }"_s;
    EXPECT_THAT(service.check({scratch.path(u"lib.h"_s), text}).findings, testing::IsEmpty());
}

TEST_F(Mistakes, WarningsCanBeSilenced)
{
    EXPECT_THAT(check(brokenKernel(u"double-literal-silent"_s), u"-w"_s), testing::IsEmpty());
}

} // namespace

} // namespace clatelier
