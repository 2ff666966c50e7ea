"""Five small lessons about the game loop, and the Lab in which they are edited as they run."""
