# shellcheck shell=bash disable=SC2154
# What each installation must do for the student. $programs is the folder of its programs in $tree.

passed() {
    echo "$trial: $*" >&3
}

# expect WHAT TEST ARGUMENT…: the JSON of `clatelier-cli ARGUMENT…` must pass jq's TEST. It is left in $answer.
expect() {
    answer=$(enter student "$programs/clatelier-cli" "${@:3}" --json) || true
    [[ $(jq "$2" <<<"$answer") == true ]] || fail "not so: $1. The answer: $answer"
    passed "$1"
}

# expect_of_doctor ID…
expect_of_doctor() {
    expect "the doctor finds: $*" \
        "($(jq --null-input '$ARGS.positional' --args "$@") - [.checks[] | select(.state == \"fine\") | .id]) == []" doctor
}

# check_kernel WHERE OPTION…: the source is new, so no cache has it.
check_kernel() {
    give <(echo "kernel void k(global float *out) { out[get_global_id(0)] = exp(0.0f * get_global_id(0)) + $RANDOM * 0 + 6; }") new.cl
    expect "an uncached kernel runs on $1" '.ok and (.buffers.out | unique) == [7]' run new.cl "${@:2}"
}

# check_lessons has-simulator|lacks-simulator
check_lessons() {
    give lessons/barriers/solution.cl
    give lessons/barriers/wrong/no-barrier.cl
    if [[ $1 == has-simulator ]]; then
        expect "a lesson is passed, with all of it checked" '.ok and .complete' check barriers solution.cl
        expect "a race is found" '(.ok | not) and .findings[0].kind == "data-race"' check barriers no-barrier.cl
    else
        expect "a lesson's answer is right, and what was not checked is said" \
            '.ok and (.complete | not) and (.unchecked | length > 0) and any(.findings[]; .kind == "not-checked")' \
            check barriers solution.cl
        passed "  $(jq --raw-output '.unchecked | join("; ")' <<<"$answer")"
    fi
}

# check_host_program DEVICE…
check_host_program() {
    local device
    give kernels/host/new.c
    for device in "$@"; do
        enter student rm -rf .cache
        expect "a host program runs on $device" '.ok and .complete' host new.c --device "$device"
    done
}

# check_window NAME TITLE COMMAND…: waits for a window whose title matches, takes its picture, and quits it.
# The X server is outside the tree, where its packages cannot hide a dependency that we lack.
check_window() {
    local picture=$work/$trial-$1.png window program title
    # Or it would open what it had open last.
    enter student rm -rf .config/clatelier
    enter student env DISPLAY="$DISPLAY" "${@:3}" &
    program=$!
    until window=$(xdotool search --onlyvisible --classname '^clatelier$'); do
        kill -0 "$program" 2>/dev/null || fail "no window opened"
        sleep 2
    done
    # For the simulator's first run.
    sleep 20
    import -window root "$picture"
    title=$(xdotool getwindowname "$window")
    [[ $title =~ $2 ]] || fail "the window's title is $title: see $picture"
    xdotool windowfocus --sync "$window" key ctrl+q
    timeout 60 tail --pid="$program" --follow /dev/null || fail "the window does not close: see $picture"
    wait "$program" || fail "the window ended with status $?"
    passed "the window opens and closes: $picture"
}

# check_product has-simulator|lacks-simulator COURSES
check_product() {
    [[ $(enter student "$programs/clatelier" --version) == clatelier* ]] || fail "no version without a display"
    expect_of_doctor helpers device-works sandbox-works
    check_kernel PoCL
    check_lessons "$1"
    give lessons/from-cuda/peaks.cu
    expect "CUDA is ported" '.ok' port peaks.cu
    give courses/sample-homework/daily-range/solution.cl class/student/daily-range.cl
    expect "a hand-in is graded in the sandbox" '.hand_ins[0].passed' grade class --course "$2/sample-homework"
    expect "a pack is made" '.ok' pack "$2/sample-homework" --out homework.clpack
    check_window lesson barrier "$programs/clatelier" --lesson barriers
    check_window pack homework "$programs/clatelier" homework.clpack
}
