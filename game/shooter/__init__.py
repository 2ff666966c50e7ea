"""Star Tide: a small ship flies up through a sea of space and its mechanical creatures."""
