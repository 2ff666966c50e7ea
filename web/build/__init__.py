"""Turns any pygame project into a static site. pipeline.py shows the stages in order."""
