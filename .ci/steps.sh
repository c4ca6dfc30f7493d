# Runs commands side by side, and prints each one's output in one piece when it ends.

scratch=$(mktemp -d)
touch "$scratch/summary"
trap 'rm -rf "$scratch"' EXIT

# Starts a command at once.
start() {
    {
        local log began=$SECONDS result=ok
        log=$(mktemp -p "$scratch")
        # Waited for, since `set -e` would not hold in a function on the left of `||`. A job in
        # the background would otherwise ignore interrupts, which some tests send.
        (trap - INT QUIT; "$@") >"$log" 2>&1 &
        wait $! || result=FAILED
        printf '%-6s %4d s  %s\n' $result $((SECONDS - began)) "$*" >"$log.result"
        {
            flock 9
            printf '\n==== %s\n' "$*"
            cat "$log" "$log.result"
            cat "$log.result" >&9
        } 9>>"$scratch/summary"
    } &
    started=$((${started:-0} + 1))
}

# Starts a command once fewer than two are running.
step() {
    while (($(jobs -pr | wc -l) >= 2)); do
        wait -n || true
    done
    start "$@"
}

# Waits for every command, and fails unless all of them passed.
finish() {
    wait
    printf '\n==== After %d s\n' $SECONDS
    cat "$scratch/summary"
    (($(grep -c '^ok' "$scratch/summary") == started))
}
