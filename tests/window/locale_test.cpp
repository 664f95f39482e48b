#include "cli/cli_fixture.h"
#include "editor/editor_pane.h"
#include "results/results_view.h"
#include "window/tour.h"

#include <QMenuBar>

#include <clocale>

namespace clatelier {

namespace {

using testing::HasSubstr;

constexpr auto scaling = "kernel void scale(global const float *in, global float *out, float factor)\n"
                         "{ out[get_global_id(0)] = factor * in[get_global_id(0)] + 0.25f; }\n";

constexpr auto scalingLaunch = R"toml(format = 1
source = "k.cl"
params = { factor = 0.5 }
buffers.in = { type = "float", shape = [2], values = [1.5, 1234.5] }
buffers.out = { type = "float", shape = [2], tolerance = 0.5 }
launch = [{ kernel = "scale", global = [2] }]
)toml";

using SystemLocale = Tour;

// The test below runs this one again under other locales.
TEST_F(SystemLocale, GivesTheWindowItsLanguageAndDecimalMarkButNotItsFiles)
{
    const QString wanted = qEnvironmentVariable("LC_ALL");
    const bool hasComma = !wanted.startsWith(u'C');
    ASSERT_STREQ(std::localeconv()->decimal_point, hasComma ? "," : ".");
    scratch().write(u"k.cl"_s, scaling);
    start({scratch().write(u"k.toml"_s, scalingLaunch)});
    EXPECT_TRUE(child<QAction>(qPrintable("language."_L1 + (hasComma ? wanted.left(2) : u"en"_s))).isChecked());
    EXPECT_EQ(window().menuBar()->actions().first()->text() != "&File"_L1, hasComma);

    fill("params.factor", hasComma ? "2,5" : "2.5");
    click("buffers.out.more");
    fill("buffers.out.tolerance", hasComma ? "1,5e-3" : "1.5e-3");
    runAndWait();
    EXPECT_EQ(resultAt("out", 0), 4);
    EXPECT_EQ(resultAt("out", 1), 3086.5);
    settle();
    EXPECT_THAT(bench().findings(), testing::IsEmpty());

    child<ResultsView>().exportTo(scratch().path(u"out.csv"_s));
    waitFor([this] { return QFileInfo::exists(scratch().path(u"out.csv"_s)); });
    EXPECT_THAT(scratch().read(u"out.csv"_s).toStdString(), testing::EndsWith("4\n3086.5\n"));
    trigger("file.save");
    EXPECT_THAT(
        scratch().read(u"k.toml"_s).toStdString(),
        testing::AllOf(HasSubstr("factor = 2.5"), HasSubstr("1234.5"), testing::ContainsRegex("0\\.0015|1\\.5e-3")));
}

/// Without the words and the times.
QJsonValue factsOf(const QJsonValue &value)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(factsOf(item));
        return items;
    }
    QJsonObject facts = value.toObject();
    for (const QString &key : facts.keys()) {
        if (key.endsWith("_ns"_L1) || QStringList{u"message"_s, u"hint"_s, u"label"_s, u"text"_s}.contains(key))
            facts.remove(key);
        else
            facts[key] = factsOf(facts[key]);
    }
    return value.isObject() ? facts : value;
}

class Locales : public Cli
{
protected:
    /// The verdicts and the saved file.
    [[nodiscard]] std::vector<std::string> results() const
    {
        std::vector<std::string> found;
        for (const auto &[command, status] : {std::pair("run k.toml --set factor=2.5 --save out=out.csv --json", 0),
                                              {"trace k.toml --json", 0},
                                              {"check work-items answer.cl --json", 1}}) {
            const CliAnswer answer = cli(command);
            EXPECT_EQ(answer.status, status) << answer.out;
            found.push_back(QJsonDocument(factsOf(answer.json).toObject()).toJson().toStdString());
        }
        found.push_back(read("out.csv").toStdString());
        QFile::remove(folder() + "/out.csv"_L1);
        return found;
    }
};

TEST_F(Locales, GermanAndSlovakChangeTheWordsAndNoResult)
{
    write("k.cl", scaling);
    write("k.toml", scalingLaunch);
    QFile::copy(projectPath(u"lessons/work-items/starter.cl"_s), folder() + "/answer.cl"_L1);
    const std::vector<std::string> plain = results();
    ASSERT_THAT(plain.back(), HasSubstr("3086.5"));

    setVariable("LOCPATH", folder());
    for (const QString &name : {u"de_DE"_s, u"sk_SK"_s}) {
        const QString locale = name + ".UTF-8"_L1;
        ASSERT_EQ(QProcess::execute(u"localedef"_s, {u"-i"_s, name, u"-f"_s, u"UTF-8"_s, folder() + u'/' + locale}), 0)
            << "Is the package `locales` installed?";
        setVariable("LC_ALL", locale);
        EXPECT_EQ(results(), plain) << qPrintable(name);
        const std::string followed = cli("run missing.cl").error;
        EXPECT_EQ(followed, cli(qPrintable("run missing.cl --lang "_L1 + name.left(2))).error);
        EXPECT_NE(followed, cli("run missing.cl --lang en").error);

        // Qt reads the system's locale once, so the window needs a process of its own.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"LOCPATH"_s, folder());
        environment.insert(u"CLATELIER_TEST_LOCALE"_s, locale);
        QProcess window;
        window.setProcessEnvironment(environment);
        window.start(QCoreApplication::applicationFilePath(), {u"--gtest_filter=SystemLocale.*"_s});
        ASSERT_TRUE(window.waitForFinished(-1));
        EXPECT_THAT(window.readAllStandardOutput().toStdString(), HasSubstr("[  PASSED  ] 1 test")) << qPrintable(name);
    }
}

} // namespace

} // namespace clatelier
