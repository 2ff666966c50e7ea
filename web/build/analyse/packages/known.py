"""What is known of some packages without a download. No name here is ever fetched unasked."""

PROVIDED = {"numpy", "pygame", "pygame-ce", "pygame-base", "pygbag"}  # The page has its own.
OPENGL = "needs OpenGL, which the page does not have"
COMPILED = "needs compiled code, and the page can add only pure Python packages"
# By the name that a game imports: the package's own name, and why it cannot work.
IMPOSSIBLE = {
    "OpenGL": ("PyOpenGL", OPENGL),
    **{name: (name, OPENGL) for name in ("arcade", "glfw", "moderngl", "pyglet", "zengl")},
    "Box2D": ("Box2D", COMPILED),
    "PIL": ("Pillow", COMPILED),
    "cv2": ("opencv-python", COMPILED),
    "glm": ("PyGLM", COMPILED),
    "scipy": ("SciPy", COMPILED),
    "sklearn": ("scikit-learn", COMPILED),
    **{
        name: (name, COMPILED)
        for name in ("matplotlib", "numba", "pandas", "pymunk", "tensorflow", "torch")
    },
}
# Modules that Python 3.11 has and the page's 3.13 lacks, and the package that carries each on.
REMOVED = {
    "audioop": "",
    "distutils": "",
    "imp": "",
    **{name: f"standard-{name}" for name in ("cgi", "chunk", "imghdr", "sndhdr", "uu", "xdrlib")},
}
# For making a game, and not for playing it. They are shipped only if its code imports them.
TOOLS = set(
    """altgraph autopep8 black briefcase build coverage cx-freeze flake8 hatchling ipython isort
    mypy nuitka pip poetry pre-commit py2app py2exe pyinstaller pyinstaller-hooks-contrib pylint
    pytest pytest-cov ruff setuptools sphinx tox twine wheel""".split()  # noqa: SIM905
)
