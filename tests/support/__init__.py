"""What the tests share: running the program in this process, and in a pseudo-terminal."""
