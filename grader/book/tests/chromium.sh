# shellcheck shell=sh
# Drives headless Chromium through its DevTools pipe, so that clicks and keys are real input.
# Messages are JSON ended by a zero byte; Chromium reads descriptor 3 and writes descriptor 4.
LONGEST_SESSION_SECONDS=900

# Usage: devtools METHOD [PARAMETERS]. Leaves the answer in $reply.
devtools() {
    printf '{"id":1,%s"method":"%s","params":{%s}}\0' "$session" "$1" "${2:-}" >&3
    await '{"id":1,'
    case $reply in '{"id":1,"error"'* | *'"exceptionDetails"'*) fail "$1 ${2:-}: $reply" ;; esac
}

# Reads messages until one begins so. An error that a page reports meanwhile fails the test.
await() {
    while IFS= read -r reply <&4; do
        case $reply in
        "$1"*) return ;;
        *'"Runtime.exceptionThrown"'* | *'"level":"error"'*) fail "$page reported $reply" ;;
        esac
    done
    fail "Chromium ended: $(tail -n 5 chromium.log)"
}

# Usage: reply_field NAME
reply_field() {
    printf '%s\n' "$reply" | sed -n 's/.*"'"$1"'":"\([^"]*\)".*/\1/p'
}

start_browser() {
    set -- --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
        --disable-background-networking --disable-component-update \
        --user-data-dir="$PWD/profile" --remote-debugging-pipe
    [ "$(id -u)" != 0 ] || set -- "$@" --no-sandbox
    mkfifo to_browser from_browser
    timeout "$LONGEST_SESSION_SECONDS" "$(command -v chromium || command -v chromium-browser)" \
        "$@" about:blank 3<to_browser 4>&1 >chromium.log 2>&1 |
        stdbuf -o0 tr '\0' '\n' >from_browser &
    exec 3>to_browser 4<from_browser
    # Chromium ends when its pipe closes.
    trap 'exec 3>&-; cat <&4 >/dev/null; wait' EXIT
    session='' page=''
    devtools Browser.grantPermissions \
        '"permissions":["clipboardReadWrite","clipboardSanitizedWrite"]'
    devtools Target.createTarget '"url":"about:blank"'
    devtools Target.attachToTarget "\"targetId\":\"$(reply_field targetId)\",\"flatten\":true"
    session="\"sessionId\":\"$(reply_field sessionId)\","
    for domain in Page Runtime Log; do devtools "$domain.enable"; done
    set_width 1280
}

set_width() {
    devtools Emulation.setDeviceMetricsOverride \
        "\"width\":$1,\"height\":900,\"deviceScaleFactor\":1,\"mobile\":false"
}

# Usage: open_page PATH_IN_THE_SITE [QUERY_OR_FRAGMENT]. $SITE may name another folder of pages.
open_page() {
    page=$1
    url=$(printf '%s' "${SITE:-$ROOT/build/site}/$page" | od -An -v -tx1 | tr -d '\n' |
        sed 's/ 2f/\//g; s/ /%/g')
    devtools Page.navigate "\"url\":\"file://$url${2:-}\""
    case $reply in *errorText*) fail "$page: $reply" ;; esac
    await '{"method":"Page.loadEventFired"'
}

# Prints the value of JavaScript that has no double quote, in which one(S) and all(S) select.
evaluate() {
    devtools Runtime.evaluate "\"awaitPromise\":true,\"expression\":\"(async (one, all) => \
String(await ($(printf '%s' "$1" | tr '\n' ' '))))(s => document.querySelector(s), \
s => [...document.querySelectorAll(s)])\"" >&2
    printf '%b\n' "$(reply_field value)"
}

# Does what leads to a page, and waits until that has loaded. Usage: arrives COMMAND...
arrives() {
    evaluate "(window.isLeft = true, addEventListener('pageshow', () => isLeft = false))" >/dev/null
    "$@"
    eventually has_arrived
}

has_arrived() {
    [ "$(evaluate "!window.isLeft && document.readyState")" = complete ]
}

go_back() {
    evaluate 'setTimeout(() => history.back())' >/dev/null
}

# Usage: set_scheme light|dark
set_scheme() {
    devtools Emulation.setEmulatedMedia \
        "\"features\":[{\"name\":\"prefers-color-scheme\",\"value\":\"$1\"}]"
}

# Usage: click SELECTOR [INDEX [TIMES]]
click() {
    point=$(evaluate "(element => {
        element.scrollIntoView({block: 'center'});
        const box = element.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    })(all('$1')[${2:-0}])")
    for times in $(seq "${3:-1}"); do
        for event in mousePressed mouseReleased; do
            devtools Input.dispatchMouseEvent \
                "\"type\":\"$event\",\"x\":${point%,*},\"y\":${point#*,},
                \"button\":\"left\",\"clickCount\":$times"
        done
    done
}

# Usage: press KEY...
press() {
    for key; do
        case $key in
        Enter) code=13 text='\r' ;;
        Space) code=32 text=' ' key=' ' ;;
        Backspace) code=8 text='' ;;
        Tab) code=9 text='' ;;
        ArrowLeft) code=37 text='' ;;
        ArrowUp) code=38 text='' ;;
        ArrowRight) code=39 text='' ;;
        ArrowDown) code=40 text='' ;;
        *) code=0 text=$key ;;
        esac
        about="\"key\":\"$key\",\"windowsVirtualKeyCode\":$code"
        devtools Input.dispatchKeyEvent "\"type\":\"keyDown\",$about,\"text\":\"$text\""
        devtools Input.dispatchKeyEvent "\"type\":\"keyUp\",$about"
    done
}

# Usage: shows SELECTOR TEXT
shows() {
    evaluate "one('$1').innerText" >shown
    has shown "$2"
}
