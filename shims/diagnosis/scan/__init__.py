"""`shims scan`: what will stop a project here and what may change its numbers. None of its code is executed."""
