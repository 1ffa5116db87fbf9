#!/bin/sh
set -e
TUTOROS_BUNDLE=$(dirname "$(readlink -f "$0")")
name=$(cat "$TUTOROS_BUNDLE/linux.txt")
runtime=$TUTOROS_BUNDLE/$name
program=bin/python3.11

# A double click gives no terminal, so one is opened.
if [ ! -t 0 ] && [ ! -t 1 ] && [ "${TERM:-dumb}" = dumb ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    case $* in "" | install)
        for terminal in x-terminal-emulator konsole xterm; do
            if command -v $terminal >/dev/null; then exec $terminal -e sh "$TUTOROS_BUNDLE/tutoros" "$@"; fi
        done
    esac
fi

# Linux often refuses to run programs on a FAT stick or a share, so the machine keeps a copy of the newest.
if [ ! -x "$runtime/$program" ]; then
    copies=${XDG_CACHE_HOME:-$HOME/.cache}/tutoros/bundle
    if [ ! -d "$copies/$name" ]; then
        rm -rf "$copies"
        mkdir -p "$copies"
        cp -R "$runtime" "$copies/$$"
        chmod -R u+rwX "$copies/$$"
        chmod u+x "$copies/$$/$program"
        mv -T "$copies/$$" "$copies/$name"
    fi
    runtime=$copies/$name
fi

# A double click starts in this folder, which may be on a stick. Notes and reports belong on the machine.
case $* in "" | class) cd "$HOME" 2>/dev/null || true ;; esac

# Another Python on this machine must not be mixed in, and nothing is written beside this file.
unset PYTHONHOME PYTHONPATH PYTHONPYCACHEPREFIX PYTHONOPTIMIZE
export TUTOROS_BUNDLE PYTHONNOUSERSITE=1 PYTHONDONTWRITEBYTECODE=1
# This Python's OpenSSL looks for certificates where it was built.
for certificates in /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt; do
    if [ -f $certificates ]; then export SSL_CERT_FILE="${SSL_CERT_FILE:-$certificates}"; fi
done
exec "$runtime/$program" -P -m tutoros_tui "$@"
