// Each kind of file that the commands read, as Windows editors store it.
#include "cli/cli_fixture.h"
#include "support/sample_course.h"
#include "support/stored_forms.h"

namespace clatelier {

namespace {

class RealFiles : public Cli
{
protected:
    [[nodiscard]] CliAnswer cliIn(const StoredForm &form, const QByteArray &arguments) const
    {
        return cli(QByteArray(arguments + " --json --lang " + form.language).constData());
    }

    static std::string placeIn(const CliAnswer &answer)
    {
        return answer.ofFinding("file") + ':' + std::to_string(answer.finding()["line"_L1].toInt()) + ':' +
               std::to_string(answer.finding()["column"_L1].toInt());
    }
};

TEST_F(RealFiles, AnExperimentItsKernelHeaderAndData)
{
    for (const StoredForm &form : storedForms) {
        SCOPED_TRACE(form.encoding);
        write("k.toml", form.of("format = 1\nsource = 'k.cl'\n[buffers.a]\ntype = 'float'\nfile = 'data\\WORD.csv'\n"
                                "column = 'WORD'\n[[launch]]\nkernel = 'k'\nglobal = [2]\n"));
        write(QByteArray("data/" + QByteArray(form.word) + ".csv").constData(),
              form.of("Title;\n;\nn;WORD\n1;1.234,5\n2;0,25\n"));
        write("k.cl", form.of("#include \"k.h\" // WORD\nkernel void k(global float *a)\n"
                              "{ a[get_global_id(0)] *= \\\nFACTOR; }\n"));
        write("k.h", form.of("// WORD\n#define FACTOR 2\n"));
        EXPECT_EQ(cliIn(form, "trace k.toml").json["buffers"_L1]["a"_L1], (QJsonArray{2469, 0.5}));

        write("k.h", form.of("#define FACTOR 2\n/* WORD */ int f() { return gone; }\n"));
        EXPECT_EQ(placeIn(cliIn(form, "trace k.toml")), "k.h:2:30");
        write("k.toml", form.of("format = 1\nsource = 'WORD' ?\n"));
        EXPECT_EQ(placeIn(cliIn(form, "trace k.toml")), "k.toml:2:18");
    }
}

TEST_F(RealFiles, TheListOfMachinesAndAnAnswer)
{
    setVariable("XDG_CONFIG_HOME", folder());
    const SampleCourse course;
    for (const StoredForm &form : storedForms) {
        SCOPED_TRACE(form.encoding);
        write("clatelier/remotes.json",
              form.of("{\"format\": 1,\n\"remotes\": [{\"name\": \"lab\", \"ssh\": \"lab\", \"worker\": \"WORD\"}]}"));
        EXPECT_THAT(cliIn(form, "remote").out, testing::HasSubstr(form.word));
        write("clatelier/remotes.json", form.of("{\"format\": 1,\n\"remotes\": [WORD]}"));
        EXPECT_EQ(placeIn(cliIn(form, "remote")), "clatelier/remotes.json:2:0");
        write("clatelier/remotes.json", R"({"format": 1, "remotes": []})");

        write("answer.cl", form.of(SampleCourse::kernel("/* WORD */ if (i < n) out[i] = gone;")));
        EXPECT_EQ(placeIn(cliIn(form, "check scale answer.cl --course \"" + course.path().toUtf8() + '"')),
                  "answer.cl:4:37");
    }
}

TEST_F(RealFiles, HostProgramsAndCuda)
{
    for (const StoredForm &form : storedForms) {
        SCOPED_TRACE(form.encoding);
        const QString word = QString::fromUtf8(form.word);
        write("say.h", form.of("#define SAID \"WORD\"\n"));
        write("say.c", form.of("#include <stdio.h>\n#include \"say.h\"\n"
                               "int main(void) { /* WORD */ printf(\"%s\", SAID, 0); }\n"));
        const CliAnswer said = cliIn(form, "host say.c");
        EXPECT_EQ(said.json["stdout"_L1].toString(), word);
        EXPECT_EQ(placeIn(said), "say.c:3:37");
        EXPECT_EQ(read("say.h"), form.of("#define SAID \"WORD\"\n"));

        write("say.py", form.of("# coding: " + QByteArray(form.encoding) + "\nprint('WORD', end='')\n"));
        EXPECT_EQ(cli("host say.py --json").json["stdout"_L1].toString(), word);

        write("add.cu", form.of("// WORD\n__global__ void add(int *a) { a[threadIdx.x] = 1; }\n"));
        EXPECT_EQ(cliIn(form, "port add.cu").json["source"_L1].toString(),
                  "// "_L1 + word + "\n__kernel void add(__global int *a) { a[get_local_id(0)] = 1; }\n"_L1);
    }
}

} // namespace

} // namespace clatelier
