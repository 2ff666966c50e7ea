"""The page that plays any pygame project. python/ runs inside it."""
