"""Learn: the first lesson, the course, the streak, drills, How to play and the undo's tip."""
