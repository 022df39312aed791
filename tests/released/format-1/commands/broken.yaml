paper: a9
