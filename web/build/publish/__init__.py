"""`loopcade publish`: the site as a commit on the branch that GitHub Pages serves."""
