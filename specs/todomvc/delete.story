Add "Buy milk". Then add "Walk the dog".
Delete the todo "Buy milk". Check that it is gone, and that there is 1 todo.
