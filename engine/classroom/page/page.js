// Follows the lecturer's code, and votes. `protocol` and `languages` come first, from the server.
// Whatever comes from the class is set as text, never as markup.
const byId = (id) => document.getElementById(id);
const language = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => code in languages) || "en";
const words = languages[language];
const board = { name: "", code: "", line: "", poll: "" };
const passing = ["too-many-guesses", "too-fast", "class-full"];
let socket = null;
let classCode = "";
let timer = 0;
let memory = {};

function element(tag, text) {
    const made = document.createElement(tag);
    made.textContent = text;
    return made;
}

function setWords(target, text) {
    target.replaceChildren(...text.split("`").map((part, index) => element(index % 2 ? "code" : "span", part)));
}

function say(name) {
    byId("status").textContent = words[name] || words.connecting;
}

// A browser that stores nothing still works, as a new voter after each reload.
function remember() {
    try {
        localStorage.setItem("clatelier", JSON.stringify(memory));
    } catch {}
}

function recall() {
    try {
        memory = JSON.parse(localStorage.getItem("clatelier")) || {};
    } catch {}
    if (memory.code !== classCode) {
        const bytes = crypto.getRandomValues(new Uint8Array(32));
        memory = { code: classCode, token: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") };
    }
}

function report() {
    if (socket && socket.readyState === WebSocket.OPEN)
        socket.send(JSON.stringify({ type: "report", poll: memory.poll, choice: memory.choice }));
}

function showCode() {
    const code = byId("code");
    const lines = board.code ? board.code.split("\n") : [];
    if (lines[lines.length - 1] === "" && Number(board.line) !== lines.length)
        lines.pop();
    byId("name").textContent = board.name || words.empty;
    while (code.children.length > lines.length)
        code.lastChild.remove();
    lines.forEach((text, index) => {
        const line = code.children[index] || code.appendChild(element("div", ""));
        if (line.textContent !== text)
            line.textContent = text;
        line.classList.toggle("current", index + 1 === Number(board.line));
    });
}

function showLine() {
    const line = document.querySelector("#code .current");
    const box = line && line.getBoundingClientRect();
    if (line && (box.top < 0.1 * innerHeight || box.bottom > 0.9 * innerHeight))
        line.scrollIntoView({ block: "center" });
}

function markVote(poll) {
    Array.from(byId("choices").children).forEach((button, index) =>
        button.setAttribute("aria-pressed", memory.poll === poll.id && memory.choice === index));
}

function showPoll() {
    byId("poll").hidden = !board.poll;
    if (!board.poll)
        return;
    const poll = JSON.parse(board.poll);
    const wording = poll.wordings[language] || poll.wordings.en || Object.values(poll.wordings)[0];
    const total = poll.counts.reduce((sum, count) => sum + count, 0);
    setWords(byId("question"), wording.question);
    byId("choices").replaceChildren(...wording.choices.map((choice, index) => {
        const button = element("button", "");
        setWords(button, choice);
        button.disabled = poll.counts.length > 0;
        if (button.disabled) {
            const meter = element("meter", "");
            meter.value = poll.counts[index] / Math.max(total, 1);
            const mark = index === poll.answer ? ` · ✓ ${words.right}` : "";
            button.append(meter, element("small", `${poll.counts[index]} / ${total}${mark}`));
        }
        button.onclick = () => {
            Object.assign(memory, { poll: poll.id, choice: index });
            remember();
            report();
            markVote(poll);
        };
        return button;
    }));
    markVote(poll);
}

function hangUp() {
    clearTimeout(timer);
    if (socket) {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
    }
    socket = null;
}

function retry(why) {
    hangUp();
    say(why);
    timer = setTimeout(connect, 1000 + 2000 * Math.random());
}

// A connection that died while the phone slept gives no sign.
function expectNews() {
    clearTimeout(timer);
    timer = setTimeout(() => retry("connecting"), 30000);
}

function take(message) {
    expectNews();
    if (message.type === "welcome") {
        byId("entry").hidden = true;
        byId("board").hidden = false;
        say("following");
        remember();
        report();
    } else if (message.type === "board") {
        for (const [part, change] of Object.entries(message.parts)) {
            board[part] = typeof change === "string" ? change
                : board[part].slice(0, change[0]) + change[2] + board[part].slice(change[0] + change[1]);
        }
        showCode();
        if ("poll" in message.parts)
            showPoll();
        // A poll matters more than the lecturer's line.
        if ("poll" in message.parts && board.poll)
            byId("poll").scrollIntoView({ block: "nearest" });
        else if ("line" in message.parts && !board.poll)
            showLine();
    } else if (message.type === "refused" && passing.includes(message.why)) {
        retry(message.why);
    } else if (message.type === "refused") {
        hangUp();
        say(message.why in words ? message.why : "other-version");
        byId("entry").hidden = false;
        byId("poll").hidden = true;
    }
}

function connect() {
    hangUp();
    socket = new WebSocket(`ws://${location.host}/`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "join", protocol, code: classCode, token: memory.token }));
    socket.onmessage = (event) => take(JSON.parse(event.data));
    socket.onclose = () => retry("connecting");
    expectNews();
}

function join(typed) {
    classCode = typed.toUpperCase().replace(/[^0-9A-Z]/g, "").slice(0, 12);
    byId("typed").value = classCode;
    byId("entry").hidden = classCode !== "";
    if (classCode === "")
        return;
    history.replaceState(null, "", `#${classCode}`);
    recall();
    say("connecting");
    connect();
}

document.documentElement.lang = language;
document.title = `${words.title} – Clatelier`;
byId("typedLabel").textContent = words.code;
byId("join").textContent = words.join;
byId("entry").onsubmit = (event) => {
    event.preventDefault();
    join(byId("typed").value);
};
window.onhashchange = () => join(location.hash);
join(location.hash);
