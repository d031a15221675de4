"""Durak for two to six, podkidnoy or perevodnoy. See docs/rules/durak.md."""
