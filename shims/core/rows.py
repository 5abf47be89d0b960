"""Temporary."""

from shims.core.rules import install
from shims.core.rules.arguments import Argument, Default
from shims.core.rules.modules import Module
from shims.core.rules.names import Name, Unsupported
from shims.core.rules.rule import Rule as Row
