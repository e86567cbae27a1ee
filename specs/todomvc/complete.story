Add "Buy milk". Then add "Walk the dog".
Complete the todo "Walk the dog". Check that the todo "Walk the dog" is completed.
