"""Prints the id of every message on a page, and each id with each of its arguments."""

import re
import sys
from pathlib import Path

page = Path(sys.argv[1]).read_text(encoding="utf-8")
for message, english in re.findall(r"^\| `(.+?)` \| (.*)", page, re.MULTILINE):
    print(message)
    for argument in re.findall(r"\{(\w+)\}", english):
        print(message, argument)
