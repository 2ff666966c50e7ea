"""The build's own analysis, run by the Lab in the page: so a project plays and is published there
as `loopcade build` would ship it. ../planner_part.py packs it."""
