"""Tests, benchmarks, and the command that runs every check."""
