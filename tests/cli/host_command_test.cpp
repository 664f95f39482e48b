#include "cli_fixture.h"

namespace clatelier {

TEST_F(Cli, HostRunsAProgramAndReportsWhatItDid)
{
    write("my programs/count.c", R"(#include <CL/cl.h>
        #include <stdio.h>
        int main(int argc, char **argv) {
            cl_context context = clCreateContextFromType(NULL, CL_DEVICE_TYPE_ALL, NULL, NULL, NULL);
            printf("%s %d", argv[1], NUMBER);
            return argc - 2;
        })");
    const CliAnswer json = cli(R"(host "my programs/count.c" --json --options=-DNUMBER=7 -- --help)");
    EXPECT_EQ(json.status, 0);
    EXPECT_EQ(json.json["stdout"_L1].toString(), u"--help 7"_s);
    EXPECT_EQ(json.ofFinding("kind"), "leak");
    EXPECT_EQ(json.ofFinding("file"), "count.c");
    const QJsonObject call = json.json["calls"_L1].toArray().at(0).toObject();
    EXPECT_EQ(call["name"_L1].toString(), u"clCreateContextFromType"_s);
    EXPECT_EQ(call["line"_L1].toInt(), 4);

    const CliAnswer plain = cli(R"(host "my programs/count.c" --calls --options "-O2 -DNUMBER=8" -- --json more)");
    EXPECT_EQ(plain.status, 1);
    EXPECT_THAT(plain.out,
                testing::StartsWith("--json 8\ncount.c:4: clCreateContextFromType(NULL, CL_DEVICE_TYPE_ALL"));
    EXPECT_THAT(plain.error, testing::HasSubstr("ended with status 1"));

    const CliAnswer missing = cli("host absent.py --json");
    EXPECT_EQ(missing.status, 2);
    EXPECT_EQ(missing.ofFinding("id"), "missing-file");
}

} // namespace clatelier
