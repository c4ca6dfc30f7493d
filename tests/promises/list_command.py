"""Prints the command's subcommands, their flags, and the values and defaults of those.

Usage: list_command.py SUDOKIT
"""

import re
import subprocess
import sys


def run(*arguments: str) -> str:
    done = subprocess.run(
        [sys.argv[1], *arguments], stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    return done.stdout + done.stderr


def list_flags(*command: str) -> None:
    name, text = " ".join(["sudokit", *command]), run(*command, "-h")
    # All that it requires is on one line, so that to require more is a break.
    print(re.findall(r"^Usage: (.*)", re.sub(r"<\w+>", "VALUE", text), re.MULTILINE)[0])
    for flag, value, about in re.findall(r"^ +(?:-\w, )?(--[\w-]+)( <\w+>)?(.*)", text, re.M):
        print(name, flag + (" VALUE" if value else ""))
        for default in re.findall(r"\[default: (\S+)\]", about):
            print(name, flag, "is", default, "by default")
        # The help leaves out a long list, but a refusal has every one.
        refusal = run(*command, flag, "?") if value else ""
        for values in re.findall(r"\[possible values: (.*)\]", refusal):
            print(*(f"{name} {flag} {it}" for it in values.split(", ")), sep="\n")


list_flags()
for subcommand in re.findall(r"^  (?!help)(\w+) ", run("-h"), re.MULTILINE):
    list_flags(subcommand)
