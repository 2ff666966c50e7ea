"""Stage 1: what a project's folder holds, and what its settings say."""
