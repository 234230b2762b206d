#!/usr/bin/env bash
# Plays the test game into the real recorder, and checks what the analyzer makes of it.
# Usage: end-to-end.sh JAR GAME OTHER_BUILD_OF_GAME
set -euo pipefail
jar=$1 game=$2 other_game=$3

work=$(mktemp -d)
java -jar "$jar" record --listen 0 -o "$work/recordings" >"$work/recorder.log" 2>&1 &
recorder=$!
trap 'kill "$recorder" 2>/dev/null || true; wait; rm -rf "$work"' EXIT

fail() {
    echo "end-to-end: $1" >&2
    tail -n 20 "$work"/*.log >&2
    exit 1
}

expect() { # WHAT EXPECTED ACTUAL
    [[ $3 == "$2" ]] || fail "$1: expected $2, but got $3"
}

await_port() {
    for _ in $(seq 600); do
        grep -m 1 -oP 'Listening on 127\.0\.0\.1:\K\d+' "$work/recorder.log" && return
        kill -0 "$recorder" 2>/dev/null || break
        sleep 0.1
    done
    fail "the recorder printed no port"
}

analyze() { # MATCH EXPECTED_EXIT_CODE
    local code=0
    java -jar "$jar" analyze "$work/recordings/$1" -o "$work/$1" >"$work/$1.log" 2>&1 || code=$?
    expect "exit code for $1" "$2" "$code"
}

expect_summary() { # MATCH FILTER EXPECTED
    expect "$1, $2" "$3" "$(jq -c "$2" "$work/$1/summary.json")"
}

port=$(await_port)
address=127.0.0.1:$port

"$other_game" chaos "$address" >"$work/chaos-game.log" &
chaos=$!
"$game" walk "$address" >"$work/walk-game.log"
"$game" overflow "$address" >"$work/overflow-game.log"
wait "$chaos"
kill "$recorder"
wait "$recorder" || true

expect "the walk's writer" complete "$(cat "$work/walk-game.log")"
expect "the chaos's writer" complete "$(cat "$work/chaos-game.log")"
if grep -qi unknown "$work/recorder.log"; then
    fail "the recorder skipped something that the writer wrote"
fi

# game/Walk.cpp works these figures out.
analyze walk 0
expect_summary walk '.recording | [.ticks, .seconds, .actors, .complete]' '[320,9.96875,3,true]'
expect_summary walk '.totals | [.bytes, .packets, .bunchBits]' '[529,9,1335]'
expect_summary walk '.totals | [.opens, .reopens, .closes.relevancy, .closes.dormancy, .closes.destroyed]' '[4,1,1,1,1]'
expect_summary walk '.totals | [.rpcsDelivered, .rpcsMissed["no-channel"], ([.rpcsMissed[]] | add)]' '[1,1,1]'
expect_summary walk '.classes[] | select(.name == "문 \"1\"") | [.opens, .bunchBits]' '[1,144]'
expect "the tick of the relevancy close" 160 "$(grep relevancy "$work/walk/channels.csv" | grep close | cut -d, -f1)"

analyze overflow 3
expect_summary overflow '[.recording.ticks, .recording.complete, .totals.bytes]' '[320,false,529]'
grep -q overflowed "$work/overflow.log" || fail "the analysis of the overflow does not give the writer's reason"

analyze chaos 0
expect_summary chaos '[.recording.ticks, .recording.actors, .recording.complete, (.connections | length)]' '[300,300,true,30]'
expect_summary chaos '[.recording.captureMs.worst, (.recording.unmeasured | length > 0), .settings.Engine]' '[2,true,"5.4"]'

echo "end-to-end: passed"
