Add "Buy milk". Check that there is a todo "Buy milk".
