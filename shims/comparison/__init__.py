"""`shims compare`: runs a command on the original stack and on today's, and finds where they part."""
