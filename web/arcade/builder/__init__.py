"""The build's own Python, run by the Lab in a web worker, so that its rules are written once.

It reads what is dropped on the Lab and draws a published game's pictures. It runs none of a game.
"""
