"""Paths that Windows allows, and that some shell would take for more than text."""

WORDS = [
    "C:\\runs\\best.pth",
    "C:\\my runs\\it's (1) a&b^c;d,e=f @#~{g}[h].pth",
    "C:\\模\u3000型\\é",
    "\\\\host\\c$\\$HOME $(whoami) `n",
    "C:\\100%\\%OS%\\a b%",
    "C:\\wow!OS!",
    "C:\\\u201cBob\u2019s\u201d",
    "C:\\a b\\",
]
